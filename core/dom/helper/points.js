// A point that the agent names: which element it stands for, and bringing it into view.

/** Taller than this, an element's text says nothing about one point in it. */
const TALLEST_NAMED_BY_TEXT = 200;

/** From the element's top left corner. @param {Element} element @param {Point} point */
function offsetIn(element, [x, y]) {
    const { left, top } = safe(element).getBoundingClientRect();
    return /** @type {Point} */ ([x - left, y - top]);
}

/** @param {Element} element @param {Point} offset */
function pointAtOffset(element, [x, y]) {
    const { left, top } = safe(element).getBoundingClientRect();
    return /** @type {Point} */ ([left + x, top + y]);
}

function viewportBox() {
    return new DOMRect(0, 0, innerWidth, innerHeight);
}

/** @param {Point} point @param {DOMRect} box */
function liesIn([x, y], box) {
    return x >= box.left && x < box.right && y >= box.top && y < box.bottom;
}

/** What a person would say that they pressed. @param {Element[]} path from the hit element up */
function pressedAlong(path) {
    const control = path.find((step) => is(step, ACTIVATABLE) || CONTROL_ROLES.has(roleOf(step)));
    if (control) return control;
    for (const step of path) {
        const isSmall = safe(step).getBoundingClientRect().height <= TALLEST_NAMED_BY_TEXT;
        const hasText = isSmall && !hasLongText(step, DELEGATE_TEXT) && visibleText(step);
        if (authoredLabel(step) || hasText) return step;
        if (listened.has(step)) return isSmall ? step : path[0];
    }
    return path[0];
}

/**
 * The element at a point, and the point's offset in it. A frame's offset is in its own viewport.
 * @param {number} id the element that the point is given in, or 0 for the viewport
 * @param {Point} offset @param {boolean} mayLieOutside the element, as the end of a drag may
 * @returns {object}
 */
function elementForPoint(id, offset, mayLieOutside) {
    const base = id ? elementOf(id) : undefined;
    if (id && !base) return { gone: true };
    const box = base ? safe(base).getBoundingClientRect() : viewportBox();
    const point = base ? pointAtOffset(base, offset) : offset;
    if (base && mayLieOutside && !liesIn(point, box)) return elementForPoint(0, point, false);
    if (!liesIn(point, box)) return { outside: [Math.round(box.width), Math.round(box.height)] };
    const path = lineage(elementAt(...point));
    const depth = base ? path.indexOf(base) : path.length - 1;
    // It is out of view or covered. Then only the element itself may get the press.
    if (depth < 0) return { id: idOf(base ?? document.documentElement), offset };
    const element = pressedAlong(path.slice(0, depth + 1));
    if (!FRAME_TAGS.has(safe(element).localName))
        return { id: idOf(element), offset: offsetIn(element, point) };
    const unit = boxThroughFrame(element, { x: 0, y: 0, width: 1, height: 1 });
    const inner = [(point[0] - unit.x) / unit.width, (point[1] - unit.y) / unit.height];
    return { id: idOf(element), offset: inner, isFrame: true };
}

/**
 * Scrolls each pane around the element that hides the point.
 * @param {Element} element @param {Point} offset
 */
function scrollToOffset(element, offset) {
    for (const pane of lineage(element).slice(1)) {
        const isPage = pane === pageScroller();
        if (!scrollsAlong(pane, true) && !scrollsAlong(pane, false)) continue;
        const box = isPage ? viewportBox() : safe(pane).getBoundingClientRect();
        const [x, y] = pointAtOffset(element, offset);
        const [left, top] = [x - box.x - box.width / 2, y - box.y - box.height / 2];
        if (!liesIn([x, y], box)) safe(pane).scrollBy({ left, top, behavior: 'instant' });
    }
}
