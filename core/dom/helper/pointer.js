// Finding a point that really hits an element.

/** @typedef {[number, number]} Point */

const SPOTS = [0.5, 0.25, 0.75, 0.08, 0.92];
const MOST_POINTS = 12;
const MOTION_PATIENCE_MS = 2000;

/** The shape that a label in a drawing belongs to. @param {Element} label */
function shapeAround(label) {
    const words = label.closest('text')?.textContent;
    const groups = lineage(label).filter((step) => is(step, 'g') && step.textContent === words);
    return groups.slice(0, 2).slice(-1);
}

/** What takes the press for an element that lies under its own widget. @param {Element} element */
function faceOf(element) {
    if (element instanceof SVGTextContentElement) return shapeAround(element);
    const isCombobox = is(element, 'input[role=combobox]');
    if (!isCombobox && !isInputProxy(element)) return [];
    const around = lineage(element).slice(1, 4);
    const face = around.find((step) => safe(step).clientHeight > 12 && safe(step).clientWidth > 24);
    const fits = face && !is(face, 'html, body') && (!isCombobox || face.clientHeight < 64);
    return fits ? [face] : [];
}

/** The elements through which this one can be clicked. @param {Element} element */
function surfacesOf(element) {
    return [element, ...labelsOf(element), ...faceOf(element)];
}

/** A line's box is mostly empty. @param {Element} element @returns {Point[]} */
function pointsAlong(element) {
    if (!(element instanceof SVGGeometryElement)) return [];
    const toScreen = element.getScreenCTM() ?? undefined;
    return SPOTS.map((spot) => {
        const point = element.getPointAtLength(spot * element.getTotalLength());
        const { x, y } = new DOMPoint(point.x, point.y).matrixTransform(toScreen);
        return [x, y];
    });
}

/** The box around an image map's shape. @param {HTMLAreaElement} area @param {Element} image */
function areaBox(area, image) {
    const box = image.getBoundingClientRect();
    let numbers = area.coords.split(/[\s,]+/).map(Number);
    if (numbers.length < 3) return box;
    if (numbers.length === 3) {
        const [x, y, radius] = numbers;
        numbers = [x - radius, y - radius, x + radius, y + radius];
    }
    const xs = numbers.filter((_, index) => index % 2 === 0);
    const ys = numbers.filter((_, index) => index % 2 === 1);
    const [left, top] = [Math.min(...xs), Math.min(...ys)];
    return new DOMRect(box.x + left, box.y + top, Math.max(...xs) - left, Math.max(...ys) - top);
}

/** A sign that is pinned to the viewport, wherever its control lies. @param {Element} element */
function pinnedSignBoxes(element) {
    const { firstElementChild: sign, childElementCount } = safe(element);
    if (!sign || childElementCount > 1 || styleOf(sign).position !== 'fixed') return [];
    const isAllItShows = visibleText(sign) === visibleText(element);
    return isAllItShows ? [...safe(sign).getClientRects()] : [];
}

/** @param {Element} element */
function boxesOf(element) {
    if (element instanceof HTMLAreaElement)
        return imagesOf(element).map((image) => areaBox(element, image));
    const contents = document.createRange();
    contents.selectNodeContents(element);
    const own = [...safe(element).getClientRects()].filter((box) => box.width && box.height);
    return own.length ? [...own, ...pinnedSignBoxes(element)] : [...contents.getClientRects()];
}

/**
 * Points spread over the visible part of a box, the centre first.
 * @param {DOMRect} box @returns {Point[]}
 */
function pointsIn(box) {
    const left = Math.max(box.left, 0);
    const top = Math.max(box.top, 0);
    const width = Math.min(box.right, innerWidth) - left;
    const height = Math.min(box.bottom, innerHeight) - top;
    if (width < 1 || height < 1) return [];
    // The last row is a tree item's own line, above its children.
    const rows = [...SPOTS.map((spot) => spot * height), Math.min(8, height / 2)];
    return rows.flatMap((y) =>
        SPOTS.map((spot) => /** @type {Point} */ ([left + spot * width, top + y])),
    );
}

/**
 * Whether a part of the element is a control of its own.
 * @param {Element} part @param {Element} element
 */
function takesOwnPress(part, element) {
    if (part instanceof HTMLLabelElement) return part.control !== null && part.control !== element;
    return is(part, ACTIVATABLE) && !fillsOut(part, element);
}

/**
 * What a press at the point would go to in place of the element, or null if it goes to the element.
 * @param {Element} element @param {Point} point
 * @param {boolean} strict whether a listener inside the element counts as something else
 */
function obstacleAt(element, [x, y], strict) {
    const path = lineage(elementAt(x, y));
    const surfaces = surfacesOf(element);
    const depth = path.findIndex((step) => surfaces.includes(step));
    if (depth < 0) return path[0] ?? document.documentElement;
    const inner = path
        .slice(0, depth)
        .find((step) => takesOwnPress(step, element) || (strict && listened.has(step)));
    return inner ?? null;
}

/**
 * @param {Element} element @param {boolean} toPress
 * @param {Point | null} offset the only point that will do
 * @returns {{points: Point[], cover?: Element}}
 */
function findPoints(element, toPress, offset = null) {
    const wanted = window === top ? 1 : MOST_POINTS;
    const boxes = offset ? [] : surfacesOf(element).flatMap(boxesOf).slice(0, 20);
    const others = offset ? [pointAtOffset(element, offset)] : pointsAlong(element);
    const candidates = [
        ...boxes.flatMap(pointsIn),
        ...others.filter((point) => liesIn(point, viewportBox())),
    ];
    let cover;
    for (const strict of [true, false]) {
        const points = [];
        for (const point of candidates) {
            const obstacle = obstacleAt(element, point, strict);
            if (!obstacle || (!toPress && lineage(obstacle).includes(element))) points.push(point);
            else if (!strict) cover ??= obstacle;
            if (points.length === wanted) break;
        }
        if (points.length) return { points };
    }
    return { points: [], cover };
}

const MOVING_PROPERTIES =
    /transform|translate|scale|opacity|visib|left|right|top|bottom|width|height|margin/i;

/** A colour fading in moves nothing. @param {Animation} animation */
function movesOrFades({ effect }) {
    const frames = effect instanceof KeyframeEffect ? effect.getKeyframes() : [];
    return MOVING_PROPERTIES.test(
        frames
            .flatMap(Object.keys)
            .join()
            .replace(/\w+Color/g, ''),
    );
}

/** @param {Element | undefined} element */
function isAnimated(element) {
    const animations = element ? runningAnimations() : [];
    /** @type {(Element | null)[]} */
    const path = animations.length && element ? lineage(element) : [];
    return animations.some(
        (animation) => path.includes(targetOf(animation)) && movesOrFades(animation),
    );
}

/**
 * Waits until the element has kept its place for two frames.
 * @param {Element} element @param {Element} [cover]
 */
async function comeToRest(element, cover) {
    const until = performance.now() + MOTION_PATIENCE_MS;
    const place = () => JSON.stringify(safe(element).getBoundingClientRect());
    for (let still = 0, last = place(); still < 2 && performance.now() < until;) {
        await nextFrame();
        still = place() === last && !isAnimated(element) && !isAnimated(cover) ? still + 1 : 0;
        last = place();
    }
}

/**
 * The cover as a person would name it: the dialog or banner, not a span in it.
 * @param {Element} cover @param {Element} element
 */
function describeCover(cover, element) {
    const shared = lineage(element);
    const own = lineage(cover).filter((step) => !shared.includes(step));
    const inside = lineage(cover).includes(element);
    const named = (inside ? own[0] : own.at(-1)) ?? cover;
    return { cover: { ...brief(named), hint: hintOf(named) }, inside };
}

/**
 * What covers the element and would still do so after any scrolling, if anything does.
 * @param {Element} element
 */
function lastingCover(element) {
    const { points, cover } = findPoints(element, true);
    if (points.length || !cover || isAnimated(element) || isAnimated(cover)) return undefined;
    /** @param {Element} step */
    const isPinned = (step) => /fixed|sticky/.test(getComputedStyle(step).position);
    /** @param {Element} step */
    const movesAlone = (step) =>
        isPinned(step) || scrollsAlong(step, true) || scrollsAlong(step, false);
    const [aroundCover, aroundElement] = [new Set(lineage(cover)), new Set(lineage(element))];
    if (aroundElement.has(cover)) return undefined;
    const movesAlong =
        ![...aroundCover.difference(aroundElement)].some(isPinned) &&
        ![...aroundElement.difference(aroundCover)].some(movesAlone);
    const { width, height } = safe(cover).getBoundingClientRect();
    const { clientWidth, clientHeight } = pageScroller();
    const fillsView = width >= clientWidth && height >= clientHeight;
    const isWhole = boxesOf(element).every((box) => box.top >= 0 && box.bottom <= innerHeight);
    return isWhole && (movesAlong || fillsView) ? describeCover(cover, element) : undefined;
}

/**
 * Scrolls to the element if need be, and finds points on it.
 * @param {number} id
 * @param {string} identity what was approved, or '' when no press will follow
 * @param {boolean} patient whether an earlier try failed
 * @param {Point | null} offset
 */
async function aim(id, identity, patient, offset) {
    const element = elementOf(id);
    if (!element) return { gone: true };
    const image = element instanceof HTMLAreaElement ? imagesOf(element)[0] : undefined;
    const surface = image ?? surfacesOf(element).find(isDrawn) ?? element;
    const toPress = identity !== '';
    /** @param {ScrollLogicalPosition} block */
    const scroll = (block) =>
        safe(surface).scrollIntoView({ block, inline: block, behavior: 'instant' });

    if (patient && window !== top) scroll('center');
    if (patient || isAnimated(element)) await comeToRest(surface);
    let found = findPoints(element, toPress, offset);
    for (const block of /** @type {const} */ (['center', 'end', 'start'])) {
        if (found.points.length) break;
        scroll(block);
        if (offset) scrollToOffset(element, offset);
        // Chrome routes input to another process's frame by what it last drew.
        if (window !== top || isAnimated(found.cover)) await comeToRest(surface, found.cover);
        found = findPoints(element, toPress, offset);
    }
    if (!found.points.length) return found.cover ? describeCover(found.cover, element) : {};
    if (toPress) arm(element, identity);
    // A field that loses the focus may show a message, which moves the element.
    const focused = focusedElement();
    const mayShift = !!focused && focused !== element && FIELD_TAGS.has(safe(focused).localName);
    return { points: found.points, mayShift };
}

/**
 * Where a box in a frame's viewport is in this document's.
 * @param {Element} owner the frame's element @param {Box} inner
 */
function boxThroughFrame(owner, inner) {
    const { offsetWidth, offsetHeight } = /** @type {HTMLElement} */ (owner);
    const box = owner.getBoundingClientRect();
    const style = getComputedStyle(owner);
    const [across, down] = [box.width / offsetWidth, box.height / offsetHeight];
    return {
        x: box.x + (owner.clientLeft + parseFloat(style.paddingLeft) + inner.x) * across,
        y: box.y + (owner.clientTop + parseFloat(style.paddingTop) + inner.y) * down,
        width: inner.width * across,
        height: inner.height * down,
    };
}

/**
 * Maps points in a frame to this document, and keeps those that reach the frame.
 * @param {number} id the frame's element @param {Point[]} points @param {boolean} toPress
 */
function aimThrough(id, points, toPress) {
    const owner = elementOf(id);
    if (!owner) return { gone: true };
    const mapped = points.map(([x, y]) => {
        const box = boxThroughFrame(owner, { x, y, width: 0, height: 0 });
        return /** @type {Point} */ ([box.x, box.y]);
    });
    const reaching = mapped.filter(([x, y]) => elementAt(x, y) === owner);
    if (reaching.length && toPress) arm(null, '');
    if (reaching.length) return { points: reaching };
    const cover = elementAt(...mapped[0]);
    return cover ? describeCover(cover, owner) : {};
}
