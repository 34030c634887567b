// What an action is about: the row, card or dialog around its target, for a person to decide by.

const LONGEST_ABOUT = 70;
const SHORTEST_SUBJECT = 6;
const ROW = 'tr, li, article, [role=row], [role=listitem]';
const SECTION_HEADING = `:is(h1, h2, h3):not(button *)`;
const NOT_ABOUT = 'button, select, textarea, input, [role=button], [role=menu], [role=toolbar]';

/**
 * The first texts in a part of the page, without those of its buttons.
 * @param {Element} part @param {Element} element which is left out
 */
function textsIn(part, element) {
    /** @type {string[]} */
    const texts = [];
    const left = [element, ...labelsOf(element)];
    let count = 0;
    /** @param {Element} step */
    const read = (step) => {
        if (left.includes(step) || count++ > MOST_JUDGED_ELEMENTS) return;
        const { display, opacity } = getComputedStyle(step);
        const isHidden = display === 'none' || opacity === '0' || !isDrawn(step);
        if (isHidden || is(step, NOT_ABOUT) || SKIPPED_TAGS.has(safe(step).localName)) return;
        const isOneText = !safe(step).querySelector(`:not(b, i, em, strong, mark)`);
        if (isOneText && !shadowOf(step)) return void texts.push(visibleText(step));
        for (const child of drawnChildrenOf(step)) {
            if (texts.join('').length > LONGEST_ABOUT) break;
            if (child instanceof Element) read(child);
            else if (child instanceof Text) texts.push(squash(child.data));
        }
    };
    read(part);
    return texts.filter((text) => /[\p{L}\p{N}]/u.test(text));
}

/** One of several like items, whose neighbours say nothing about it. @param {Element} element */
function isListed(element) {
    const { localName, classList, parentElement } = safe(element);
    const alike = [...(parentElement?.children ?? [])].filter(
        (item) => safe(item).localName === localName && safe(item).classList[0] === classList[0],
    );
    // Two like elements are often a name and its button, but two like shapes are peers.
    const isAmongMany = alike.length > (is(element, 'svg *') ? 1 : 2) && !!classList[0];
    return !is(element, NOT_ABOUT) && (is(element, ROW) || isAmongMany);
}

/** @param {Element} element @param {Element} part */
function headingAbove(element, part = document.documentElement) {
    const headings = [...safe(part).querySelectorAll(HEADING)].filter(
        (heading) =>
            heading.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING &&
            !heading.closest(NOT_ABOUT),
    );
    return visibleText(headings.findLast(isDrawn) ?? document.createElement('p'));
}

/**
 * `subject` is the start of that, without the cells that change by themselves, such as a time.
 * @param {Element} element @param {string} role @param {string} name
 */
function aboutOf(element, role, name) {
    const around = lineage(element).slice(1);
    const near = around.slice(0, MOST_WRAPPERS);
    // The card around a code editor's field would be its own code.
    const isNameless = !name && !isInputProxy(element);
    const isButton =
        (role === 'button' || role === 'clickable' || isNameless) && !isListed(element);
    /** @param {Element} step */
    const isCard = (step) =>
        isButton && !is(step, 'html, body, form, main') && !hasLongText(step, DELEGATE_TEXT);
    const row = near.find((step) => is(step, ROW));
    const mayBeOnCard = !row && !(name && near.some((step) => is(step, 'form')));
    const parts = [
        ...(row ? [row] : []),
        ...(TEXT_ROLES.has(role) ? [] : around.filter((step) => is(step, ANY_DIALOG))),
        ...(mayBeOnCard ? near.slice(0, 4).filter(isCard) : []),
    ];
    for (const part of is(element, 'html, body') ? [] : parts) {
        // Of several sections, only its own counts.
        const hasSections =
            !is(part, ANY_DIALOG) && safe(part).querySelectorAll(SECTION_HEADING).length > 1;
        const texts = hasSections
            ? [headingAbove(element, part)].filter(Boolean)
            : textsIn(part, element);
        if (!texts.length) continue;
        const subject = texts.slice(0, /\p{L}/u.test(texts[0]) ? 1 : 2).join(' ');
        if (subject.length > SHORTEST_SUBJECT && name.endsWith(subject)) return { subject };
        return { about: shorten(texts.join(' '), LONGEST_ABOUT), subject };
    }
    if (name || role === 'document') return {};
    return { about: shorten(headingAbove(element) || squash(document.title), LONGEST_ABOUT) };
}
