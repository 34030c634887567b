// Walks the drawn tree into nodes, and decides what a person could act on.

const SKIPPED_TAGS = new Set(['noscript', 'title', 'desc', 'defs', 'symbol', 'style', 'script']);
const OUT_OF_REACH = '[aria-hidden=true i], [inert], [hidden=until-found]';
const BUTTON_LIKE = 'button, input:is([type=submit i], [type=button i], [type=file i])';

/** Deeper than Chrome's parser nests, and within the script's stack. */
const DEEPEST = 1550;

/** @typedef {{visible: boolean, pointer: boolean, block: boolean}} Look */

class Walk {
    /** @type {PageNode[]} */ nodes = [];
    /** @type {Element[]} */ elements = [];
    /** @type {Element[]} */ fields = [];
    /** @type {ShadowRoot[]} */ roots = [];
    focused = focusedElement();
    text = '';
    /** @type {Run[]} */ runs = [];
    depth = 0;
    inControl = false;
    inPre = false;
    inLayoutTable = false;
    inListenedGrid = false;

    /** The nearest clickable around. @type {{element: Element, depth: number} | null} */
    pressable = null;

    /**
     * @param {Element | undefined} root set when only one element is wanted, and in full
     * @param {boolean} detailed whether plain text and images without a name get elements
     */
    constructor(root, detailed) {
        this.root = root;
        this.detailed = detailed;
    }

    /** @param {string} text */
    tidy(text) {
        if (!this.inPre) return text.replace(SPACE_LIKE, ' ');
        return text.replace(/\t/g, '    ').replace(/\p{Cc}/gu, '');
    }

    /** Makes a node of the text since the last one. */
    flush() {
        if (!this.text) return;
        const node = new PageNode('T', this.tidy(this.text));
        if (this.detailed)
            node.runs = this.runs.splice(0).map((run) => ({ ...run, text: this.tidy(run.text) }));
        if (this.inPre || node.text !== ' ' || this.nodes.at(-1) !== BREAK) this.nodes.push(node);
        this.text = '';
    }

    /** @param {PageNode} node @returns {number} its place */
    add(node) {
        this.flush();
        return this.nodes.push(node) - 1;
    }

    lineBreak() {
        this.flush();
        if (this.nodes.at(-1) !== BREAK) this.nodes.push(BREAK);
    }

    /** @param {string} text @param {Element} owner */
    addWords(text, owner) {
        this.text += text;
        if (this.detailed && text) this.runs.push({ owner, text });
    }

    /** @param {string} text @param {Element} owner @param {CSSStyleDeclaration} style */
    addText(text, owner, style) {
        if (!text.includes('\n') || (!this.inPre && style.whiteSpaceCollapse === 'collapse'))
            return this.addWords(text, owner);
        text.split('\n').forEach((line, index) => {
            if (index && this.inPre) this.add(BREAK);
            else if (index) this.lineBreak();
            this.addWords(line, owner);
        });
    }

    /** @param {Element} element @param {CSSStyleDeclaration} style @param {Look} look */
    children(element, style, look) {
        const nodes = otherChildrenOf(element);
        const shadow = nodes && shadowOf(element);
        if (shadow) this.roots.push(shadow);
        let index = 0;
        let node = nodes ? nodes[0] : safe(element).firstChild;
        while (node) {
            if (node instanceof Element) this.element(node, look.pointer);
            else if (look.visible && node instanceof Text) this.addText(node.data, element, style);
            node = nodes ? nodes[++index] : safe(node).nextSibling;
        }
    }

    /**
     * @param {Element} element @param {boolean} underPointer whether its parent has a hand cursor
     */
    element(element, underPointer) {
        const view = safe(element);
        const tag = view.localName;
        if (SKIPPED_TAGS.has(tag)) return;
        this.elements.push(element);
        if (FIELD_TAGS.has(tag) || tag.includes('-')) this.fields.push(element);
        if (tag === 'area' && roleOf(element) && isDrawn(element))
            return this.addControl(element, 'link', []);
        const style = getComputedStyle(element);
        const { display } = style;
        if (display === 'none' || (view.hasAttributes() && view.matches(OUT_OF_REACH))) return;
        if (this.depth >= DEEPEST) return this.addWords(visibleText(element), element);

        const block = !isInline(display);
        const look = {
            visible: style.visibility === 'visible',
            pointer: HAND_CURSORS.has(style.cursor),
            block,
        };
        if (block || tag === 'br') this.lineBreak();
        // Without this, an old price would read like the new one.
        const strike =
            look.visible && !this.inControl && (tag === 'del' || tag === 's') ? '~~' : '';
        if (strike) this.addWords(strike, element);
        this.depth++;
        if (!look.visible) this.children(element, style, look);
        else if (FRAME_TAGS.has(tag)) this.add(frameNode(element));
        else this.visible(element, style, look, underPointer);
        this.depth--;
        if (strike) this.addWords(strike, element);
        if (block) this.lineBreak();
    }

    /**
     * @param {Element} element @param {CSSStyleDeclaration} style @param {Look} look
     * @param {boolean} underPointer
     */
    visible(element, style, look, underPointer) {
        const role = roleOf(element);
        if (CONTROL_ROLES.has(role)) return this.control(element, role, style, look);
        if (element instanceof HTMLLabelElement && element.control)
            return this.label(element, style, look);

        const opening = this.structure(element, role);
        const { inPre, inLayoutTable } = this;
        if (opening) this.add(opening);
        if (opening?.kind === 'P') this.inPre = true;
        if (element instanceof HTMLTableElement)
            this.inLayoutTable = role === '' || element.querySelector('table, h1, h2, h3') !== null;

        const skipping = look.block ? style.contentVisibility : '';
        if (skipping === 'auto') drawAhead(element);

        const handed = look.pointer && !underPointer && !this.inControl;
        const focusable = role !== '' && is(element, FOCUSABLE_PART);
        if (GROUP_ROLES.has(role)) this.group(element, role, style, look);
        else if (focusable) this.control(element, role, style, look);
        else if (handed || listened.has(element)) this.clickable(element, style, look, handed);
        else if (role === 'gridcell' && this.inListenedGrid && visibleText(element))
            this.clickable(element, style, look, false);
        else if (isItemToPress(element, look, this.pressable, this.depth))
            this.clickable(element, style, look, false);
        else if (MEDIA_ROLES.has(role)) this.media(element, role, style, look);
        else if (look.block && scrolls(element, style))
            this.group(element, 'scrollable', style, look);
        else if (skipping !== 'hidden') {
            if (this.detailed && !this.inControl) this.addLabel(element, look);
            this.children(element, style, look);
        }

        if (opening) this.add(END);
        this.inPre = inPre;
        this.inLayoutTable = inLayoutTable;
    }

    /**
     * Whether a labelled icon or region takes a click is unknown, but it can be found by name.
     * @param {Element} element @param {Look} look
     */
    addLabel(element, look) {
        const label = authoredLabel(element);
        if (label && (look.block || isLabelledIcon(element)))
            this.add(this.elementNode('M', element, 'clickable', shorten(label, LONGEST_NAME)));
    }

    /**
     * The node that opens a heading, list, row and so on.
     * @param {Element} element @param {string} role
     */
    structure(element, role) {
        if (role === 'heading')
            return openingNode('H', element, parseInt(attribute(element, 'aria-level')) || 2);
        if (role === 'row') return openingNode('R', element);
        if (CELL_ROLES.has(role)) return openingNode('C', element);
        if (role === 'list') return openingNode('L', element);
        if (role === 'listitem') return openingNode('I', element);
        const tag = safe(element).localName;
        switch (tag) {
            case 'ul':
                return openingNode('L', element);
            case 'ol': {
                const { start } = /** @type {HTMLOListElement} */ (element);
                return openingNode('L', element, Math.max(start, 1));
            }
            case 'li':
                return openingNode('I', element);
            case 'tr':
                return this.inLayoutTable ? null : openingNode('R', element);
            case 'td':
            case 'th':
                return this.inLayoutTable ? null : openingNode('C', element);
            case 'pre':
                return this.inPre ? null : openingNode('P', element);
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
        const node = new PageNode(kind, name, element);
        node.id = idOf(element);
        node.role = role;
        node.states = states.join(' ');
        node.attributes = attributesOf(element, role, name, element === this.root, this.detailed);
        if (text) node.attributes.push('text', text);
        else if (kind === 'E' && !name && hintOf(element))
            node.attributes.push('hint', hintOf(element));
        return node;
    }

    /**
     * Walks the children and takes their nodes back out.
     * @param {Element} element @param {CSSStyleDeclaration} style @param {Look} look
     * @param {boolean} inControl
     */
    inside(element, style, look, inControl) {
        this.flush();
        const { nodes: outside, inControl: wasInControl } = this;
        this.nodes = [];
        this.inControl = inControl;
        this.children(element, style, look);
        this.flush();
        const { nodes } = this;
        this.nodes = outside;
        this.inControl = wasInControl;
        return nodes;
    }

    /** @param {PageNode[]} nodes */
    append(nodes) {
        for (const node of nodes) this.nodes.push(node);
    }

    /**
     * Writes a control, and of what is inside it only that which its name does not already say.
     * @param {Element} element @param {string} role @param {PageNode[]} inner
     */
    addControl(element, role, inner) {
        const name = shownName(element, role);
        const nested = inner.findIndex(isControl);
        const own = nested < 0 ? inner : inner.slice(0, nested);
        const text = own
            .filter(isText)
            .map((node) => node.text)
            .join(' ')
            .trim();
        const isValue = TEXT_ROLES.has(role) || RANGE_ROLES.has(role);
        const said = isValue || text === name || comparable(name).includes(comparable(text));
        const brief = !said && text.length <= LONGEST_CLICKABLE_NAME;
        this.add(this.elementNode('E', element, role, name, brief ? squash(text) : ''));
        if (!said && !brief) this.append(inner);
        else if (nested >= 0)
            this.append(inner.filter((node, at) => !repeats(node, name, at < nested)));
    }

    /**
     * @param {Element} element @param {string} role @param {CSSStyleDeclaration} style
     * @param {Look} look
     */
    control(element, role, style, look) {
        const isField = FIELD_TAGS.has(safe(element).localName);
        this.addControl(element, role, isField ? [] : this.inside(element, style, look, true));
    }

    /**
     * @param {Element} element @param {CSSStyleDeclaration} style @param {Look} look
     * @param {boolean} handed
     */
    clickable(element, style, look, handed) {
        const { pressable } = this;
        const mayHoldItems =
            !is(element, 'html, body, li, tr, form') && (handed || !this.inControl);
        this.pressable = mayHoldItems ? { element, depth: this.depth } : null;
        let inner = this.inside(element, style, look, handed || this.inControl);
        this.pressable = pressable;
        const controls = inner.filter(isControl);
        const names = controls.slice(0, DELEGATE_CONTROLS).map((node) => node.text);
        /** @param {string} text */
        const isOwn = (text) =>
            !controls.length || (/[\p{L}\d]/u.test(text) && !names.includes(text));
        const texts = inner.filter(isText).map((node) => node.text.trim());
        const hasOwnText = texts.some((text) => text && isOwn(text));
        const holdsDialog = inner.some((node) => node.role.endsWith('dialog'));
        const wrapsClickable =
            !hasOwnText &&
            controls.length === 1 &&
            controls[0].role === 'clickable' &&
            (!names[0] || names[0] === shownName(element, 'clickable'));
        const delegates =
            !handed &&
            (holdsDialog ||
                inner.filter((node) => node.kind === 'R').length > 1 ||
                controls.length >= DELEGATE_CONTROLS ||
                textLength(inner) > DELEGATE_TEXT);
        const onlyWraps = controls.length > 0 && !hasOwnText && !wrapsClickable;
        const isWord = !look.block && !authoredLabel(element) && hasOwnText;
        const decorates = this.inControl && isWord && !hasListenedSibling(element);
        if (delegates || onlyWraps || decorates || is(element, 'html, body'))
            return this.append(inner);
        if (wrapsClickable) inner = [];
        this.addControl(
            element,
            'clickable',
            inner.filter((node) => node.kind !== 'M'),
        );
    }

    /** @param {HTMLLabelElement} label @param {CSSStyleDeclaration} style @param {Look} look */
    label(label, style, look) {
        const control = /** @type {HTMLElement} */ (label.control);
        const hidden = isHiddenToggle(control);
        // The label is then all that a person has to click.
        if (!hidden && !isDrawn(control) && is(control, BUTTON_LIKE))
            return this.clickable(label, style, look, true);
        const inner = this.inside(label, style, look, true);
        if (hidden) this.addControl(control, roleOf(control), []);
        // The control's name repeats the label, unless an ARIA attribute gives it another.
        const repeated =
            (hidden || isDrawn(control)) &&
            !is(control, '[aria-label], [aria-labelledby], [aria-hidden=true]');
        const onlyThat =
            inner.filter(isControl).length <= (label.contains(control) && !hidden ? 1 : 0);
        this.append(
            repeated && onlyThat && textLength(inner) < LONGEST_NAME
                ? inner.filter((node) => !isText(node))
                : inner,
        );
    }

    /**
     * @param {Element} element @param {string} role @param {CSSStyleDeclaration} style
     * @param {Look} look
     */
    group(element, role, style, look) {
        const start = this.add(END);
        const { inListenedGrid } = this;
        this.inListenedGrid = role.endsWith('grid') && listened.has(element);
        this.lineBreak();
        this.children(element, style, look);
        this.flush();
        this.inListenedGrid = inListenedGrid;
        if (this.nodes.length <= start + 2) {
            this.nodes[start] = BREAK;
            // A menu that shows only an icon, or a map.
            const isPressable = look.pointer || listened.has(element) || is(element, '[tabindex]');
            if (isPressable && /menu|application/.test(role)) this.addControl(element, role, []);
            return;
        }
        this.nodes[start] = this.elementNode('G', element, role, shownName(element, role));
        // Before the last line break, which the next one then finds.
        this.nodes.splice(this.nodes.at(-1) === BREAK ? -1 : this.nodes.length, 0, END);
    }

    /**
     * @param {Element} element @param {string} role @param {CSSStyleDeclaration} style
     * @param {Look} look
     */
    media(element, role, style, look) {
        if (this.inControl) return;
        const name = shownName(element, role);
        const isWanted = name || role !== 'image' || (this.detailed && !is(element, '[alt=""]'));
        if (isWanted) this.add(this.elementNode('M', element, role, name));
        if (role === 'canvas' || element instanceof SVGElement) this.children(element, style, look);
    }
}

/** @param {string} kind @param {Element} element @param {number} level */
function openingNode(kind, element, level = 0) {
    const node = new PageNode(kind, '', element);
    node.level = level;
    return node;
}

/** @param {Element} element */
function frameNode(element) {
    const node = new PageNode('F', '', element);
    node.id = idOf(element);
    node.role = 'frame';
    return node;
}

/**
 * Content that Chrome skips while it is off screen has no roles or names. An animation turns the
 * skipping off without a change to the DOM.
 * @param {Element} element
 */
function drawAhead(element) {
    safe(element).animate({ contentVisibility: ['visible', 'visible'] }, { fill: 'forwards' });
}

/** @param {Element} element @param {CSSStyleDeclaration} style */
function scrolls(element, style) {
    if (!/auto|scroll/.test(style.overflow) || is(element, 'html, body, pre')) return false;
    const view = safe(element);
    return view.scrollHeight > view.clientHeight + 1 || view.scrollWidth > view.clientWidth + 1;
}
