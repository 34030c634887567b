// What an element is, what it is called and what state it is in.

const CONTROL_ROLES = new Set(
    `button link checkbox radio switch textbox searchbox combobox listbox option menuitem
    menuitemcheckbox menuitemradio slider spinbutton tab treeitem
    date time datetime-local month week color`.split(/\s+/),
);
const TOGGLE_ROLES = new Set(['checkbox', 'radio', 'switch', 'menuitemcheckbox', 'menuitemradio']);
const VALUELESS_ROLES = new Set(['link', 'button', 'clickable', ...TOGGLE_ROLES]);
const TOGGLE_TYPE = /^(checkbox|radio)$/;
const TEXT_ROLES = new Set(['textbox', 'searchbox', 'combobox']);
const RANGE_ROLES = new Set(['slider', 'spinbutton', 'progressbar', 'meter', 'separator']);

/** Only these can have a role that matters, so Chrome is not asked about the rest. */
const ROLE_BY_TAG = new Map([
    ['a', 'link'],
    ['area', 'link'],
    ['audio', 'audio'],
    ['button', 'button'],
    ['canvas', 'canvas'],
    ['dialog', 'dialog'],
    ['fieldset', 'group'],
    ['form', 'form'],
    ['img', 'image'],
    ['input', ''],
    ['main', 'main'],
    ['meter', 'meter'],
    ['nav', 'navigation'],
    ['option', 'option'],
    ['progress', 'progressbar'],
    ['select', ''],
    ['summary', 'button'],
    ['table', 'table'],
    ['textarea', 'textbox'],
    ['video', 'video'],
]);

const KEPT_ROLE = /^(row|\w*cell|\w+header|\w*dialog|button|link|tab|checkbox)$/;
const TOOLTIPS = ['data-original-title', 'data-bs-original-title', 'data-tooltip'];
const LONGEST_NAME = 400;
const LONGEST_CLICKABLE_NAME = 100;
const START_OF_LONG_NAME = 60;
const LONGEST_VALUE = 2000;

/** @param {Element} element */
function isEditor(element) {
    const view = /** @type {HTMLElement} */ (safe(element));
    return view.hasAttribute('contenteditable') && view.isContentEditable === true;
}

/** @param {Element} element @returns {element is HTMLInputElement} */
function isNativeToggle(element) {
    return element instanceof HTMLInputElement && TOGGLE_TYPE.test(element.type);
}

/**
 * A checkbox or radio that is not drawn, and is worked through its label.
 * @param {Element} element
 */
function isHiddenToggle(element) {
    return isNativeToggle(element) && !isDrawn(element);
}

/** @param {Element} element @returns {string} '' for an element with no role that matters */
function roleOf(element) {
    const view = safe(element);
    const tag = view.localName;
    if (view.hasAttribute('role') || tag.includes('-')) {
        const role = view.computedRole ?? '';
        // A block editor may call each of its paragraphs a document.
        if (isEditor(element) && !CONTROL_ROLES.has(role) && !CELL_ROLES.has(role))
            return 'textbox';
        if (role && role !== 'generic' && role !== 'none') return role;
        const authored = attribute(element, 'role');
        // Chrome has no role for what is aria-hidden.
        if (KEPT_ROLE.test(authored) && view.closest('[aria-hidden=true i], [inert]'))
            return authored;
        if (!is(element, 'a, button, input, select, textarea, [contenteditable]')) return '';
    }
    if (element instanceof HTMLInputElement)
        return (!TOGGLE_TYPE.test(element.type) && element.computedRole) || element.type;
    if (element instanceof HTMLSelectElement) return element.computedRole || 'combobox';
    if (isEditor(element)) return 'textbox';
    if (tag === 'th' && view.hasAttribute('aria-sort')) return 'columnheader';
    const role = ROLE_BY_TAG.get(tag) ?? '';
    if (role === 'link')
        return view.hasAttribute('href') || view.hasAttribute('xlink:href') ? role : '';
    return role;
}

/** @param {Element} element */
function authoredLabel(element) {
    return squash(attribute(element, 'aria-label')) || squash(attribute(element, 'title'));
}

/** Libraries move a title here, to draw it themselves. @param {Element} element */
function tooltipOf(element) {
    return squash(TOOLTIPS.map((name) => attribute(element, name)).find(Boolean));
}

/** With several, a click could go to any of them. @param {Element} element */
function labelOfOnlyPicture(element) {
    const pictures = [...safe(element).querySelectorAll('img[alt], [aria-label], [title]')];
    const labels = pictures.map((part) => squash(attribute(part, 'alt')) || authoredLabel(part));
    const distinct = [...new Set(labels.filter(Boolean))];
    return distinct.length === 1 ? distinct[0] : '';
}

/** A picture's description often repeats the text beside it. @param {Element} element @param {string} name */
function withoutEcho(element, name) {
    const half = name.slice(0, name.length / 2);
    return name === `${half} ${half}` && labelOfOnlyPicture(element) === half ? half : name;
}

/** @param {Element} element @param {string} role @returns {string} */
function nameOf(element, role) {
    if (!role || role === 'clickable') {
        const name =
            squash(attribute(element, 'aria-label')) ||
            visibleText(element) ||
            squash(attribute(element, 'title') || attribute(element, 'alt')) ||
            tooltipOf(element) ||
            labelOfOnlyPicture(element);
        // The whole of a long text follows in the snapshot.
        return name.length > LONGEST_CLICKABLE_NAME ? shorten(name, START_OF_LONG_NAME) : name;
    }
    const { computedName } = safe(element);
    // An icon font's glyph, which is squashed away, wins over the title in Chrome's name.
    const name =
        withoutEcho(element, squash(computedName)) ||
        (computedName && authoredLabel(element)) ||
        tooltipOf(element);
    if (!name && isHiddenToggle(element)) {
        const labels = labelsOf(element).map(visibleText).join(' ');
        return shorten(authoredLabel(element) || labels, LONGEST_NAME);
    }
    if (name || !safe(element).closest('[aria-hidden=true i]')) return shorten(name, LONGEST_NAME);
    const isByContent = VALUELESS_ROLES.has(role) || role === 'tab';
    return shorten(plainNameOf(element), LONGEST_NAME) || (isByContent ? nameOf(element, '') : '');
}

/** @param {Element} element @returns {'checked' | 'unchecked' | 'mixed'} */
function checkedState(element) {
    if (isNativeToggle(element)) {
        if (element.indeterminate) return 'mixed';
        return element.checked ? 'checked' : 'unchecked';
    }
    const state = attribute(element, 'aria-checked') || attribute(element, 'aria-pressed');
    if (state === 'mixed') return state;
    return state === 'true' ? 'checked' : 'unchecked';
}

/** Each word with the selector that earns it. */
const STATES = [
    ['pressed', '[aria-pressed=true]'],
    ['selected', '[aria-selected=true]'],
    ['expanded', '[aria-expanded=true], details[open] > summary'],
    ['collapsed', '[aria-expanded=false], details:not([open]) > summary'],
    ['current', '[aria-current]:not([aria-current=false], [aria-current=""])'],
    ['disabled', ':disabled, [aria-disabled=true]'],
    ['readonly', ':is(input, textarea)[readonly], [aria-readonly=true]'],
    ['required', ':required, [aria-required=true]'],
    ['invalid', ':user-invalid, [aria-invalid=true]'],
    ['multiple', 'select[multiple], [aria-multiselectable=true]'],
    ['modal', ':modal, [aria-modal=true]'],
];
const ANY_STATE = STATES.map(([, selector]) => selector).join();

/** @param {Element} element @param {string} role */
function statesOf(element, role) {
    const state = TOGGLE_ROLES.has(role) ? checkedState(element) : 'unchecked';
    /** @type {string[]} */
    const words = state === 'unchecked' ? [] : [state];
    if (is(element, ANY_STATE))
        for (const [word, selector] of STATES) if (is(element, selector)) words.push(word);
    return words;
}

/** The text of an editor, without its placeholder and padding. @param {Element} element */
function drawnValue(element) {
    /** @param {Node} part */
    const textOf = (part) => /** @type {HTMLElement} */ (safe(part)).innerText ?? '';
    // The whole editor's innerText counts a paragraph, and an empty line, as two lines.
    const lines = [...safe(element).childNodes];
    const isOfLines = lines.every((line) => line instanceof Element && is(line, 'div, p'));
    let text = isOfLines
        ? lines.map((line) => textOf(line).replace(/\n$/, '')).join('\n')
        : textOf(element);
    for (const part of safe(element).querySelectorAll('[contenteditable=false]'))
        if (getComputedStyle(part).pointerEvents === 'none')
            text = text.replace(visibleText(part), '');
    // A combobox may hold its open list.
    for (const list of safe(element).querySelectorAll('[role=listbox], [role=menu]'))
        if (isDrawn(list)) text = text.replace(textOf(list), '');
    return text.replace(/[\u200b\ufeff]/g, '').replace(/\n+$/, '');
}

/** The text a field holds, exactly. @param {Element} element @param {string} role */
function heldText(element, role) {
    if (element instanceof HTMLSelectElement)
        return [...element.selectedOptions].map((option) => option.label).join(', ');
    if (element instanceof HTMLTextAreaElement) return element.value;
    if (element instanceof HTMLInputElement)
        return role === 'button' || TOGGLE_ROLES.has(role) ? '' : element.value;
    if (element instanceof HTMLProgressElement || element instanceof HTMLMeterElement)
        return String(element.value);
    if (RANGE_ROLES.has(role)) return attribute(element, 'aria-valuenow');
    return TEXT_ROLES.has(role) ? drawnValue(element) : '';
}

/** @param {Element} element @param {'min' | 'max'} end */
function limitOf(element, end) {
    const limit = attribute(element, `aria-value${end}`) || attribute(element, end);
    if (limit || !is(element, '[type=range i], [role=slider]')) return squash(limit);
    return end === 'min' ? '0' : '100';
}

/** A value for a record: its spaces stay, and \r stands for a line break. @param {string} value */
function oneLine(value) {
    return value.replace(/(\r?\n)|\p{Cc}/gu, (_, lineBreak) => (lineBreak ? '\r' : ' '));
}

/**
 * Names and values in turn, for the snapshot. "secret" stands for a value that is not shown.
 * @param {Element} element @param {string} role @param {string} name
 * @param {boolean} whole whether long values are given in full
 * @param {boolean} detailed whether a field with a value still has its placeholder
 */
function attributesOf(element, role, name, whole, detailed) {
    /** @type {string[]} */
    const pairs = [];
    /** @param {string} key @param {string} text */
    const add = (key, text) => text && pairs.push(key, text);

    if (!VALUELESS_ROLES.has(role)) {
        const value = heldText(element, role);
        if (value && noteField(element, name)) add('secret', '1');
        // An editor's field holds a fragment, and its text is drawn beside it.
        else if (!value || !isInputProxy(element))
            add('value', shorten(oneLine(value), whole ? Infinity : LONGEST_VALUE));
        const placeholder = value && !detailed ? '' : squash(attribute(element, 'placeholder'));
        if (placeholder !== name) add('placeholder', placeholder);
        const valueText = squash(attribute(element, 'aria-valuetext'));
        if (valueText !== value) add('valuetext', valueText);
        add('min', limitOf(element, 'min'));
        add('max', limitOf(element, 'max'));
    }
    if (
        element instanceof HTMLAnchorElement &&
        (whole || (!name && !attribute(element, 'href').startsWith('#')))
    )
        add(
            'href',
            shorten(squash(attribute(element, 'href')), whole ? LONGEST_VALUE : LONGEST_HINT),
        );
    return pairs;
}
