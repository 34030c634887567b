// Editors that keep their text in a model of their own. Keys would set off their auto-indent, so
// text goes in and out by paste and copy events, which never touch the system's clipboard.

/** Control+A is a command there, and there is no text to replace. */
const TERMINAL = '.xterm textarea';
const EDITOR_PATIENCE_MS = 300;

/**
 * What each editor held after it was last given the wanted text. Null if it would not tell.
 * @type {WeakMap<Element, {wanted: string, text: string | null}>}
 */
const copiedTexts = new WeakMap();

/** A field that only takes the input for an editor drawn beside it. @param {Element} element */
function isInputProxy(element) {
    if (safe(element).editContext) return true;
    if (!(element instanceof HTMLTextAreaElement)) return false;
    const { width, height } = element.getBoundingClientRect();
    const parent = parentOf(element);
    const isClipped =
        parent?.clientHeight === 0 && getComputedStyle(parent).overflow === 'hidden';
    const isTiny = width < 16 || height < 8;
    return isDrawn(element) && (isTiny || isClipped || getComputedStyle(element).opacity === '0');
}

/** How text replaces what the element holds. @param {Element} element @param {boolean} isOneLine */
function routeInto(element, isOneLine) {
    const isProxy = isInputProxy(element);
    const isField = FIELD_TAGS.has(safe(element).localName);
    const hasModel = isProxy || (!isField && !isOneLine);
    const isTerminal = is(element, TERMINAL);
    return {
        isSelected: isField && !isProxy,
        selectsAll: !isTerminal,
        pastes: hasModel,
        takesKeys: isField && isOneLine,
        copies: hasModel && !isTerminal,
    };
}

/** @param {string} type @param {DataTransfer} clipboardData @param {Element} element */
function sendClipboardEvent(type, clipboardData, element) {
    const options = { clipboardData, bubbles: true, cancelable: true, composed: true };
    const event = new ClipboardEvent(type, options);
    let hasPassed = false;
    const notePassing = () => (hasPassed = true);
    addEventListener(type, notePassing);
    (focusedElement() ?? element).dispatchEvent(event);
    removeEventListener(type, notePassing);
    // Some take the text without preventing anything.
    return event.defaultPrevented || !hasPassed;
}

/** Editors copy the selection into their model when they hear of it, which is a task later. */
async function announceSelection() {
    document.dispatchEvent(new Event('selectionchange'));
    await nextTask();
}

/** @param {number} id @param {string} text */
async function pasteInto(id, text) {
    await announceSelection();
    const element = elementOf(id);
    if (!element) return { gone: true };
    // The keys that follow are then stopped, and that is reported.
    if (!hasFocus(element)) return { taken: false };
    const data = new DataTransfer();
    data.setData('text/plain', text);
    copiedTexts.set(element, { wanted: text, text: null });
    const taken = sendClipboardEvent('paste', data, element);
    if (taken) await quiet(EDITOR_PATIENCE_MS);
    return { taken };
}

/** With everything selected. @param {number} id @param {string} wanted */
async function copyFrom(id, wanted) {
    await announceSelection();
    const element = elementOf(id);
    if (!element) return { gone: true };
    const data = new DataTransfer();
    if (wanted && hasFocus(element)) sendClipboardEvent('copy', data, element);
    let text = data.getData('text/plain').replace(/\r\n?/g, '\n') || null;
    if (text === null && isInputProxy(element)) {
        // The field has either all of the selection, or a fragment that proves nothing.
        const held = safe(element).editContext?.text ?? heldText(element, 'textbox');
        text = held !== wanted && wanted.includes(held) ? null : held;
    }
    if (text === null && !isInputProxy(element)) copiedTexts.delete(element);
    else copiedTexts.set(element, { wanted, text });
    return {};
}

/**
 * What the element holds, to compare with the wanted text. Null if that cannot be read.
 * @param {Element} element @param {string} role @param {string} wanted
 */
function textToCompare(element, role, wanted) {
    const copied = copiedTexts.get(element);
    return copied?.wanted === wanted ? copied.text : heldText(element, role);
}
