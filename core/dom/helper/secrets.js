// Tells the core what fields hold, so that it can tell which are secret and learn their values.

const MARKED_SECRET = `[type=password i], [autocomplete*=current-password i],
    [autocomplete*=one-time-code i], [autocomplete*=cc-number i], [autocomplete*=cc-csc i]`;

/** The fields whose name can make them secret. */
const TYPED_FIELD = `textarea, input:not([type]),
    input:is([type=''], [type=text i], [type=tel i], [type=number i], [type=password i])`;
const LONGEST_SECRET = 4096;

/** Watched from the start, so that a "show" button cannot make a password field ordinary. */
const markedSecret = new WeakSet();

/** @type {WeakMap<Element, string>} */
const lastReports = new WeakMap();

/** @type {{id: number, marked: boolean, names: string, value: string}[]} */
const unsentFields = [];

/** What a field is called, where Chrome's own name would take too long. @param {Element} field */
function plainNameOf(field) {
    const root = /** @type {Document | ShadowRoot} */ (field.getRootNode());
    const labelIds = attribute(field, 'aria-labelledby').split(' ').filter(Boolean);
    const labels = [...labelIds.map((id) => root.getElementById(id)), ...labelsOf(field)];
    return authoredLabel(field) || squash(labels.map((label) => label?.textContent).join(' '));
}

/**
 * Returns whether the field's own markup makes it secret. sendFields must follow.
 * @param {Element} field @param {string} [name]
 */
function noteField(field, name) {
    const holdsText = field instanceof HTMLInputElement || field instanceof HTMLTextAreaElement;
    if (holdsText && field.matches(MARKED_SECRET)) markedSecret.add(field);
    const marked = markedSecret.has(field);
    if (!marked && !is(field, TYPED_FIELD) && !isEditor(field)) return false;

    const value = heldText(field, 'textbox').slice(0, LONGEST_SECRET).toWellFormed();
    const hints = ['name', 'id', 'placeholder'].map((key) => attribute(field, key));
    const names = [name ?? plainNameOf(field), ...hints].join(' | ');
    const report = `${marked} ${names} ${value}`;
    if (lastReports.get(field) !== report)
        unsentFields.push({ id: idOf(field), marked, names, value });
    lastReports.set(field, report);
    return marked;
}

function sendFields() {
    if (unsentFields.length) tellCore({ fields: unsentFields.splice(0) });
}

/** @param {Event} event */
function noteTyping(event) {
    // The core knows what it is filling in, and reads the field when that is done.
    if (guard?.purpose === 'replace' && guard.element === event.composedPath()[0]) return;
    // A closed shadow root shows only its host.
    for (const element of new Set([event.composedPath()[0], focusedElement()]))
        if (element instanceof Element) noteField(element);
    sendFields();
}

const typeWatcher = new MutationObserver((changes) => {
    for (const { target, oldValue } of changes) {
        if (!(target instanceof HTMLInputElement) || oldValue?.toLowerCase() !== 'password')
            continue;
        markedSecret.add(target);
        noteField(target);
    }
    sendFields();
});

/** @param {Document | ShadowRoot} root */
function watchSecrets(root) {
    typeWatcher.observe(root, {
        subtree: true,
        attributeFilter: ['type'],
        attributeOldValue: true,
    });
}
