// Focus and values. Text goes in as real input from the core; only what has no keys is set here.

const OPTION = '[role=option], [role=menuitemradio], [role=menuitemcheckbox], [role=treeitem]';

/**
 * @param {number} id @param {string} identity
 * @param {'press' | 'replace' | 'type'} purpose @param {boolean} isOneLine of the text to come
 */
function focusOn(id, identity, purpose, isOneLine) {
    const element = /** @type {HTMLElement | undefined} */ (elementOf(id));
    if (!element) return { gone: true };
    const current = identityOf(element);
    if (JSON.stringify(current) !== identity) return { changed: true };
    const hadCaret = focusedElement() === element;
    if (current.role !== 'document' && !(hadCaret && document.hasFocus())) safe(element).focus();
    if (!hasFocus(element)) return { focused: false };

    const isPlain = is(element, 'input, textarea') && !isInputProxy(element);
    if (purpose === 'replace' && isPlain) /** @type {HTMLInputElement} */ (element).select();
    if (purpose === 'type' && !hadCaret && (isPlain || isEditor(element)))
        getSelection()?.modify('move', 'forward', 'documentboundary');
    arm(element, purpose === 'press' ? JSON.stringify(identityOf(element)) : identity, purpose);
    return { focused: true, ...(purpose === 'replace' && routeInto(element, isOneLine)) };
}

/** @param {number} id @param {string | number[]} value a picker's text, or the options to select */
function setValue(id, value) {
    const element = elementOf(id);
    if (element instanceof HTMLSelectElement && Array.isArray(value))
        [...element.options].forEach((option, index) => (option.selected = value.includes(index)));
    else if (element instanceof HTMLInputElement && PICKER_TYPES.test(element.type))
        element.value = String(value);
    else return { gone: true };
    element.dispatchEvent(new Event('input', { bubbles: true, composed: true }));
    element.dispatchEvent(new Event('change', { bubbles: true }));
    return {};
}

/**
 * The options now shown for a combobox, wherever in the page its list is.
 * @param {Element} element
 */
function shownOptions(element) {
    if (element instanceof HTMLSelectElement) return [...element.options];
    const ids = `${attribute(element, 'aria-controls')} ${attribute(element, 'aria-owns')}`.split(
        ' ',
    );
    const options = allElements().filter((other) => is(other, OPTION) && isDrawn(other));
    const owned = options.filter((option) =>
        lineage(option).some(
            (step) => step === element || (safe(step).id && ids.includes(safe(step).id)),
        ),
    );
    const found = owned.length ? owned : options.filter((option) => is(option, '[role=option]'));
    const list = found.length ? parentOf(found[0]) : null;
    const popup = list && !safe(list).getBoundingClientRect().height ? parentOf(list) : null;
    if (!popup || found.some((option) => safe(option).getBoundingClientRect().width)) return found;

    // A virtual list keeps a few options of no size for screen readers, and draws plain rows.
    /** @param {Element | null} row */
    const isHanded = (row) => row !== null && getComputedStyle(row).cursor === 'pointer';
    const rows = [...safe(popup).querySelectorAll('*')];
    return rows.filter((row) => isHanded(row) && !isHanded(parentOf(row)) && visibleText(row));
}

/** The names of the options that a list marks as chosen. @param {Element} element */
function chosenOptions(element) {
    const options = [...safe(element).querySelectorAll(OPTION)];
    const chosen = options.filter((option) =>
        is(option, '[aria-selected=true], [aria-checked=true]'),
    );
    return chosen.map((option) => nameOf(option, 'option'));
}

/** Waits briefly for the list to open. @param {number} id */
async function listOptions(id) {
    const element = elementOf(id);
    if (!element) return { gone: true };
    const until = performance.now() + 1000;
    while (!shownOptions(element).length && performance.now() < until) await nextFrame();
    await quiet(until - performance.now());
    return { options: shownOptions(element).map(brief) };
}

/** @param {Element} form */
function submitButtonOf(form) {
    const buttons = allElements().filter((element) => {
        const button = /** @type {HTMLButtonElement} */ (element);
        return (
            is(element, 'button, input') &&
            button.form === form &&
            /^(submit|image)$/.test(button.type)
        );
    });
    const button = buttons.find(isDrawn);
    return button ? brief(button) : {};
}
