// What a widget is worked by, beyond a role and a name: its order, its depth, its size, its error.

const LONGEST_BESIDE = 40;
const LONGEST_ERROR = 200;
const BESIDE_LEVELS = 4;
const OTHER_CONTROL = 'input:not([type=hidden i]), select, textarea, button, [role=button]';
const OTHER_WIDGET = `${OTHER_CONTROL}, hr, [role=combobox], [role=menu], [role=textbox]`;
const ANY_FIELD = `:is(input:not([type=hidden i]), select, textarea, [role=combobox],
    [role=textbox]):not([aria-hidden=true])`;
const ERROR_TEXT = '[class*=invalid i], [class*=error i], [role=alert]';
const SORTED = '[aria-sort]:not([aria-sort=none], [aria-sort=""])';
const ROW_WITH_STATE = '[aria-expanded], [aria-selected=true], [aria-level]:not([aria-level="1"])';
const SET_ROLES = new Set(['grid', 'treegrid', 'table', 'listbox', 'tree', 'list', 'scrollable']);

/** @param {Element} element @param {string} role */
function levelOf(element, role) {
    if (role !== 'treeitem' && role !== 'row') return '';
    let level = Number(attribute(element, 'aria-level'));
    if (!level && role === 'treeitem') {
        const path = lineage(element);
        const inTree = path.slice(
            0,
            path.findIndex((step) => is(step, '[role=tree]')),
        );
        /** @param {string} selector */
        const count = (selector) => inTree.filter((step) => is(step, selector)).length;
        level = Math.max(count('[role=treeitem]'), count('[role=group]') + 1);
    }
    return level > 1 ? String(level) : '';
}

/** @param {Element} field one that is invalid */
function errorOf(field) {
    const view = /** @type {HTMLInputElement} */ (safe(field));
    for (const parts of [view.ariaErrorMessageElements, view.ariaDescribedByElements]) {
        const text = squash(parts?.filter(isOpaque).map(visibleText).join(' '));
        if (text) return shorten(text, LONGEST_ERROR);
    }
    const next = view.nextElementSibling;
    if (next && is(next, ERROR_TEXT) && isOpaque(next))
        return shorten(visibleText(next), LONGEST_ERROR);
    return view.form?.noValidate ? '' : shorten(squash(view.validationMessage), LONGEST_ERROR);
}

/** @param {Element} element @param {'previousSibling' | 'nextSibling'} way */
function siblingText(element, way) {
    let node = safe(element)[way];
    for (let count = 0; node && count < 6; node = safe(node)[way], count++) {
        if (node instanceof Text && squash(node.data)) return squash(node.data);
        if (!(node instanceof Element) || !isOpaque(node)) continue;
        // Such as "Help", between a label and its field.
        if (is(node, 'a[href]') && safe(node).previousElementSibling?.matches('label')) continue;
        // What lies past another control is that one's.
        if (is(node, `${OTHER_WIDGET}, :has(${OTHER_WIDGET})`)) return '';
        if (hasLongText(node, DELEGATE_TEXT)) return '';
        if (visibleText(node)) return visibleText(node);
    }
    return '';
}

/** @param {Element} field */
function columnHeadingOf(field) {
    const cell = safe(field).closest('td');
    const table = cell?.closest('table');
    const top = table?.rows[0];
    if (!cell || !top || (top.parentNode !== table.tHead && top.querySelector('td'))) return '';
    const isAligned = top.cells.length === cell.parentElement?.childElementCount;
    const heading = isAligned && top.cells[cell.cellIndex];
    // Such as a box that selects every row.
    return heading && !heading.querySelector(ANY_FIELD) ? visibleText(heading) : '';
}

/** That of a group in which it is the only field. @param {Element} field */
function legendOf(field) {
    const group = safe(field).closest('fieldset');
    const legend = group?.querySelector(':scope > legend');
    return legend && group?.querySelectorAll(ANY_FIELD).length === 1 ? visibleText(legend) : '';
}

/**
 * What a person would take for the label of a control that has none.
 * @param {Element} element @param {string} role
 */
function textBeside(element, role) {
    if (attribute(element, 'placeholder') && role !== 'date') return '';
    const isField = role !== 'button' && role !== 'link';
    const column = isField ? columnHeadingOf(element) : '';
    const heading = isField && ((!TOGGLE_ROLES.has(role) && column) || legendOf(element));
    if (heading) return shorten(heading, LONGEST_BESIDE);
    const path = lineage(element).slice(0, isField ? BESIDE_LEVELS : 2);
    const end = path.findIndex((step) => step !== element && is(step, `body, form, ${UNIT}`));
    const steps = end < 0 ? path : path.slice(0, end);
    /** @type {['previousSibling' | 'nextSibling', Element][]} */
    const tries = [];
    for (const step of steps) {
        if (TOGGLE_ROLES.has(role)) tries.push(['nextSibling', step]);
        tries.push(['previousSibling', step]);
    }
    // What follows a list with a text of its own is what has been chosen in it.
    const isListWithText = role === 'combobox' && !is(element, 'select') && visibleText(element);
    for (const step of steps.slice(0, isListWithText ? 0 : 2)) tries.push(['nextSibling', step]);
    for (const [way, step] of tries) {
        const text = siblingText(step, way);
        if (text)
            return isField || text.length <= LONGEST_BESIDE ? shorten(text, LONGEST_BESIDE) : '';
    }
    return shorten(column, LONGEST_BESIDE);
}

/** By what the widget says of itself. @param {Element} element */
function countedShare(element) {
    const view = safe(element);
    const first = view.ariaRowCount ? null : view.querySelector('[aria-setsize]');
    const total = Number(view.ariaRowCount ?? first?.ariaSetSize);
    if (!total) return '';
    const parts = [...view.querySelectorAll(first ? '[aria-setsize]' : 'tr, [role=row]')];
    const drawn = new Set(parts.map((part) => part.ariaRowIndex ?? part)).size;
    if (total < 0) return `${drawn} of more rows`;
    return drawn < total ? `${drawn} of ${total} rows` : '';
}

/** Columns that are turned off count too, so the grid must also scroll. @param {Element} grid */
function shareOfColumns(grid) {
    const total = Number(safe(grid).ariaColCount);
    const cells = total > 0 ? [...safe(grid).querySelectorAll('[aria-colindex]')] : [];
    const drawn = new Set(cells.map((cell) => cell.ariaColIndex)).size;
    if (!drawn || drawn >= total) return '';
    const path = lineage(cells[cells.length - 1]);
    const panes = path.slice(1, path.indexOf(grid) + 1).map(safe);
    const isWider = panes.some((pane) => pane.scrollWidth > pane.clientWidth + 1);
    return isWider ? `${drawn} of ${total} columns` : '';
}

/**
 * A virtual list leaves most of its height empty.
 * @param {Element} pane @param {number} height all that can be scrolled through
 */
function measuredShare(pane, height, windowHeight = safe(pane).clientHeight) {
    if (height < 2 * windowHeight) return '';
    const rows = [...safe(pane).querySelectorAll('*')].filter(
        (part) => part instanceof HTMLElement && safe(part).firstChild,
    );
    if (rows.length < 2 || hasLongText(pane, 10 * LONGEST_JUDGED_TEXT)) return '';
    const boxes = rows
        .map((row) => safe(row).getBoundingClientRect())
        .filter((box) => box.height > 0 && box.height < windowHeight);
    if (boxes.length < 2) return '';
    const top = boxes.reduce((least, box) => Math.min(least, box.top), Infinity);
    const bottom = boxes.reduce((most, box) => Math.max(most, box.bottom), -Infinity);
    const share = (bottom - top) / height;
    const isPartial = share < 0.7 && height - (bottom - top) > windowHeight;
    return isPartial ? `about ${Math.max(Math.round(share * 100), 1)}%` : '';
}

/**
 * How much of a list or a grid is drawn, or "" if all is.
 * @param {Element} element @param {string} role
 */
function drawnShare(element, role) {
    if (role === 'code') {
        const editor = element.closest('.monaco-editor, .ace_editor');
        return editor ? measuredShare(element, heightOfAllCode(element), editor.clientHeight) : '';
    }
    if (!SET_ROLES.has(role)) return '';
    const counted = role === 'scrollable' && is(element, ':has([aria-rowcount])');
    if (counted || element instanceof HTMLSelectElement) return '';
    const rows = countedShare(element) || measuredShare(element, safe(element).scrollHeight);
    return [rows, shareOfColumns(element)].filter(Boolean).join(', ');
}

/** @param {PageNode} node @param {Element} element @param {string[]} states */
function addWidgetAttributes({ role, attributes }, element, states) {
    /** @param {string} key @param {string} text */
    const add = (key, text) => text && attributes.push(key, text);
    if (role.endsWith('header') && is(element, SORTED))
        add('sort', squash(attribute(element, 'aria-sort')));
    add('level', levelOf(element, role));
    if (states.includes('invalid')) add('error', errorOf(element));
    add('drawn', drawnShare(element, role));
    if (role === 'canvas' && element.closest('.xterm')) add('hint', 'read it in a screenshot');
}
