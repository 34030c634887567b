// Running text, with what keeps its meaning: gaps, struck and raised text, and CSS content.

/** Two texts that would read as one word or number if they were joined. */
const WOULD_JOIN = /[\p{L}\p{N}%:][\p{L}\p{N}\p{Sc}+−-]|[\p{N}.,][\p{N}.,\p{Sc}]/u;
const HAS_MEANING = /[\p{L}\p{N}\p{Sc}%+−✓✔✗✘★☆-]/u;
const ICON_FONT = /icon|symbols|awesome/i;

/** @param {Text} node @param {number} at */
function boxOfCharacter(node, at) {
    const range = new Range();
    range.setStart(node, at);
    range.setEnd(node, at + 1);
    return range.getBoundingClientRect();
}

/** @param {Text} first @param {Text} second */
function standApart(first, second) {
    if (!WOULD_JOIN.test(first.data.slice(-1) + second.data[0])) return false;
    const [a, b] = [boxOfCharacter(first, first.length - 1), boxOfCharacter(second, 0)];
    const gap = Math.max(b.left - a.right, a.left - b.right);
    const isSameLine = b.top < a.bottom && a.top < b.bottom;
    // A word may be broken over two lines, but not between two boxes.
    if (isSameLine) return gap > a.height / 8;
    return [first, second].some(({ parentElement }) => parentElement && standsAlone(parentElement));
}

/** @param {Element} element */
function standsAlone(element) {
    const { display, marginLeft, marginRight } = getComputedStyle(element);
    return display.startsWith('inline-') || marginLeft !== '0px' || marginRight !== '0px';
}

/** An icon font draws a word as one picture. @param {Text} node @param {Element} owner */
function isLigature(node, owner) {
    const word = node.data.trim();
    if (!/^[a-z][a-z\d_]+$/.test(word)) return false;
    const { fontFamily, fontSize } = getComputedStyle(owner);
    if (ICON_FONT.test(fontFamily) || /material-(icons|symbols)/.test(attribute(owner, 'class')))
        return true;
    const range = new Range();
    range.selectNode(node);
    return word.length > 5 && range.getBoundingClientRect().width < 1.3 * parseFloat(fontSize);
}

/**
 * "^" for raised text, "_" for lowered text, or "".
 * @param {Element} element @param {CSSStyleDeclaration} style
 */
function shiftOf(element, style) {
    const tag = safe(element).localName;
    const align = style.verticalAlign;
    let mark = tag === 'sup' || align === 'super' ? '^' : '';
    if (tag === 'sub' || align === 'sub') mark = '_';
    const isMoved = align !== 'baseline' ? align !== 'middle' : style.position === 'relative';
    if (!mark && !isMoved) return '';
    // A link, such as a footnote's, is apart already, and an icon has no text.
    const text = squash(safe(element).textContent);
    if (!text || is(element, ':any-link') || safe(element).querySelector('a')) return '';
    if (mark || text.length > 4) return mark;
    const size = parseFloat(getComputedStyle(parentOf(element) ?? element).fontSize);
    if (parseFloat(style.fontSize) > 0.85 * size) return '';
    const rise = /top$/.test(align) ? size : parseFloat(align) || -parseFloat(style.top);
    if (Math.abs(rise) > size / 8) return rise > 0 ? '^' : '_';
    return '';
}

/**
 * What a person reads of the element's ::before or ::after.
 * @param {Element} element @param {string} part
 */
function drawnContent(element, part) {
    const style = getComputedStyle(element, part);
    const { content } = style;
    if (content === 'none' || content === '""') return '';
    const text = stringsIn(content).replace(SPACE_LIKE, ' ');
    if (!HAS_MEANING.test(text) || ICON_FONT.test(style.fontFamily)) return '';
    const isHidden = style.display === 'none' || style.visibility !== 'visible';
    if (isHidden || style.opacity === '0' || isIllegible(style)) return '';
    if (isClippedAway(style, style.position) || style.height === '0px') return '';
    const isSetOff =
        style.display !== 'inline' || style.margin !== '0px' || style.padding !== '0px';
    return isSetOff ? ` ${text} ` : text;
}

/** The part of a walk that gathers text into nodes. */
class Flow {
    /** @type {PageNode[]} */ nodes = [];
    text = '';
    /** @type {Run[]} */ runs = [];
    /** What `text` ends with. @type {Text | null} */ lastText = null;
    inPre = false;

    /** Counts the gaps that were filled with a space, which a name of Chrome's does not have. */
    gaps = 0;

    /** @param {boolean} detailed whether plain text and images without a name get elements */
    constructor(detailed) {
        this.detailed = detailed;
    }

    /** @param {string} text */
    tidy(text) {
        if (!this.inPre) return text.replace(SPACE_LIKE, ' ');
        return text
            .replace(/\t/g, '    ')
            .replaceAll('\xa0', ' ')
            .replace(/\p{Cc}|\u200b/gu, '');
    }

    /** Makes a node of the text since the last one. */
    flush() {
        if (!this.text) return;
        const node = new PageNode('T', this.tidy(this.text));
        if (this.detailed)
            node.runs = this.runs.splice(0).map((run) => ({ ...run, text: this.tidy(run.text) }));
        if (this.inPre || node.text !== ' ' || this.nodes.at(-1) !== BREAK) this.nodes.push(node);
        this.text = '';
        this.lastText = null;
    }

    /** @param {PageNode} node @returns {number} its place */
    add(node) {
        this.flush();
        return this.nodes.push(node) - 1;
    }

    /** @param {PageNode[]} nodes */
    append(nodes) {
        for (const node of nodes) this.nodes.push(node);
    }

    lineBreak() {
        this.flush();
        if (this.nodes.at(-1) !== BREAK) this.nodes.push(BREAK);
    }

    /** @param {string} text @param {Element} owner */
    addWords(text, owner) {
        if (!text) return;
        this.text += text;
        this.lastText = null;
        if (this.detailed) this.runs.push({ owner, text });
    }

    /**
     * Without the marks, an old price would read like the new one.
     * @param {string} text @param {Element} owner
     */
    addStruck(text, owner) {
        const words = text.trim();
        const start = text.indexOf(words);
        this.addWords(text.slice(0, start), owner);
        if (!words) return this.addWords(text, owner);
        const goesOn = !this.detailed && this.text.endsWith('~~');
        if (goesOn) this.text = this.text.slice(0, -2);
        this.addWords(`${goesOn ? '' : '~~'}${words}~~${text.slice(start + words.length)}`, owner);
    }

    /** @param {Text} node @param {Element} owner @param {Look} look */
    addText(node, owner, look) {
        const { data } = node;
        if (!this.inPre && /\S/.test(data)) {
            if (look.mayBeIllegible && isIllegible(styleOf(owner), look.block)) return;
            if (look.isAriaHidden && isLigature(node, owner)) return;
            if (this.lastText && standApart(this.lastText, node)) {
                this.addWords(' ', owner);
                this.gaps++;
            }
        }
        const isOneLine =
            !data.includes('\n') ||
            (!this.inPre && styleOf(owner).whiteSpaceCollapse === 'collapse');
        const lines = isOneLine ? [data] : data.split('\n');
        for (let index = 0; index < lines.length; index++) {
            if (index && this.inPre) this.add(HARD_BREAK);
            else if (index) this.lineBreak();
            if (look.isStruck) this.addStruck(lines[index], owner);
            else this.addWords(lines[index], owner);
        }
        if (data && this.text && !look.isStruck) this.lastText = node;
    }
}
