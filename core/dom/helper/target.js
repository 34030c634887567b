// The facts about an element that the gate judges and the plugins act on.

const ACTIVATABLE = `a[href], area[href], a[*|href], button, input, select, textarea, summary,
    label, iframe, [role=button], [role=link], [role=checkbox], [role=radio], [role=switch],
    [role=tab], [role=option], [role^=menuitem], [role=treeitem]`;
const ITEM_AROUND_LINK = 'li, [role=tab], [role^=menuitem], [role=option], [role=treeitem]';
const PICKER_TYPES = /^(date|time|datetime-local|month|week|range|color|number)$/;

/** A control that only shows something, whatever it is called. */
const DISCLOSURE = `summary, [role=tab], [aria-expanded],
    [aria-haspopup]:not([aria-haspopup=false]), [role=menubar] > [role=menuitem]`;

/**
 * Whether a link or button is all that a tab, a menu item or a list item shows.
 * @param {Element} part @param {Element} element
 */
function fillsOut(part, element) {
    if (!is(part, 'a, button') || !is(element, ITEM_AROUND_LINK)) return false;
    const text = visibleText(part);
    const isFirst = safe(element).querySelector(ACTIVATABLE) === part;
    return isFirst && text !== '' && text === visibleText(element);
}

/**
 * Everything that a click on the element reaches: its ancestors, and a label's control.
 * @param {Element} element
 */
function activatedBy(element) {
    const inner = safe(element).querySelector(ACTIVATABLE);
    const filler = inner && fillsOut(inner, element) ? inner : element;
    return lineage(filler).flatMap((ancestor) => {
        const control = ancestor instanceof HTMLLabelElement && ancestor.control;
        return control && control !== element ? [ancestor, control] : ancestor;
    });
}

/** An anchor with the role of a tab or a button, that leads nowhere. @param {Element} link */
function isWidget(link) {
    const role = roleOf(link);
    const staysHere = /^(#(?![/!])|javascript:(void ?\(?0\)?)?;?$)/.test(attribute(link, 'href'));
    const isDisowned = is(link, '[role=presentation], [role=none], [role=tab] > *');
    return staysHere && (isDisowned || (role !== 'link' && CONTROL_ROLES.has(role)));
}

/** @param {Element[]} reached */
function linkOf(reached) {
    const link = reached.find((step) => is(step, ':any-link, [role=link]') && !isWidget(step));
    if (!link) return undefined;
    const href = attribute(link, 'href') || attribute(link, 'xlink:href');
    const url = is(link, ':any-link') ? (URL.parse(href, document.baseURI)?.href ?? href) : '';
    const leadsNowhere = href === '#' && url === `${document.URL.split('#')[0]}#`;
    return { url, leadsNowhere, download: is(link, '[download]') };
}

/** Where the form goes that the click submits. @param {Element[]} reached */
function submissionOf(reached) {
    for (const element of reached) {
        const isButton =
            element instanceof HTMLButtonElement || element instanceof HTMLInputElement;
        if (isButton && element.form && /^(submit|image)$/.test(element.type))
            return element.hasAttribute('formaction')
                ? element.formAction
                : safe(element.form).action;
    }
    return undefined;
}

/** How a value gets into the element. @param {Element} element @param {string} role */
function fillKind(element, role) {
    if (element instanceof HTMLSelectElement) return 'select';
    if (TOGGLE_ROLES.has(role) || is(element, '[aria-pressed]')) return 'toggle';
    if (element instanceof HTMLInputElement) {
        if (PICKER_TYPES.test(element.type)) return 'picker';
        if (role === 'combobox' && element.readOnly) return 'choice';
        return role === 'button' ? 'none' : 'line';
    }
    if (isInputProxy(element)) return 'editor';
    if (element instanceof HTMLTextAreaElement) return 'text';
    if (role === 'slider' || role === 'spinbutton') return 'slider';
    if (isEditor(element)) return 'editor';
    return role === 'combobox' || role === 'listbox' ? 'choice' : 'none';
}

/**
 * Whether a date, number or colour field would keep the value.
 * @param {HTMLInputElement} input @param {string} value
 */
function accepts(input, value) {
    const trial = /** @type {HTMLInputElement} */ (input.cloneNode());
    trial.value = value;
    if (input.type === 'color') return /^#[\da-f]{6}$/i.test(value);
    if (input.type === 'range') return value.trim() !== '' && Number(trial.value) === Number(value);
    const { rangeOverflow, rangeUnderflow } = trial.validity;
    return value === '' || (trial.value !== '' && !rangeOverflow && !rangeUnderflow);
}

/** @param {Element} element @param {string} role @param {string} name @param {string} wanted */
function fieldFacts(element, role, name, wanted) {
    const kind = fillKind(element, role);
    const value = textToCompare(element, role, wanted);
    const secret = noteField(element, name);
    sendFields();
    const input = element instanceof HTMLInputElement ? element : undefined;
    const loosely = isEditor(element) || kind === 'choice';
    return {
        kind,
        secret,
        type: input?.type,
        labels: ['name', 'id', 'placeholder', 'autocomplete']
            .map((key) => attribute(element, key))
            .join(' | '),
        value: secret ? undefined : (value ?? undefined),
        unreadable: value === null,
        partial: isInputProxy(element),
        holds:
            loosely && value !== null
                ? squash(value) === squash(wanted)
                : value === wanted.replace(/\r\n?/g, '\n'),
        accepts: input && kind === 'picker' ? accepts(input, wanted) : undefined,
        readonly:
            kind !== 'choice' &&
            is(element, ':is(input, textarea)[readonly], [aria-readonly=true]'),
        maxLength: /** @type {HTMLInputElement} */ (safe(element)).maxLength,
        checked: kind === 'toggle' ? checkedState(element) : undefined,
        chosen: kind === 'choice' ? chosenOptions(element) : undefined,
        around:
            kind === 'choice'
                ? shorten(visibleText(parentOf(element) ?? element), LONGEST_NAME)
                : undefined,
        expanded: is(element, '[aria-expanded=true], [role=listbox]'),
        min: limitOf(element, 'min'),
        max: limitOf(element, 'max'),
        multiple: is(element, 'select[multiple], [aria-multiselectable=true]'),
        options:
            element instanceof HTMLSelectElement
                ? [...element.options].map((option) => ({
                      label: squash(option.label),
                      value: option.value,
                      selected: option.selected,
                      disabled: option.matches(':disabled'),
                  }))
                : undefined,
    };
}

/**
 * What an approval is for. If any of it changes, the approval no longer holds.
 * @param {Element} element
 */
function identityOf(element) {
    const role = shownRole(element);
    const reached = activatedBy(element);
    const isField = FIELD_TAGS.has(safe(element).localName) || isEditor(element);
    return {
        role,
        name: shownName(element, role),
        words: isField && !is(element, 'input') ? '' : wordsOf(element, reached),
        link: linkOf(reached),
        submits: submissionOf(reached),
        upload: reached.some((other) => is(other, 'input[type=file i]')),
    };
}

/**
 * The dialog or menu that has taken the element out of reach, if one has.
 * @param {Element} element
 */
function blockerOf(element) {
    const path = lineage(element);
    const shutOut = path.some(
        (step) => is(step, '[inert]') || (is(step, '[aria-hidden=true i]') && isSetAside(step)),
    );
    const modal = topModal();
    if (!shutOut && (!modal || path.includes(modal))) return undefined;
    const layers = allElements().filter((other) => is(other, LAYER) && isDrawn(other));
    const layer = modal ?? layers.at(-1);
    return layer ? brief(layer) : {};
}

/** Only where that is certain. @param {Element} element @param {string} role */
function isUnfocusable(element, role) {
    const isPlain = role === 'clickable' || TEXT_HOLDER_ROLES.has(role);
    const { isContentEditable, tabIndex } = /** @type {HTMLElement} */ (safe(element));
    const mayTakeFocus = isContentEditable || tabIndex >= 0 || is(element, '[tabindex], label');
    return isPlain && !mayTakeFocus && !shadowOf(element) && !hasFocus(element);
}

/**
 * @param {number} id 0 for the focused element
 * @param {string} wanted the value that is to go in, if any
 * @param {boolean} toClick
 */
function inspect(id, wanted, toClick) {
    const element = id ? elementOf(id) : (focusedElement() ?? document.documentElement);
    if (!element) return { gone: true };
    const identity = identityOf(element);
    const takesText = TEXT_ROLES.has(identity.role);
    return {
        ...identity,
        ...fieldFacts(element, identity.role, identity.name, wanted),
        id: idOf(element),
        newestId: lastId,
        identity: JSON.stringify(identity),
        ...cluesTo(element, identity.role, identity.name),
        ...aboutOf(element, identity.role, identity.name),
        inDialog: lineage(element).some((step) => is(step, DIALOG)),
        blocker: id ? blockerOf(element) : undefined,
        covered: toClick ? lastingCover(element) : undefined,
        question: takesText ? undefined : questionAround(element, identity.name),
        unfocusable: isUnfocusable(element, identity.role),
        discloses: is(element, DISCLOSURE),
        hidden: ![element, ...labelsOf(element)].some(isDrawn),
        disabled:
            is(element, ':disabled') || lineage(element).some((e) => is(e, '[aria-disabled=true]')),
    };
}
