// Walks the drawn tree into nodes, and decides what a person could act on.

const SKIPPED_TAGS = new Set(['noscript', 'title', 'desc', 'defs', 'symbol', 'style', 'script']);
const LEFT_OUT = `[hidden=until-found], ${CODE_TRIMMINGS}`;
const WORD_TAGS = new Set(['span', 'code', 'em', 'strong', 'b', 'i']);
const BUTTON_LIKE = 'button, input:is([type=submit i], [type=button i], [type=file i])';

/** Deeper than Chrome's parser nests, and within the script's stack. */
const DEEPEST = 1550;

class Walk extends NodeWriter {
    /** @type {Element[]} */ elements = [];
    /** @type {Element[]} */ fields = [];
    /** @type {ShadowRoot[]} */ roots = [];

    /** Those that seem to draw a closed shadow root. @type {Element[]} */
    hollow = [];
    depth = 0;
    drawn = 0;
    inControl = false;
    inListenedGrid = false;

    /** The nearest clickable around. @type {{element: Element, depth: number} | null} */
    pressable = null;

    /**
     * @param {Element | undefined} root set when only one element is wanted, and in full
     * @param {boolean} detailed @param {Scene} scene
     */
    constructor(root, detailed, scene) {
        super(root, detailed);
        this.scene = scene;
    }

    /** @param {Element} element @param {CSSStyleDeclaration} style @param {Look} look */
    children(element, style, look) {
        if (this.table.hasAriaRows) this.order ??= cellsInOrder(element);
        const nodes = otherChildrenOf(element) ?? this.order;
        const shadow = nodes && shadowOf(element);
        const hasText = look.visible && (this.inControl || !look.needsHover);
        if (shadow) this.roots.push(shadow);
        this.order = null;
        let index = 0;
        let node = nodes ? nodes[0] : safe(element).firstChild;
        if (!node && !shadow && look.visible && isHollow(element)) this.hollow.push(element);
        if (hasText && look.hasRareStyle) this.addContent(element, '::before');
        const hasCodeLines = nodes && this.inPre && is(element, CODE_LINES);
        while (node) {
            if (node instanceof Element && hasCodeLines) this.codeLine(node, look);
            else if (node instanceof Element) this.element(node, look);
            else if (hasText && node instanceof Text) this.addText(node, element, look);
            node = nodes ? nodes[++index] : safe(node).nextSibling;
        }
        if (hasText && look.hasRareStyle) this.addContent(element, '::after');
    }

    /** @param {Element} line @param {Look} outer */
    codeLine(line, outer) {
        const start = this.nodes.length;
        this.element(line, outer);
        const hasEnded = this.nodes.slice(start).some((n) => n === HARD_BREAK || isContent(n));
        if (!hasEnded && isDrawn(line)) this.add(HARD_BREAK);
    }

    /** @param {Element} element @param {CSSStyleDeclaration} style @param {Look} outer */
    word(element, style, outer) {
        this.depth++;
        this.children(element, style, outer);
        this.depth--;
    }

    /** A control's name has it already. @param {Element} element @param {string} part */
    addContent(element, part) {
        if (!this.inPre && (!this.inControl || this.pressable))
            this.addWords(drawnContent(element, part), element);
    }

    /** @param {Element} element @param {Look} outer its parent's */
    element(element, outer) {
        const view = safe(element);
        const tag = view.localName;
        if (SKIPPED_TAGS.has(tag)) return;
        const opaque = view.checkVisibility(VISIBLE_AND_OPAQUE);
        this.elements.push(element);
        this.drawn = mixDrawn(this.drawn, opaque, view.shadowRoot !== null);
        if (FIELD_TAGS.has(tag) || tag.includes('-')) this.fields.push(element);
        if (tag === 'area' && roleOf(element) && isDrawn(element))
            return this.addControl(element, 'link', []);
        const style = styleOf(element);
        const { display } = style;
        if (display === 'none' || (view.hasAttributes() && view.matches(LEFT_OUT))) return;
        if (this.depth >= DEEPEST) return this.addWords(visibleText(element), element);

        if (opaque && display === 'inline' && this.isPlainWord(element, tag, outer))
            return this.word(element, style, outer);

        const look = lookAt(element, style, display, opaque, outer, this.scene);
        if (tag === 'br' && this.inPre) this.add(HARD_BREAK);
        else if (look.block || tag === 'br') this.lineBreak();
        const mayShift = !look.block && look.hasRareStyle && !this.inPre;
        const shift = look.visible && mayShift ? shiftOf(element, style) : '';
        if (shift) this.addWords(`${shift}(`, element);
        this.depth++;
        if (!look.visible) this.unseen(element, style, look, outer);
        else if (FRAME_TAGS.has(tag)) this.add(frameNode(element));
        else if (!this.addFormula(element, look, outer)) this.visible(element, style, look);
        this.depth--;
        if (shift) this.addWords(')', element);
        if (look.block) this.lineBreak();
    }

    /**
     * Most elements of a long text are these, and look like their parent.
     * @param {Element} element @param {string} tag @param {Look} outer
     */
    isPlainWord(element, tag, outer) {
        const isUnstyled = !outer.isInShadow && this.scene.rarelyStyled?.has(element) === false;
        if (!isUnstyled || !WORD_TAGS.has(tag) || outer.isOutside || !outer.visible) return false;
        const hasOnlyClass = element.getAttributeNames().every((name) => name === 'class');
        return hasOnlyClass && !listened.has(element) && !shadowOf(element);
    }

    /** @param {Element} element @param {Look} look @param {Look} outer */
    addFormula(element, look, outer) {
        const isTypeset = look.isAriaHidden && !outer.isAriaHidden && formulaDrawnBy(element);
        const math = element instanceof MathMLElement ? element : isTypeset;
        if (math) this.addWords(formulaOf(math), element);
        return !!math;
    }

    /**
     * @param {Element} element @param {CSSStyleDeclaration} style @param {Look} look
     * @param {Look} outer
     */
    unseen(element, style, look, outer) {
        const keepsPlace =
            outer.visible && is(element, CELL) && this.open(element, roleOf(element));
        if (!FIELD_TAGS.has(safe(element).localName)) this.children(element, style, look);
        if (keepsPlace) this.add(END);
    }

    /** @param {Element} element @param {CSSStyleDeclaration} style @param {Look} look */
    visible(element, style, look) {
        const role = roleOf(element);
        const isMereText =
            look.isInert || (look.isAriaHidden && role !== 'dialog' && !is(element, TABBABLE));
        if (CONTROL_ROLES.has(role) && !isMereText) return this.control(element, role, style, look);
        if (element instanceof HTMLLabelElement && element.control && !look.isInert)
            return this.label(element, style, look);

        const { inPre, inLayoutTable } = this;
        const opening = this.open(element, role);
        if (element instanceof HTMLTableElement)
            this.inLayoutTable = role === '' || element.querySelector('table, h1, h2, h3') !== null;

        const skipping = look.block && look.hasRareStyle ? style.contentVisibility : '';
        if (skipping === 'auto') drawAhead(element);

        const handed = look.pointer && !look.underPointer && !this.inControl;
        if (skipping === 'hidden' || FIELD_TAGS.has(safe(element).localName)) this.order = null;
        else if (isMereText || opening?.kind === 'P') this.plain(element, style, look);
        else if (isGroup(element, role)) this.group(element, role, style, look);
        else if (role !== '' && this.isPartToShow(element, role))
            this.control(element, role, style, look);
        else if (handed || listened.has(element)) this.clickable(element, style, look, handed);
        else if (role === 'gridcell' && this.inListenedGrid && visibleText(element))
            this.clickable(element, style, look, false);
        else if (isItemToPress(element, look, this.pressable, this.depth))
            this.clickable(element, style, look, false);
        else if (MEDIA_ROLES.has(role)) this.media(element, role, style, look);
        else if (look.block && look.isPane && scrolls(element, style))
            this.group(element, 'scrollable', style, look);
        else {
            if (this.detailed && !this.inControl) this.addLabel(element, look);
            this.children(element, style, look);
        }

        if (opening) this.close(opening);
        this.inPre = inPre;
        this.inLayoutTable = inLayoutTable;
    }

    /** @param {Element} element @param {CSSStyleDeclaration} style @param {Look} look */
    plain(element, style, look) {
        if (this.inPre && !look.isInert && listened.has(element) && is(element, 'pre'))
            this.clickable(element, style, look, false);
        else this.children(element, style, look);
    }

    /**
     * A cell or a handle that is worked like a control.
     * @param {Element} element @param {string} role
     */
    isPartToShow(element, role) {
        if (!CELL_ROLES.has(role)) return role === 'separator' && is(element, FOCUSABLE_PART);
        const isShown =
            is(element, `${FOCUSABLE_PART}, ${SORTED}, [aria-selected=true]`) ||
            this.active.includes(element);
        if (isShown) shownRoles.set(element, role);
        return isShown;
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
     * Walks the children and takes their nodes back out.
     * @param {Element} element @param {CSSStyleDeclaration} style @param {Look} look
     * @param {boolean} inControl
     */
    inside(element, style, look, inControl) {
        this.flush();
        const { nodes: outside, inControl: wasInControl, gaps } = this;
        this.nodes = [];
        this.inControl = inControl;
        this.children(element, style, look);
        this.flush();
        const { nodes } = this;
        this.nodes = outside;
        this.inControl = wasInControl;
        this.innerHasGap = this.gaps > gaps;
        return nodes;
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
                inner.filter((node) => node.kind === 'R' || node.kind === 'I').length > 1 ||
                controls.length >= DELEGATE_CONTROLS ||
                textLength(inner) > DELEGATE_TEXT);
        const onlyWraps = controls.length > 0 && !hasOwnText && !wrapsClickable;
        const isWord = !look.block && !authoredLabel(element) && hasOwnText;
        const decorates = this.inControl && isWord && !hasListenedSibling(element);
        const holdsCode = !handed && inner.some((node) => node.kind === 'P');
        const isSpacer =
            !inner.some(isContent) &&
            ((!look.pointer && isMereArea(element)) || (!this.detailed && isGrip(element)));
        if (
            delegates ||
            onlyWraps ||
            decorates ||
            holdsCode ||
            isSpacer ||
            is(element, 'html, body')
        )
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
        const isControlDrawn = isDrawn(control);
        const hidden = !isControlDrawn && isNativeToggle(control);
        // The label is then all that a person has to click.
        if (!hidden && !isControlDrawn && is(control, BUTTON_LIKE))
            return this.clickable(label, style, look, true);
        const inner = this.inside(label, style, look, true);
        if (hidden) this.addControl(control, roleOf(control), []);
        // The control's name repeats the label, unless an ARIA attribute gives it another.
        const repeated =
            (hidden || isControlDrawn) &&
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
        const { inListenedGrid, table } = this;
        if (/table|grid/.test(role)) this.table = new TableCursor();
        this.inListenedGrid = role.endsWith('grid') && listened.has(element);
        this.lineBreak();
        this.children(element, style, look);
        this.flush();
        this.inListenedGrid = inListenedGrid;
        this.table = table;
        if (/table|grid/.test(role) && safe(element).querySelector('[aria-rowindex]'))
            this.append(rowsInOrder(this.nodes.splice(start + 1)));
        if (this.nodes.length <= start + 2) {
            this.nodes[start] = BREAK;
            // A menu that shows only an icon, or a map.
            const isPressable = look.pointer || listened.has(element) || is(element, '[tabindex]');
            if (isPressable && /menu|application/.test(role)) this.addControl(element, role, []);
            return;
        }
        const name = shownName(element, role);
        if (!name && !this.detailed && addsNothing(element, role, this.nodes, start))
            return void (this.nodes[start] = BREAK);
        this.nodes[start] = this.elementNode('G', element, role, name);
        const legend = role === 'group' ? this.nodes[start + 2] : BREAK;
        if (isText(legend) && legend.text.trim() === name && !this.detailed)
            this.nodes.splice(start + 2, 1);
        // Before the last line break, which the next one then finds.
        this.nodes.splice(this.nodes.at(-1) === BREAK ? -1 : this.nodes.length, 0, END);
    }

    /**
     * @param {Element} element @param {string} role @param {CSSStyleDeclaration} style
     * @param {Look} look
     */
    media(element, role, style, look) {
        if (this.inControl || look.needsHover) return;
        const name = shownName(element, role);
        const isWanted = name || role !== 'image' || (this.detailed && !is(element, '[alt=""]'));
        const isLayer = role === 'canvas' && !name && this.nodes.findLast(isContent)?.role === role;
        if (isWanted && !isLayer) this.add(this.elementNode('M', element, role, name));
        if (role === 'canvas' || element instanceof SVGElement) this.children(element, style, look);
    }
}

/** @param {Element} element @param {string} role */
function isGroup(element, role) {
    if (role === 'list') return countedShare(element) !== '';
    return GROUP_ROLES.has(role) && (role !== 'group' || is(element, NAMED_GROUP));
}

/**
 * Whether a group with no name would only say what its contents do.
 * @param {Element} element @param {string} role
 * @param {PageNode[]} nodes @param {number} start where its contents start among them
 */
function addsNothing(element, role, nodes, start) {
    if (role === 'main') return document.getElementsByTagName('main').length > 1;
    if (role !== 'form') return role === 'menubar' || role === 'tablist';
    const controls = nodes.slice(start).filter(isControl);
    const hasField = controls.some((node) => node.role !== 'button' && node.role !== 'link');
    return (controls.length < 2 || !hasField) && !safe(element).hasAttribute('toolname');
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
