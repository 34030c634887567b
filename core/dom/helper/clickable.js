// Signs that an element with no role takes a click.

const HAND_CURSORS = new Set(['pointer', 'grab', 'move']);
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
    if (!look.block || depth - list.depth > DELEGATE_DEPTH) return false;
    if (view.localName === 'li' || view.localName === 'tr')
        return view.localName === 'li' || look.pointer;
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
