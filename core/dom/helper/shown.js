// The role and name under which an element is shown: in snapshots, in results and in prompts alike.

const FRAME_TAGS = new Set(['iframe', 'frame', 'object', 'embed']);
const FIELD_TAGS = new Set(['input', 'textarea', 'select']);
const MEDIA_ROLES = new Set(['image', 'video', 'audio', 'canvas', 'progressbar', 'meter']);
const CELL_ROLES = new Set(['cell', 'gridcell', 'columnheader', 'rowheader']);
const GROUP_ROLES = new Set(
    `dialog alertdialog alert table grid treegrid tree menu menubar tablist radiogroup form
    navigation main search application group`.split(/\s+/),
);
const TEXT_HOLDER_ROLES = new Set(['text', 'heading', 'list', 'listitem', 'row', 'cell']);
const NAMED_GROUP = '[aria-label], [aria-labelledby], [title], fieldset:has(> legend)';
const FOCUSABLE_PART = '[tabindex]:is([role=gridcell], [role=columnheader], [role=separator])';

/**
 * The role last given to each element whose role depends on what is around it.
 * @type {WeakMap<Element, string>}
 */
const shownRoles = new WeakMap();

/** The role under which the snapshot shows the element. @param {Element} element */
function shownRole(element) {
    if (is(element, 'html, body') && !isEditor(element)) return 'document';
    if (FRAME_TAGS.has(safe(element).localName)) return 'frame';
    const role = roleOf(element);
    if (CONTROL_ROLES.has(role) || GROUP_ROLES.has(role)) return role;
    if (is(element, FOCUSABLE_PART) || is(element, SORTED)) return role;
    if (!shownRoles.has(element)) shownRoles.set(element, 'clickable');
    return /** @type {string} */ (shownRoles.get(element));
}

/** @param {Element} element @param {string} role */
function shownName(element, role) {
    if (role === 'document' || role === 'frame') return '';
    if (role === 'scrollable' || GROUP_ROLES.has(role)) return groupName(element, role);
    if (role === 'code') return '';
    if (role === 'row' && safe(element).hasAttribute('role')) return rowName(element);
    if (TEXT_HOLDER_ROLES.has(role)) return nameOf(element, '');
    return MEDIA_ROLES.has(role) ? mediaName(element, role) : nameOf(element, role);
}

/** @param {Element} element @param {string} role */
function groupName(element, role) {
    const named = role !== 'scrollable' && is(element, NAMED_GROUP);
    return named ? nameOf(element, role) : '';
}

/** A row is known by its first cell with a text. @param {Element} row */
function rowName(row) {
    const first = [...safe(row).children].find((cell) => visibleText(cell)) ?? row;
    return shorten(visibleText(first), LONGEST_HINT);
}

/** @param {Element} element @param {string} role */
function mediaName(element, role) {
    return role === 'image' || RANGE_ROLES.has(role)
        ? nameOf(element, role)
        : authoredLabel(element);
}

/**
 * What tells an element with no name, or only a sign, from others.
 * @param {Element} element @param {string} role @param {string} name
 * @returns {{beside?: string, hint?: string}}
 */
function cluesTo(element, role, name) {
    // Some lists are named after whatever is chosen in them.
    if (name && role === 'combobox' && name === squash(heldText(element, role)))
        return { beside: textBeside(element, role) };
    const isSign = (role === 'clickable' || role === 'button') && !/[\p{L}\p{N}]/u.test(name);
    const title = name && isSign ? squash(attribute(element, 'title')) : '';
    if (title && title !== name) return { hint: shorten(title, LONGEST_HINT) };
    if (name) return {};
    const beside = CONTROL_ROLES.has(role) ? textBeside(element, role) : '';
    const isTold = beside && role !== 'button' && role !== 'link';
    return { beside, hint: isTold ? '' : hintOf(element) };
}

/** Enough to name an element in a result. @param {Element} element */
function brief(element) {
    const role = shownRole(element);
    const name = shownName(element, role);
    return { id: idOf(element), role, name, ...cluesTo(element, role, name) };
}
