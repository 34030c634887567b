// The tree as it is drawn: through shadow roots and slots, and past a form's named fields.

/** @type {WeakMap<Element, ShadowRoot>} */
const closedRoots = new WeakMap();

/** @type {WeakSet<Element>} */
const askedForRoot = new WeakSet();

/** Elements with a listener for a click or a press. @type {WeakSet<Element>} */
const listened = new WeakSet();

const FORM_PROTOTYPE = HTMLFormElement.prototype;

/** @type {ProxyHandler<HTMLFormElement>} */
const formReader = {
    get(form, key) {
        const value = Reflect.get(FORM_PROTOTYPE, key, form);
        return typeof value === 'function' ? value.bind(form) : value;
    },
};

/**
 * A view to read properties from: `<input name=firstChild>` shadows its form's, in every world.
 * @template {Node} T
 * @param {T} node
 * @returns {T}
 */
function safe(node) {
    if (Object.getPrototypeOf(node) !== FORM_PROTOTYPE) return node;
    const form = /** @type {HTMLFormElement} */ (/** @type {Node} */ (node));
    return /** @type {T} */ (/** @type {Node} */ (new Proxy(form, formReader)));
}

/** @param {Element} element @param {string} name */
function attribute(element, name) {
    return safe(element).getAttribute(name) ?? '';
}

/** @param {Element} element @param {string} selector */
function is(element, selector) {
    return safe(element).matches(selector);
}

/** @param {Element} element */
function shadowOf(element) {
    return safe(element).shadowRoot ?? closedRoots.get(element);
}

/** @param {Element} element @returns {Element | null} */
function parentOf(element) {
    const parent = safe(element).parentNode;
    if (parent instanceof ShadowRoot) return parent.host;
    if (!(parent instanceof Element)) return null;
    const slots = shadowOf(parent)?.querySelectorAll('slot') ?? [];
    return [...slots].find((slot) => slot.assignedElements().includes(element)) ?? parent;
}

/** @param {Element} element @returns {Node[] | null} null when they are its own children */
function otherChildrenOf(element) {
    const shadow = shadowOf(element);
    if (shadow) return [...shadow.childNodes];
    if (element instanceof HTMLSlotElement && element.assignedNodes().length)
        return element.assignedNodes();
    if (element instanceof HTMLDetailsElement && !element.open)
        return [...element.children].filter((child) => is(child, 'summary')).slice(0, 1);
    return null;
}

/** @param {Element} element */
function drawnChildrenOf(element) {
    return otherChildrenOf(element) ?? safe(element).childNodes;
}

/** @param {string} display */
function isInline(display) {
    return display.startsWith('inline') || display === 'contents';
}

/** The element, then its ancestors. @param {Element | null} element */
function lineage(element) {
    const elements = [];
    for (; element; element = parentOf(element)) elements.push(element);
    return elements;
}

/** @param {Document | ShadowRoot} root @returns {Element[]} */
function allElements(root = document) {
    return [...root.querySelectorAll('*')].flatMap((element) => {
        const shadow = shadowOf(element);
        return shadow ? [element, ...allElements(shadow)] : element;
    });
}

function focusedElement() {
    let element = document.activeElement;
    for (let inner; element && (inner = shadowOf(element)?.activeElement);) element = inner;
    return element;
}

/** @param {number} x @param {number} y */
function elementAt(x, y) {
    let element = document.elementFromPoint(x, y);
    for (let root; element && (root = shadowOf(element));) {
        // Slotted text reports its host, so the element drawn around it is looked up below it.
        const host = element;
        const top = root.elementFromPoint(x, y);
        const inner = top === host ? root.elementsFromPoint(x, y).find((e) => e !== host) : top;
        if (!inner || safe(inner).getRootNode() !== root) break;
        element = inner;
    }
    return element;
}

/** The drawn images that use an area's map. @param {HTMLAreaElement} area */
function imagesOf(area) {
    const name = `#${area.closest('map')?.name}`;
    return [...document.images].filter((image) => image.useMap === name && isDrawn(image));
}

/** @param {Element} element @returns {boolean} */
function isDrawn(element) {
    if (element instanceof HTMLAreaElement) return imagesOf(element).length > 0;
    if (safe(element).checkVisibility({ visibilityProperty: true })) return true;
    const parent = parentOf(element);
    const boxless = getComputedStyle(element).display === 'contents';
    return boxless && parent !== null && isDrawn(parent);
}

/** @param {Element} element @returns {HTMLLabelElement[]} */
function labelsOf(element) {
    const { labels } = /** @type {HTMLInputElement} */ (safe(element));
    return [...(labels ?? [])];
}

const CUT_LOOKAHEAD = 200;

/** Control characters would break the records, and private-use ones are icon-font glyphs. */
const SPACE_LIKE = /[\s\p{Cc}\p{Co}]+/gu;

/** @param {string | null | undefined} text */
function squash(text) {
    return text ? text.replace(SPACE_LIKE, ' ').trim() : '';
}

/**
 * Marks where the core is to cut the text. It gets more, to see if a secret lies across that.
 * @param {string} text @param {number} length
 */
function shorten(text, length) {
    if (text.length <= length) return text;
    const cut = length - (/[\ud800-\udbff]/.test(text[length - 1]) ? 1 : 0);
    const end = cut + CUT_LOOKAHEAD;
    return `${text.slice(0, cut)}\x1f${text.slice(cut, end)}${text.length > end ? '…' : ''}`;
}

/** @param {Element} element */
function visibleText(element) {
    const view = safe(element);
    return squash(view instanceof HTMLElement ? view.innerText : view.textContent);
}

/** In a frame that is sandboxed without scripts no timer fires, not even ours. */
const hasTimers = !matchMedia('(scripting: none)').matches;

const FRAME_PATIENCE_MS = 100;

/** How many of the document's timers and frame requests were the helper's own. */
const ownCounts = { timers: 0, frames: 0 };

/** @param {(value?: unknown) => void} callback */
function later(callback, ms = 0) {
    ownCounts.timers++;
    return setTimeout(callback, ms);
}

/** @param {(value?: unknown) => void} callback */
function atNextFrame(callback) {
    ownCounts.frames++;
    return requestAnimationFrame(callback);
}

/** Lets the tasks run that input has queued, such as a form's submission. */
async function nextTask() {
    if (hasTimers) await new Promise((resolve) => later(resolve));
}

/** Resolves after the next frame, or soon in a page that draws none. */
async function nextFrame(patienceMs = FRAME_PATIENCE_MS) {
    if (!hasTimers) return scheduler.yield();
    await new Promise((resolve) => {
        atNextFrame(resolve);
        later(resolve, patienceMs);
    });
}

/** @type {WeakMap<Element, number>} */
const idOfElement = new WeakMap();

/** @type {Map<number, WeakRef<Element>>} */
const elementOfId = new Map();
let lastId = 0;

/**
 * The element's number in this document, from which the core makes a uid.
 * @param {Element} element
 */
function idOf(element) {
    let id = idOfElement.get(element);
    if (!id) {
        id = ++lastId;
        idOfElement.set(element, id);
        elementOfId.set(id, new WeakRef(element));
    }
    return id;
}

/** @param {number} id */
function elementOf(id) {
    const element = elementOfId.get(id)?.deref();
    const lives = element && safe(element).isConnected && safe(element).ownerDocument === document;
    return lives ? element : undefined;
}

/** @type {WeakMap<Element, CSSStyleDeclaration>} */
const liveStyles = new WeakMap();

/** Making the object takes longer than reading it, and it stays current. @param {Element} element */
function styleOf(element) {
    return liveStyles.getOrInsertComputed(element, getComputedStyle);
}
