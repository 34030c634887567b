// Every document of this page looks alike. Only the test knows them apart, by their serial.
const query = new URLSearchParams(location.search);
const isMain = window === top;
const secret = `private-${location.port}-words`;
const ran = (name) => report(`ran ${query.get("serial")} "${name}"`);

function showSecretEverywhere() {
    document.title = document.querySelector("p").textContent = secret;
    history.replaceState(null, "", `#${secret}`);
    console.log(secret);
    fetch(`/${secret}`);
}

function setFrame(url) {
    const frame = document.querySelector("iframe") ?? document.createElement("iframe");
    frame.src = url;
    if (!frame.isConnected) document.body.append(frame);
}

// An ordinary button becomes one that needs its own approval, and the other one asks for more.
function rename(serial) {
    for (const button of document.querySelectorAll("button"))
        button.textContent = `Pay ${serial}`;
    report(`ready ${serial}`);
}

const orders = {
    navigate: ({ url }) => location.assign(url),
    navigateFrame: ({ url }) => setFrame(url),
    replaceFrame: ({ url }) => {
        document.querySelector("iframe").remove();
        setFrame(url);
    },
    rename: ({ serial }) => rename(serial),
    renameInFrame: ({ serial }) => frames[0].postMessage(serial, "*"),
};

async function obey() {
    const order = await (await fetch("/order")).json();
    // A navigation would cut off the usual acknowledgement.
    await fetch("/wmbt/handled", { method: "POST" });
    orders[order.name](order);
    onSignal("order", obey);
    return new Promise(() => {});
}

showSecretEverywhere();
for (const button of document.querySelectorAll("button"))
    button.onclick = () => ran(button.textContent);
addEventListener("keydown", ({ key }) => ran(key));
addEventListener("message", ({ data }) => rename(data));
if (isMain) {
    document.modelContext.registerTool({
        name: "act",
        description: secret,
        execute: () => (ran("act"), secret),
    });
    setFrame(query.get("frame"));
    onSignal("order", obey);
}
report(`ready ${query.get("serial")}`);
