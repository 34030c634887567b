// What is transparent now, and whether a person would make it appear just by getting to it.

const VISIBLE_AND_OPAQUE = { visibilityProperty: true, opacityProperty: true };
const CLIPPED_AWAY = /^(inset\((50|100)%\)|circle\(0(px|%)\b|polygon\((0px 0px(, )?)+\))/;

/** Drawn, and neither it nor anything around it is transparent. @param {Element} element */
function isOpaque(element) {
    return safe(element).checkVisibility(VISIBLE_AND_OPAQUE);
}

/** @param {CSSStyleDeclaration} style @param {string} position */
function isClippedAway(style, position) {
    if (position === 'absolute' || position === 'fixed') {
        const [top, right, bottom, left] = style.clip.slice(5).split(',').map(parseFloat);
        if (bottom - top <= 1 || right - left <= 1) return true;
    }
    const { clipPath } = style;
    return clipPath !== 'none' && CLIPPED_AWAY.test(clipPath);
}

/** Pages let what is further down fade in as it is scrolled to. @param {Element} element */
function appearsOnScrolling(element) {
    const { position, pointerEvents, transform } = getComputedStyle(element);
    const isInFlow = position === 'static' || position === 'relative';
    const isMessage = is(element, '[role=alert], [role=status], [role=tooltip], [aria-live]');
    const isWaiting = isInFlow && !isMessage && (pointerEvents !== 'none' || transform !== 'none');
    const { top, bottom } = safe(element).getBoundingClientRect();
    return isWaiting && bottom > innerHeight && top > innerHeight / 2;
}

/** As the buttons of a row often do. @param {Element} element */
function appearsOnHover(element) {
    const isReachable = getComputedStyle(element).pointerEvents !== 'none';
    if (!isReachable || is(element, ANY_DIALOG)) return false;
    const root = /** @type {Document | ShadowRoot} */ (safe(element).getRootNode());
    const selectors = selectorsIn(root, 'hover');
    return selectors.length > 0 && is(element, `:is(${selectors.join()})`);
}

/** Whether the element's own text leaves no mark. @param {CSSStyleDeclaration} style */
function isIllegible(style, isBlock = false) {
    if (parseFloat(style.fontSize) < 1) return true;
    if (isBlock && parseFloat(style.textIndent) < -500) return true;
    if (!isTransparent(style.color)) return false;
    // A gradient, an outline, or text that is laid over its own picture.
    const isPainted = style.textShadow !== 'none' || style.webkitTextStrokeWidth !== '0px';
    return !isPainted && style.backgroundClip !== 'text' && style.position !== 'absolute';
}

/** @param {CSSStyleDeclaration} style */
function isStruckBy(style) {
    return style.textDecorationLine.includes('line-through');
}
