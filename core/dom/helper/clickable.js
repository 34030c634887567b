// Signs that an element with no role takes a click.

const LARGEST_ICON = 40;
const SMALLEST_ICON = 8;
const DRAGGABLE = '[draggable=true i]:not(img)';

/** With more than this inside it, an element's listener is taken to serve its descendants. */
const DELEGATE_CONTROLS = 3;
const DELEGATE_TEXT = 300;

/** How far above its items the listener of a list may be. */
const DELEGATE_DEPTH = 3;

/**
 * Something to drag, or one of several like items under one listener or one hand cursor.
 * @param {Element} element @param {Look} look
 * @param {{element: Element, depth: number} | null} list the nearest clickable around it
 * @param {number} depth the element's
 */
function isItemToPress(element, look, list, depth) {
    const view = safe(element);
    if (view.hasAttribute('draggable') && view.matches(DRAGGABLE)) return true;
    if (!list) return false;
    const neighbour = view.previousElementSibling ?? view.nextElementSibling;
    if (!neighbour || safe(neighbour).localName !== view.localName) return false;
    if (isLabelledIcon(element) && isLabelledIcon(neighbour)) return look.pointer;
    if (depth - list.depth > DELEGATE_DEPTH) return false;
    if (view.localName === 'li') return true;
    if (!look.block || view.localName === 'tr') return look.block && look.pointer;
    const [kind] = view.classList;
    const isAlike = kind !== undefined && kind === safe(neighbour).classList[0];
    return isAlike && view.parentNode === list.element && list.element.childElementCount > 2;
}

/** @param {Element} element */
function isLabelledIcon(element) {
    return authoredLabel(element) !== '' && !squash(safe(element).textContent);
}

/** @param {Element} element */
function hasListenedSibling(element) {
    const { previousElementSibling, nextElementSibling } = safe(element);
    return [previousElementSibling, nextElementSibling].some((next) => next && listened.has(next));
}

/**
 * Whether a node in a control is only a piece of that control, or a handle to resize it.
 * @param {PageNode} node
 * @param {string} role the control's @param {string} name @param {string} text what it shows
 */
function isMereInside(node, role, name, text) {
    if (!node.element || !isControl(node) || node.text) return false;
    if (node.role !== 'clickable') return node.role === 'separator';
    // A chip's or a tab's own cross stands beside its text.
    const mayBeCross = text !== '' && !/^(link|checkbox|radio|switch)$/.test(role);
    if (name && (!mayBeCross || isBlank(node.element))) return true;
    return isGrip(node.element);
}

/** A handle with no name, to resize or to scroll by. @param {Element} element */
function isGrip(element) {
    const grips = styleOf(element).cursor.endsWith('resize') || is(element, '[class*=scrollbar i]');
    return grips && !authoredLabel(element);
}

/** A box that shows no picture and no sign. @param {Element} element */
function isBlank(element) {
    const { backgroundImage, maskImage } = getComputedStyle(element);
    return (
        is(element, 'div, span') &&
        !safe(element).querySelector(':not(div, span)') &&
        !safe(element).textContent?.trim() &&
        `${backgroundImage} ${maskImage}` === 'none none' &&
        [element, ...safe(element).children].every((part) => !hasGeneratedBox(part))
    );
}

/** @param {Element} element */
function hasGeneratedBox(element) {
    return ['::before', '::after'].some(
        (part) => getComputedStyle(element, part).content !== 'none',
    );
}

/**
 * Whether an empty element is a backdrop, a rule or a gap, and so nothing to press.
 * @param {Element} element
 */
function isMereArea(element) {
    if (is(element, '[role=toolbar], [role=presentation], [role=none], [role=separator]'))
        return !safe(element).querySelector('svg, img, i');
    const { clientWidth, clientHeight } = safe(element);
    const mayBeIcon =
        Math.max(clientWidth, clientHeight) <= LARGEST_ICON &&
        Math.min(clientWidth, clientHeight) >= SMALLEST_ICON;
    if (mayBeIcon || authoredLabel(element)) return false;
    const { backgroundColor, borderWidth, position, inset } = getComputedStyle(element);
    const isBackdrop = /absolute|fixed/.test(position) && inset === '0px';
    const isUnseen = isTransparent(backgroundColor) && borderWidth === '0px';
    return (isBackdrop || isUnseen) && isBlank(element);
}
