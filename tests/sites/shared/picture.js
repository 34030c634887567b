// Reports the size of the page's image, and how many of its pixels are pure red or pure green.
addEventListener("load", () => {
    const image = document.querySelector("img");
    const { naturalWidth: width, naturalHeight: height } = image;
    const canvas = new OffscreenCanvas(width, height).getContext("2d");
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, width, height);

    let red = 0;
    let green = 0;
    for (let i = 0; i < data.length; i += 4) {
        if (data[i] > 230 && data[i + 1] < 25 && data[i + 2] < 25) red++;
        if (data[i] < 25 && data[i + 1] > 230 && data[i + 2] < 25) green++;
    }
    report(`picture width=${width} height=${height} red=${red} green=${green}`);
});
