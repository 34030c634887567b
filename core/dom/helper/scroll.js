// Choosing what to scroll and where to turn the wheel, and seeing how far it went.

/** @type {Record<string, Point>} */
const DIRECTIONS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] };

/** @type {{pane: Element, left: number, top: number} | null} */
let scrolling = null;

/** @type {Event | null} */
let lastWheel = null;
const SMALLEST_WHEEL_SURFACE = 80;

function pageScroller() {
    return document.scrollingElement ?? document.documentElement;
}

/** @param {Element} element @param {boolean} vertical */
function scrollsAlong(element, vertical) {
    const view = safe(element);
    const excess = vertical
        ? view.scrollHeight - view.clientHeight
        : view.scrollWidth - view.clientWidth;
    if (excess <= 1 || element === pageScroller()) return excess > 1;
    const style = getComputedStyle(element);
    return (
        element !== document.documentElement &&
        /auto|scroll/.test(vertical ? style.overflowY : style.overflowX)
    );
}

/** @param {Element | null} element @param {boolean} vertical */
function paneAround(element, vertical) {
    return lineage(element).find((step) => scrollsAlong(step, vertical)) ?? pageScroller();
}

/** The page, or its largest pane in an app whose page does not scroll. @param {boolean} vertical */
function mainPane(vertical) {
    const modal = topModal();
    if (!modal && scrollsAlong(pageScroller(), vertical)) return pageScroller();
    /** @param {Element} pane */
    const area = (pane) => safe(pane).clientWidth * safe(pane).clientHeight;
    const panes = allElements().filter(
        (e) => scrollsAlong(e, vertical) && (!modal || lineage(e).includes(modal)),
    );
    return panes.sort((a, b) => area(b) - area(a))[0] ?? pageScroller();
}

/**
 * A box in the pane that may scroll or zoom by its own script, as maps and virtual lists do.
 * @param {Element} element @param {Element} pane
 */
function wheelSurface(element, pane) {
    const path = lineage(element);
    /** @param {Element} step */
    const clips = (step) =>
        is(step, 'canvas') || /hidden|clip/.test(getComputedStyle(step).overflow);
    const inner = path.slice(0, path.indexOf(pane)).filter((step) => !is(step, 'html, body, form'));
    return inner.find((step) => step.clientHeight >= SMALLEST_WHEEL_SURFACE && clips(step));
}

/** @param {Event} event */
function noteWheel(event) {
    lastWheel = event;
}

/** @param {number} id 0 for the page @param {string} direction '' to bring the element into view */
function planScroll(id, direction) {
    const element = id ? elementOf(id) : undefined;
    if (id && !element) return { gone: true };
    const [right, down] = DIRECTIONS[direction || 'down'];
    const vertical = down !== 0;
    const pane = element
        ? paneAround(direction ? element : parentOf(element), vertical)
        : mainPane(vertical);
    const view = safe(pane);
    lastWheel = null;
    scrolling = { pane, left: view.scrollLeft, top: view.scrollTop };
    if (element && !direction) {
        safe(element).scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
        return {};
    }

    const isPage = pane === pageScroller();
    if (!isPage) view.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    // Most of a screen, so that a line at the edge is seen whole on one side.
    const deltaX = Math.round(right * 0.85 * Math.min(view.clientWidth, innerWidth));
    const deltaY = Math.round(down * 0.85 * Math.min(view.clientHeight, innerHeight));
    const box = isPage ? viewportBox() : view.getBoundingClientRect();
    const surface = element && wheelSurface(element, pane);
    surface?.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    const boxes = surface ? [surface.getBoundingClientRect(), box] : [box];
    const point = boxes.flatMap(pointsIn).find(([x, y]) => {
        const under = elementAt(x, y);
        return (
            under && !FRAME_TAGS.has(safe(under).localName) && paneAround(under, vertical) === pane
        );
    });
    // At its end, a pane would pass the wheel on to the page.
    const position = vertical ? view.scrollTop : view.scrollLeft;
    const end = vertical
        ? view.scrollHeight - view.clientHeight
        : view.scrollWidth - view.clientWidth;
    const atEnd =
        position >= 0 && (right + down > 0 ? position >= end - 1 : vertical && position === 0);
    if (point && (!atEnd || surface) && window === top) {
        addEventListener('wheel', noteWheel, { capture: true, passive: true, once: true });
        return { x: point[0], y: point[1], deltaX, deltaY };
    }
    view.scrollBy({ left: deltaX, top: deltaY, behavior: 'instant' });
    return {};
}

/** @param {boolean} wheeled whether the scrolling is still to come */
async function finishScroll(wheeled) {
    if (!scrolling) return { gone: true };
    const view = safe(scrolling.pane);
    const start = [scrolling.left, scrolling.top].join();
    const place = () => [view.scrollLeft, view.scrollTop].join();
    scrolling = null;
    for (let frames = 0, last = start; frames < 60; frames++) {
        await nextFrame();
        const waiting = wheeled && place() === start && frames < 12 && !lastWheel?.defaultPrevented;
        if (!waiting && place() === last) break;
        last = place();
    }
    return {
        moved: place() !== start,
        taken: lastWheel?.defaultPrevented,
        left: Math.round(view.scrollLeft),
        top: Math.round(view.scrollTop),
        maxLeft: view.scrollWidth - view.clientWidth,
        maxTop: view.scrollHeight - view.clientHeight,
    };
}
