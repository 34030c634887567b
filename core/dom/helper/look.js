// Whether a person can get to see an element, which depends on all that is around it.

const HAND_CURSORS = new Set(['pointer', 'grab', 'move']);

/** Measuring costs time, so of what is not positioned only these are looked for off the screen. */
const CONTAINER_TAGS = new Set(['div', 'aside', 'nav', 'section', 'ul', 'form', 'header']);

/** How far below a pane that clips every box is measured, such as the slides of a carousel. */
const MEASURED_LEVELS = 3;

/** These are often hidden under or beside a styled twin, through which they are worked. */
const FIELD_WITH_TWIN = `input:is([type=checkbox i], [type=radio i], [type=file i], [type=range i],
    [role=combobox]), select, :focus`;

/** What holds for a whole walk. */
class Scene {
    /** @type {Set<Element | null> | undefined} */ #moving;

    /** Those that clip, since they can open without any event. @type {Element[]} */
    panes = [];

    /** Those that have struck or blank text. @type {Set<Element>} */
    marked = new Set();

    /** Whether something was taken to fade in further down. */
    awaitsScrolling = false;

    /** A popover that is being walked above a modal dialog. @type {Element | undefined} */
    inertLayer;

    /** @param {Element | undefined} scrim @param {Set<Element> | null} rarelyStyled */
    constructor(scrim, rarelyStyled) {
        this.rarelyStyled = rarelyStyled;
        this.scrim = scrim;
    }

    /** What is on its way in or out counts as there. @param {Element} element */
    isMoving(element) {
        this.#moving ??= new Set(runningAnimations().map(targetOf));
        return this.#moving.has(element);
    }
}

class Look {
    visible = true;
    pointer = false;
    block = true;

    hasRareStyle = true;
    isPane = false;

    /** Whether it lies outside its region. What is inside it need not. */
    isOutside = false;

    // What is inside the element starts with the same values of these.
    /** @type {Region} */ region;
    measuredLevels = 0;
    unseenLevels = 0;
    underPointer = false;
    isScripted = false;
    isFaded = false;
    needsHover = false;
    isBehind = false;
    isStruck = false;
    isAriaHidden = false;
    isInert = false;
    isInShadow = false;
    mayBeIllegible = false;

    /** @param {Look | null} outer its parent's */
    constructor(outer) {
        this.region = outer?.region ?? pageRegion();
        if (!outer) return;
        this.measuredLevels = outer.measuredLevels - 1;
        this.unseenLevels = outer.visible ? 0 : outer.unseenLevels + 1;
        this.underPointer = outer.pointer;
        this.isScripted = outer.isScripted;
        this.isFaded = outer.isFaded;
        this.needsHover = outer.needsHover;
        this.isBehind = outer.isBehind;
        this.isStruck = outer.isStruck;
        this.isAriaHidden = outer.isAriaHidden;
        this.isInert = outer.isInert;
        this.isInShadow = outer.isInShadow;
        this.mayBeIllegible = outer.mayBeIllegible;
    }
}

/** @param {Element} element @param {Look} look @param {Scene} scene */
function noteTransparency(element, look, scene) {
    if (look.isFaded || scene.isMoving(element)) return;
    if (appearsOnScrolling(element)) scene.awaitsScrolling = true;
    else if (appearsOnHover(element)) look.needsHover = true;
    else look.isFaded = true;
}

/** @param {HTMLElement} element @param {string} position @param {Look} look @param {Scene} scene */
function notePlace(element, position, look, scene) {
    const view = safe(element);
    const box = view.getBoundingClientRect();
    const isFree = position === 'absolute' || position === 'fixed';
    if (isFree) look.region = regionOfPositioned(element, position, look.region);
    look.isOutside = liesOutside(box, look.region);
    const isScaledAway = !(box.width * box.height) && view.offsetWidth * view.offsetHeight > 0;
    if ((look.isOutside || isScaledAway) && scene.isMoving(element)) {
        look.region = endlessRegion(null, null);
        look.isOutside = false;
    } else if (isScaledAway) {
        look.isFaded = true;
    }
}

/**
 * @param {Element} element @param {CSSStyleDeclaration} style @param {Look} look
 * @param {Scene} scene
 */
function notePane(element, style, look, scene) {
    if (style.overflow === 'visible' || is(element, 'html, body')) return;
    const view = safe(element);
    look.isScripted ||= !!view.firstElementChild && scrolledByScript.has(view.firstElementChild);
    look.region = regionInside(element, style, look);
    look.measuredLevels = MEASURED_LEVELS + 1;
    const isShut = isEmptyRegion(look.region);
    if (isShut && !look.isOutside && scene.isMoving(element))
        look.region = endlessRegion(element, look.region.outer);
    else look.isOutside ||= isShut;
    look.isPane = true;
    scene.panes.push(element);
}

/** @param {Element} element @param {Look} look */
function noteMarkup(element, look) {
    const isInert = safe(element).hasAttribute('inert');
    look.isBehind ||= isSetAside(element);
    look.isInert ||= isInert;
    look.isAriaHidden ||= !isInert;
}

/** @param {Element} field @param {CSSStyleDeclaration} style @param {Look} look */
function isWorkedUnseen(field, style, look) {
    if (look.unseenLevels > 1 || look.isAriaHidden) return false;
    if (!FIELD_TAGS.has(safe(field).localName) && !safe(field).editContext) return false;
    if (!look.unseenLevels)
        return is(field, FIELD_WITH_TWIN) || isInputProxy(field) || !look.isOutside;
    const wrapper = /** @type {Element} */ (parentOf(field));
    if (squash(safe(wrapper).textContent) && !is(field, 'select')) return false;
    const isSpeck = safe(wrapper).clientWidth < 16 || style.position !== 'static';
    return is(field, ':focus') || (isSpeck && (is(field, FIELD_WITH_TWIN) || isInputProxy(field)));
}

/**
 * @param {Element} element @param {CSSStyleDeclaration} style @param {string} display
 * @param {boolean} opaque what isOpaque says @param {Look} outer its parent's @param {Scene} scene
 */
function lookAt(element, style, display, opaque, outer, scene) {
    const view = safe(element);
    const tag = view.localName;
    const look = new Look(outer);
    look.block = !isInline(display);
    look.pointer = HAND_CURSORS.has(style.cursor);
    look.isScripted ||= scrolledByScript.has(element) && tag !== 'body' && tag !== 'html';
    look.isInShadow ||= !!scene.rarelyStyled && !!shadowOf(element);
    look.hasRareStyle = look.isInShadow || (scene.rarelyStyled?.has(element) ?? true);
    if (look.hasRareStyle) {
        look.isStruck ||= tag === 'del' || isStruckBy(style);
        look.mayBeIllegible ||= isIllegible(style, look.block);
        if (look.isStruck || look.mayBeIllegible) scene.marked.add(element);
    }

    const position = look.hasRareStyle ? style.position : 'static';
    const isPlaced = position !== 'static';
    if (isPlaced && view.matches(TOP_LAYER)) {
        look.isFaded = look.isBehind = false;
        look.isInert = element === scene.inertLayer;
    }
    if (scene.scrim && isPlaced && look.isBehind)
        look.isBehind = !isDrawnAbove(element, scene.scrim);
    if (look.hasRareStyle && view.matches('[aria-hidden=true i], [inert]'))
        noteMarkup(element, look);

    if (display === 'contents' || !(element instanceof HTMLElement)) {
        look.isOutside = outer.isOutside;
    } else {
        const isBox = display !== 'inline';
        const isSuspect = isBox && (look.measuredLevels > 0 || CONTAINER_TAGS.has(tag));
        if (isPlaced || isSuspect || outer.isOutside) notePlace(element, position, look, scene);
        if ((isPlaced || isSuspect) && isClippedAway(style, position)) look.isFaded = true;
        if (isBox && look.hasRareStyle && !FIELD_TAGS.has(tag))
            notePane(element, style, look, scene);
    }
    if (!opaque && display !== 'contents' && style.opacity === '0')
        noteTransparency(element, look, scene);

    const isSeen = !look.isFaded && !look.isOutside;
    look.visible =
        (opaque || style.visibility === 'visible') &&
        !look.isBehind &&
        (isSeen || isWorkedUnseen(element, style, look));
    return look;
}

/**
 * The look that a walk from the top would have given its parent.
 * @param {Element} element @param {Scene} scene
 */
function lookAround(element, scene) {
    const page = new Look(null);
    page.isBehind = scene.scrim !== undefined;
    return lineage(parentOf(element)).reduceRight((outer, step) => {
        const style = getComputedStyle(step);
        return lookAt(step, style, style.display, isOpaque(step), outer, scene);
    }, page);
}
