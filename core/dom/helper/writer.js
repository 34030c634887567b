// Making nodes of the elements that a walk has decided to show.

class NodeWriter extends Flow {
    focused = focusedElement();

    /** Each is explained once, since it may stand by every item. @type {Set<string>} */
    explainedSigns = new Set();
    active = inAllRoots('[aria-activedescendant]').map((e) => safe(e).ariaActiveDescendantElement);
    inLayoutTable = false;
    innerHasGap = false;
    table = new TableCursor();
    /** @type {Set<string>} */ optionLists = new Set();

    /** The name of the last control, or else the text beside it. @type {string | undefined} */
    lastCaption = undefined;

    /** The next element's children, if they are drawn in another order. @type {Node[] | null} */
    order = null;

    /** @param {Element | undefined} root @param {boolean} detailed */
    constructor(root, detailed) {
        super(detailed);
        this.root = root;
    }

    /**
     * Opens a heading, list, row and so on, if the element is one.
     * @param {Element} element @param {string} role
     */
    open(element, role) {
        const opening = this.structure(element, role);
        if (opening?.kind === 'C') this.fillPlacesBefore(element);
        if (opening?.kind === 'R') this.enterRow(element, role);
        if (opening?.kind === 'P' && is(element, CODE_LINES)) {
            this.order = linesInOrder(element);
            if (drawnShare(element, 'code')) this.add(this.elementNode('M', element, 'code', ''));
        }
        if (opening) this.add(opening);
        if (opening?.kind === 'P') this.inPre = true;
        if (opening?.kind === 'C' && this.table.marker) {
            this.add(this.table.marker);
            this.table.marker = null;
        }
        if (opening?.kind === 'C' && role && !is(element, FOCUSABLE_PART))
            this.addWords(meaningOfTextlessCell(element), element);
        return opening;
    }

    /** @param {PageNode} opening */
    close(opening) {
        this.add(END);
        const start = opening.kind === 'P' ? this.nodes.lastIndexOf(opening) : -1;
        if (start >= 0 && !this.nodes.slice(start).some(isContent)) this.nodes.length = start;
    }

    /** @param {Element} row @param {string} role */
    enterRow(row, role) {
        this.table.enterRow(row);
        if (!safe(row).hasAttributes()) return;
        if (role) this.table.hasAriaRows = true;
        const hasState =
            is(row, ROW_WITH_STATE) || row === this.focused || this.active.includes(row);
        this.table.marker = hasState
            ? this.elementNode('M', row, 'row', shownName(row, 'row'))
            : null;
    }

    /** @param {Element} cell */
    fillPlacesBefore(cell) {
        for (const mark of this.table.enterCell(cell)) {
            this.add(openingNode('C', cell));
            this.addWords(mark, cell);
            this.add(END);
        }
    }

    /**
     * The node that opens a heading, list, row and so on.
     * @param {Element} element @param {string} role
     */
    structure(element, role) {
        if (role === 'heading')
            return openingNode('H', element, parseInt(attribute(element, 'aria-level')) || 2);
        if (role === 'row') return rowNode(element);
        if (CELL_ROLES.has(role)) return isInsideCell(element) ? null : openingNode('C', element);
        if (role === 'list') return openingNode('L', element);
        if (role === 'listitem') return openingNode('I', element);
        const tag = safe(element).localName;
        switch (tag) {
            case 'ul':
                return openingNode('L', element);
            case 'ol':
                return openingNode('L', element, firstNumberOf(element));
            case 'li':
                return openingNode('I', element);
            case 'tr':
                return this.inLayoutTable ? null : rowNode(element);
            case 'td':
            case 'th':
                return this.inLayoutTable ? null : openingNode('C', element);
            case 'pre':
                return this.inPre ? null : openingNode('P', element);
            case 'div':
                return is(element, CODE_LINES) ? openingNode('P', element) : null;
            default:
                return tag.length === 2 && /^h[1-6]$/.test(tag)
                    ? openingNode('H', element, Number(tag[1]))
                    : null;
        }
    }

    /**
     * @param {string} kind @param {Element} element @param {string} role
     * @param {string} name
     * @param {string} text what a control shows beside its name
     */
    elementNode(kind, element, role, name, text = '') {
        if (kind !== 'E' || role === 'clickable') shownRoles.set(element, role);
        const states = statesOf(element, role);
        if (element === this.focused) states.push('focused');
        if (this.active.includes(element)) states.push('active');
        const node = new PageNode(kind, name, element);
        node.id = idOf(element);
        node.role = role;
        node.states = states.join(' ');
        node.attributes = attributesOf(element, role, name, element === this.root, this.detailed);
        const isSelect = element instanceof HTMLSelectElement;
        const options = isSelect && optionList(element, element === this.root, this.optionLists);
        if (options) node.attributes.push('options', options);
        addWidgetAttributes(node, element, states);
        const clues = kind === 'E' && !text ? cluesTo(element, role, name) : {};
        if (text) node.attributes.push('text', text);
        // The icons of a row are all beside one text, which has just been written.
        const isRepeat = !this.detailed && clues.hint && clues.beside === this.lastCaption;
        if (clues.beside && !isRepeat) node.attributes.push('beside', clues.beside);
        if (kind === 'E') this.lastCaption = name || clues.beside;
        if (clues.hint && !(name && this.explainedSigns.has(name + clues.hint))) {
            node.attributes.push('hint', clues.hint);
            if (name) this.explainedSigns.add(name + clues.hint);
        }
        return node;
    }

    /**
     * Writes a control, and of what is inside it only that which its name does not already say.
     * @param {Element} element @param {string} role @param {PageNode[]} inner
     */
    addControl(element, role, inner) {
        const name = shownName(element, role);
        if (!inner.length) return void this.add(this.elementNode('E', element, role, name));
        const nested = inner.findIndex(isControl);
        const own = nested < 0 ? inner : inner.slice(0, nested);
        const text = own
            .filter(isText)
            .map((node) => node.text)
            .join(' ')
            .trim();
        const isValue = TEXT_ROLES.has(role) || RANGE_ROLES.has(role);
        const isInName = this.innerHasGap
            ? name.includes(squash(text))
            : comparable(name).includes(comparable(text));
        const said = isValue || text === name || isInName || (name && !/[\p{L}\p{N}]/u.test(text));
        const isTwin = /** @param {PageNode} node */ (node) => isMereInside(node, role, name, text);
        if (nested >= 0) inner = inner.map((node) => (isTwin(node) ? BREAK : node));
        const brief = !said && text.length <= LONGEST_CLICKABLE_NAME;
        const onlyHolds = CELL_ROLES.has(role) && !text && inner.some(isControl);
        if (onlyHolds && element !== this.focused && !is(element, `${ANY_STATE}, ${SORTED}`))
            return this.append(inner);
        this.add(this.elementNode('E', element, role, name, brief ? squash(text) : ''));
        // A row of several texts is found by each of them.
        const isOfParts = this.detailed && !this.root && role === 'clickable' && nested < 0;
        if ((!said && !brief) || (isOfParts && partsOf(own) > 1)) this.append(inner);
        else if (nested >= 0 && inner.some(isControl))
            this.append(inner.filter((node, at) => !repeats(node, name, at < nested)));
    }
}

/** How many elements hold the text of a detailed walk's nodes. @param {PageNode[]} nodes */
function partsOf(nodes) {
    return nodes.flatMap((node) => node.runs ?? []).filter((run) => run.text.trim()).length;
}

/** 0 if no number is drawn, as a marker or by a counter. @param {Element} list */
function firstNumberOf(list) {
    const item = safe(list).firstElementChild;
    const isBare =
        item &&
        getComputedStyle(item).listStyleType === 'none' &&
        !getComputedStyle(item, '::before').content.includes('counter');
    return isBare ? 0 : Math.max(/** @type {HTMLOListElement} */ (list).start, 1);
}

/** @param {Element} row */
function rowNode(row) {
    const last = safe(row).lastElementChild;
    const isHeader = last && is(last, 'th, thead td, [role=columnheader]');
    return openingNode('R', row, isHeader ? 1 : 0);
}

/** @param {string} kind @param {Element} element @param {number} level */
function openingNode(kind, element, level = 0) {
    const node = new PageNode(kind, '', element);
    node.level = level;
    return node;
}
