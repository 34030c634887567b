// Follows a drag's destination as the page shifts, and says whether the drop may happen.

const LONGEST_DRAG_MS = 20000;

class Drag {
    /** Fixed once the pointer is on the destination, since a list then moves it away. */
    hasArrived = false;
    lastBox = new DOMRect();
    /** The page may prevent it, and follow the pointer instead. @type {Event | null} */
    nativeStart = null;
    wasDropped = false;

    /** Where each element was when the pointer first met it. @type {Map<Element, Point>} */
    met = new Map();

    /** @param {Element} source @param {Element} destination @param {Point | null} offset */
    constructor(source, destination, offset) {
        this.words = visibleText(source);
        this.destination = destination;
        this.home = parentOf(destination);
        this.offset = offset;
        this.source = source;
        const { width, height } = safe(destination).getBoundingClientRect();
        this.goal = pointAtOffset(destination, offset ?? [width / 2, height / 2]);
    }
}

/** @type {Drag | null} */
let drag = null;

/** @param {Event} event */
function noteDragEvent(event) {
    if (!drag || !event.isTrusted) return;
    if (event.type === 'dragstart') drag.nativeStart = event;
    drag.wasDropped ||= event.type === 'drop';
}

/**
 * After the press. Tells what became of that, and where it was.
 * @param {number} id the destination @param {Point | null} offset
 */
function beginDrag(id, offset) {
    const destination = elementOf(id);
    if (!destination || !guard?.element) return { gone: true };
    drag = new Drag(guard.element, destination, offset);
    guard.isDragging = guard.verdict === 'hit';
    guard.until = performance.now() + LONGEST_DRAG_MS;
    return { verdict: guard.verdict, point: guard.pressedAt };
}

/** Where to move next. @param {Point} pointer */
function aimDrop(pointer) {
    if (!drag) return { gone: true };
    const { destination, offset, met } = drag;
    const top = elementAt(...pointer);
    if (top && !met.has(top)) met.set(top, pointAtOffset(top, [0, 0]));
    const box = safe(destination).getBoundingClientRect();
    // By where it was, since the move that reached it may have sent it away already.
    drag.hasArrived ||= liesIn(pointer, drag.lastBox);
    if (drag.hasArrived || !(box.width || box.height)) return { point: drag.goal };
    const wanted = offset ?? [box.width / 2, box.height / 2];
    const visible = offset ? undefined : pointsIn(box)[0];
    if (!visible || !elementsAt(visible).includes(destination)) scrollToOffset(destination, wanted);
    const now = safe(destination).getBoundingClientRect();
    drag.goal = offset ? pointAtOffset(destination, offset) : (pointsIn(now)[0] ?? drag.goal);
    drag.lastBox = now;
    return { point: drag.goal };
}

/** All that lies under a point, also below a dragged copy. @param {Point} point */
function elementsAt(point) {
    return [elementAt(...point), ...document.elementsFromPoint(...point)].flatMap(lineage);
}

/**
 * A copy that shows what the drop would make of it, such as an event with its new time.
 * @param {Element} element @param {Element} source @param {string} words the source's
 */
function isPreview(element, source, words) {
    const [kind] = safe(source).classList;
    const longest = words.split(' ').sort((a, b) => b.length - a.length)[0];
    const isSameKind = kind !== undefined && safe(element).classList.contains(kind);
    return isSameKind && visibleText(element).includes(longest);
}

/** @param {Element} element */
function floats(element) {
    const nearest = lineage(element).slice(0, 4);
    return nearest.some((step) => /fixed|absolute/.test(getComputedStyle(step).position));
}

/** What would get the drop in place of the destination, if anything would. @param {Point} point */
function checkDrop(point) {
    if (!drag) return { gone: true };
    const { source, destination, home, words, met } = drag;
    const top = elementAt(...point);
    if (!top) return { isBlocked: true };
    if (lineage(top).some((step) => step === destination || step === source)) return {};
    // The page puts a copy of what is dragged under the pointer, or an empty gap for it.
    const isFrame = FRAME_TAGS.has(safe(top).localName);
    const corner = met.get(top);
    const hasFollowed = corner && Math.hypot(...offsetIn(top, corner)) > 1 && floats(top);
    const isStandIn =
        (!isFrame && hasFollowed) ||
        (!isFrame && comparable(words).includes(comparable(visibleText(top)))) ||
        lineage(top).some((step) => isPreview(step, source, words));
    const isNear = elementsAt(point).some((step) => step === destination || step === home);
    if (isNear && (isStandIn || top === home)) return {};
    return { isBlocked: true, ...describeCover(top, destination) };
}

/** Makes the release that ends a refused drag do nothing else. */
function abandonDrag() {
    if (guard) guard.stopsThisPress = true;
    return {};
}

async function finishDrag() {
    const ended = drag;
    const isNative = ended?.nativeStart?.defaultPrevented === false;
    if (isNative && !ended.wasDropped) await nextFrame();
    drag = null;
    return { wasRefused: isNative && !ended.wasDropped };
}
