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

    /** The source, or a cell or card that shows nothing else. @param {Element} element */
    isOnlySource(element) {
        if (!lineage(this.source).includes(element)) return false;
        return !lineage(this.destination).includes(element) && visibleText(element) === this.words;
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

/**
 * A grid swaps two columns before the pointer is there. To follow would swap them back.
 * @param {Drag} drag
 */
async function hasGivenWay(drag) {
    const { destination, goal, lastBox } = drag;
    const { x, y } = safe(destination).getBoundingClientRect();
    if (!lastBox.width || (x === lastBox.x && y === lastBox.y)) return false;
    if (isAnimated(destination)) await comeToRest(destination);
    return elementsAt(goal).some((step) => drag.isOnlySource(step));
}

/** Where to move next. @param {Point} pointer */
async function aimDrop(pointer) {
    if (!drag) return { gone: true };
    const going = drag;
    const { destination, offset, met } = going;
    const top = elementAt(...pointer);
    if (top && !met.has(top)) met.set(top, pointAtOffset(top, [0, 0]));
    // By where it was, since the move that reached it may have sent it away already.
    going.hasArrived ||= liesIn(pointer, going.lastBox) || (await hasGivenWay(going));
    const box = safe(destination).getBoundingClientRect();
    if (going.hasArrived || !(box.width || box.height)) return { point: going.goal };
    const wanted = offset ?? [box.width / 2, box.height / 2];
    const visible = offset ? undefined : pointsIn(box)[0];
    if (!visible || !elementsAt(visible).includes(destination)) scrollToOffset(destination, wanted);
    const now = safe(destination).getBoundingClientRect();
    going.goal = offset ? pointAtOffset(destination, offset) : (pointsIn(now)[0] ?? going.goal);
    going.lastBox = now;
    return { point: going.goal };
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
    if (drag.isOnlySource(top)) return {};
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
