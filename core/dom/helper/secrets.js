// Password fields, watched from the start so that a "show" button cannot make one ordinary.

const SECRET_FIELD = `[type=password i], [autocomplete*=password i]:not([role=combobox]),
    [autocomplete*=one-time-code i], [autocomplete*=cc-number i], [autocomplete*=cc-csc i]`;
const SHORTEST_SECRET = 4;

/** Each field that was ever secret, with the last value it held. @type {Map<Element, string>} */
const secretFields = new Map();

/** @type {string[]} */
let unsentSecrets = [];
let announceSecrets = () => {};

/** Whether the field's value must stay hidden; if so, the core learns it. @param {Element} field */
function guardSecret(field) {
    if (!(field instanceof HTMLInputElement)) return false;
    const { value } = field;
    const copied = value.length >= SHORTEST_SECRET && [...secretFields.values()].includes(value);
    if (!copied && !secretFields.has(field) && !field.matches(SECRET_FIELD)) return false;
    const known = secretFields.get(field) ?? '';
    secretFields.set(field, value || known);
    if (value && value !== known) {
        unsentSecrets.push(value);
        announceSecrets();
    }
    return true;
}

function takeSecrets() {
    const secrets = unsentSecrets;
    unsentSecrets = [];
    return secrets;
}

/** The core keeps one of these calls open, and so hears of each keystroke. */
async function nextSecrets() {
    if (!unsentSecrets.length) await new Promise((resolve) => (announceSecrets = () => resolve(0)));
    return takeSecrets();
}

/** @param {Event} event */
function noteTyping(event) {
    const field = event.composedPath()[0];
    // A closed shadow root shows only its host.
    for (const element of [field, focusedElement()])
        if (element instanceof Element) guardSecret(element);
}

const typeWatcher = new MutationObserver((changes) => {
    for (const { target, oldValue } of changes) {
        if (!(target instanceof HTMLInputElement) || oldValue?.toLowerCase() !== 'password')
            continue;
        if (!secretFields.has(target)) secretFields.set(target, '');
        guardSecret(target);
    }
});

/** @param {Document | ShadowRoot} root */
function watchSecrets(root) {
    typeWatcher.observe(root, {
        subtree: true,
        attributeFilter: ['type'],
        attributeOldValue: true,
    });
}
