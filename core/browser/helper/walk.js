// Walks the drawn tree into records, and decides what a person could act on.

const SKIPPED_TAGS = new Set(['noscript', 'title', 'desc', 'defs', 'symbol', 'style', 'script']);
const FRAME_TAGS = new Set(['iframe', 'frame', 'object', 'embed']);
const FIELD_TAGS = new Set(['input', 'textarea', 'select']);
const MEDIA_ROLES = new Set(['image', 'video', 'audio', 'canvas', 'progressbar', 'meter']);
const CELL_ROLES = new Set(['cell', 'gridcell', 'columnheader', 'rowheader']);
const GROUP_ROLES = new Set(
    `dialog alertdialog alert table grid treegrid tree menu menubar tablist radiogroup form
    navigation main search`.split(/\s+/),
);

const OUT_OF_REACH = '[aria-hidden=true i], [inert], [hidden=until-found]';
const BUTTON_LIKE = 'button, input:is([type=submit i], [type=button i], [type=file i])';
const FOCUSABLE_PART = '[tabindex]:is([role=gridcell], [role=separator])';

/** The role last given to each group and medium, which depends on more than the element. */
/** @type {WeakMap<Element, string>} */
const shownRoles = new WeakMap();

/** Deeper than Chrome's parser nests, and within the script's stack. */
const DEEPEST = 2000;

/** With more than this inside it, an element's listener is taken to serve its descendants. */
const DELEGATE_CONTROLS = 3;
const DELEGATE_TEXT = 300;

class Walk {
    /** @type {string[]} */ records = [];
    /** @type {Element[]} */ elements = [];
    /** @type {Element[]} */ fields = [];
    /** @type {ShadowRoot[]} */ roots = [];
    focused = focusedElement();
    text = '';
    depth = 0;
    inControl = false;
    inPre = false;
    inLayoutTable = false;

    /** @param {Element | undefined} root set when only one element is wanted, and in full */
    constructor(root) {
        this.root = root;
    }

    flush() {
        if (!this.text) return;
        if (this.inPre) {
            const lines = this.text.split('\n').map((line) => line.replace(/\t/g, '    '));
            lines.forEach((line, index) => {
                if (index) this.records.push('B');
                this.records.push(`V${line.replace(/\p{Cc}/gu, '')}`);
            });
        } else {
            const text = this.text.replace(SPACE_LIKE, ' ');
            if (text !== ' ' || this.records.at(-1) !== 'B') this.records.push(`T${text}`);
        }
        this.text = '';
    }

    /** @param {string} record @returns {number} its place */
    add(record) {
        this.flush();
        return this.records.push(record) - 1;
    }

    lineBreak() {
        this.flush();
        if (this.records.at(-1) !== 'B') this.records.push('B');
    }

    /** @param {string} text @param {CSSStyleDeclaration} style */
    addText(text, style) {
        if (this.inPre || !text.includes('\n') || style.whiteSpaceCollapse === 'collapse') {
            this.text += text;
            return;
        }
        text.split('\n').forEach((line, index) => {
            if (index) this.lineBreak();
            this.text += line;
        });
    }

    /** @param {Element} element @returns {Node[] | null} null when they are its own children */
    drawnChildren(element) {
        const shadow = shadowOf(element);
        if (shadow) {
            this.roots.push(shadow);
            return [...shadow.childNodes];
        }
        if (element instanceof HTMLSlotElement && element.assignedNodes().length)
            return element.assignedNodes();
        if (element instanceof HTMLDetailsElement && !element.open)
            return [...element.children].filter((child) => is(child, 'summary')).slice(0, 1);
        return null;
    }

    /** @param {Element} element @param {CSSStyleDeclaration} style @param {Look} look */
    children(element, style, look) {
        const nodes = this.drawnChildren(element);
        let index = 0;
        let node = nodes ? nodes[0] : safe(element).firstChild;
        while (node) {
            if (node instanceof Element) this.element(node, look.pointer);
            else if (look.visible && node instanceof Text) this.addText(node.data, style);
            node = nodes ? nodes[++index] : safe(node).nextSibling;
        }
    }

    /**
     * @typedef {{visible: boolean, pointer: boolean, block: boolean}} Look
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
        if (this.depth >= DEEPEST) {
            this.text += visibleText(element);
            return;
        }

        const block = !display.startsWith('inline') && display !== 'contents';
        const look = {
            visible: style.visibility === 'visible',
            pointer: style.cursor === 'pointer',
            block,
        };
        if (block || tag === 'br') this.lineBreak();
        // Without this, an old price would read like the new one.
        const strike =
            look.visible && !this.inControl && (tag === 'del' || tag === 's') ? '~~' : '';
        this.text += strike;
        this.depth++;
        if (!look.visible) this.children(element, style, look);
        else if (FRAME_TAGS.has(tag)) this.add(`F${idOf(element)}`);
        else this.visible(element, style, look, underPointer);
        this.depth--;
        this.text += strike;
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

        const marker = this.structure(element, role);
        const { inPre, inLayoutTable } = this;
        if (marker) this.add(marker);
        if (marker === 'P') this.inPre = true;
        if (element instanceof HTMLTableElement)
            this.inLayoutTable = role === '' || element.querySelector('table, h1, h2, h3') !== null;

        const skipping = look.block ? style.contentVisibility : '';
        if (skipping === 'auto') drawAhead(element);

        const handed = look.pointer && !underPointer && !this.inControl;
        const focusable = role !== '' && is(element, FOCUSABLE_PART);
        if (GROUP_ROLES.has(role)) this.group(element, role, style, look);
        else if (focusable) this.control(element, role, style, look);
        else if (handed || listened.has(element)) this.clickable(element, style, look, handed);
        else if (MEDIA_ROLES.has(role)) this.media(element, role, style, look);
        else if (look.block && scrolls(element, style))
            this.group(element, 'scrollable', style, look);
        else if (skipping !== 'hidden') this.children(element, style, look);

        if (marker) this.add('X');
        this.inPre = inPre;
        this.inLayoutTable = inLayoutTable;
    }

    /**
     * The record that opens a heading, list, row and so on.
     * @param {Element} element @param {string} role
     */
    structure(element, role) {
        if (role === 'heading') return `H${parseInt(attribute(element, 'aria-level')) || 2}`;
        if (role === 'row') return 'R';
        if (CELL_ROLES.has(role)) return 'C';
        if (role === 'list' || role === 'listitem') return role === 'list' ? 'L0' : 'I';
        const tag = safe(element).localName;
        switch (tag) {
            case 'ul':
                return 'L0';
            case 'ol':
                return `L${Math.max(/** @type {HTMLOListElement} */ (element).start, 1)}`;
            case 'li':
                return 'I';
            case 'tr':
                return this.inLayoutTable ? '' : 'R';
            case 'td':
            case 'th':
                return this.inLayoutTable ? '' : 'C';
            case 'pre':
                return this.inPre ? '' : 'P';
            default:
                return tag.length === 2 && /^h[1-6]$/.test(tag) ? `H${tag[1]}` : '';
        }
    }

    /**
     * @param {string} kind @param {Element} element @param {string} role @param {string} name
     * @param {string[]} extra
     */
    record(kind, element, role, name, extra = []) {
        if (kind !== 'E' || role === 'clickable') shownRoles.set(element, role);
        const states = statesOf(element, role);
        if (element === this.focused) states.push('focused');
        const pairs = attributesOf(element, role, name, element === this.root);
        if (kind === 'E' && !name && !extra.length && hintOf(element))
            pairs.push('hint', hintOf(element));
        return [kind + idOf(element), role, name, states.join(' '), ...pairs, ...extra].join('\t');
    }

    /** Walks the children and takes their records back out.
     * @param {Element} element @param {CSSStyleDeclaration} style @param {Look} look
     * @param {boolean} inControl */
    inside(element, style, look, inControl) {
        this.flush();
        const start = this.records.push('');
        const outer = this.inControl;
        this.inControl = inControl;
        this.children(element, style, look);
        this.flush();
        this.inControl = outer;
        const records = this.records.splice(start);
        this.records.pop();
        return records;
    }

    /** @param {string[]} records */
    append(records) {
        for (const record of records) this.records.push(record);
    }

    /**
     * Writes a control, and of what is inside it only that which its name does not already say.
     * @param {Element} element @param {string} role @param {string[]} inner
     */
    addControl(element, role, inner) {
        const name = nameOf(element, role);
        const nested = inner.findIndex(isElement);
        const own = nested < 0 ? inner : inner.slice(0, nested);
        const text = own
            .filter(isText)
            .map((record) => record.slice(1))
            .join(' ')
            .trim();
        const isValue = TEXT_ROLES.has(role) || RANGE_ROLES.has(role);
        const said = isValue || text === name || comparable(name).includes(comparable(text));
        const brief = !said && text.length <= LONGEST_CLICKABLE_NAME;
        this.add(this.record('E', element, role, name, brief ? ['text', squash(text)] : []));
        if (!said && !brief) this.append(inner);
        else if (nested >= 0)
            this.append(inner.filter((record, at) => !repeats(record, name, at < nested)));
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
        let inner = this.inside(element, style, look, handed || this.inControl);
        const controls = inner.filter(isElement);
        const names = controls.slice(0, DELEGATE_CONTROLS).map((record) => fieldOf(record, 2));
        /** @param {string} text */
        const isOwn = (text) =>
            !controls.length || (/[\p{L}\d]/u.test(text) && !names.includes(text));
        const texts = inner.filter(isText).map((record) => record.slice(1).trim());
        const hasOwnText = texts.some((text) => text && isOwn(text));
        const holdsDialog = inner.some(
            (record) => record[0] === 'G' && /dialog$/.test(fieldOf(record, 1)),
        );
        const wrapsClickable =
            !hasOwnText && controls.length === 1 && fieldOf(controls[0], 1) === 'clickable';
        const delegates =
            !handed &&
            (holdsDialog ||
                controls.length >= DELEGATE_CONTROLS ||
                textLength(inner) > DELEGATE_TEXT);
        const onlyWraps = controls.length > 0 && !hasOwnText && !wrapsClickable;
        const decorates = this.inControl && !look.block && !authoredLabel(element) && hasOwnText;
        if (delegates || onlyWraps || decorates || is(element, 'html, body'))
            return this.append(inner);
        if (wrapsClickable) inner = [];
        this.addControl(
            element,
            'clickable',
            inner.filter((record) => record[0] !== 'M'),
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
            inner.filter(isElement).length <= (label.contains(control) && !hidden ? 1 : 0);
        this.append(
            repeated && onlyThat && textLength(inner) < LONGEST_NAME
                ? inner.filter((r) => !isText(r))
                : inner,
        );
    }

    /**
     * @param {Element} element @param {string} role @param {CSSStyleDeclaration} style
     * @param {Look} look
     */
    group(element, role, style, look) {
        const start = this.add('');
        this.lineBreak();
        this.children(element, style, look);
        this.flush();
        const empty = this.records.length <= start + 2;
        this.records[start] = empty
            ? 'B'
            : this.record('G', element, role, groupName(element, role));
    }

    /**
     * @param {Element} element @param {string} role @param {CSSStyleDeclaration} style
     * @param {Look} look
     */
    media(element, role, style, look) {
        if (this.inControl) return;
        const name = mediaName(element, role);
        if (name || role !== 'image') this.add(this.record('M', element, role, name));
        if (role === 'canvas' || element instanceof SVGElement) this.children(element, style, look);
    }
}

/**
 * Content that Chrome skips while it is off screen has no roles or names. An animation turns the
 * skipping off without a change to the DOM.
 * @param {Element} element
 */
function drawAhead(element) {
    safe(element).animate({ contentVisibility: ['visible', 'visible'] }, { fill: 'forwards' });
}

/** @param {Element} element @param {string} role */
function groupName(element, role) {
    const named = role !== 'scrollable' && is(element, '[aria-label], [aria-labelledby], [title]');
    return named ? nameOf(element, role) : '';
}

/** @param {Element} element @param {string} role */
function mediaName(element, role) {
    return role === 'image' || RANGE_ROLES.has(role)
        ? nameOf(element, role)
        : authoredLabel(element);
}

/** @param {Element} element @param {CSSStyleDeclaration} style */
function scrolls(element, style) {
    if (!/auto|scroll/.test(style.overflow) || is(element, 'html, body, pre')) return false;
    const view = safe(element);
    return view.scrollHeight > view.clientHeight + 1 || view.scrollWidth > view.clientWidth + 1;
}
