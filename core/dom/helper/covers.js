// Where a screenshot shows secrets. The core finds them in the text and paints over them in the
// picture, so the page is not touched, and cannot learn which of its words are a secret.

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/** Between two blocks. No secret and no address runs across it. */
const BLOCK_GAP = '\n|\n';

/** Whatever the core could take for a secret in an address has one of these. */
const MAY_HOLD_ADDRESS_SECRET = /[?#;&][\w.%$[\]-]+=|:\\?\/\\?\/[^\s/]*@|%3[adf]|[?#][\w.-]{20}/i;
const MOST_COVERS = 2000;

/**
 * What the core was given, and where each part of it starts.
 * @type {{node: Node, start: number}[]}
 */
let textParts = [];

/** @type {(() => Iterable<Box>)[]} */
let coverSources = [];

/** Every place where a secret has been seen since the picture was begun. @type {Set<string>} */
const coveredBoxes = new Set();

/** @param {Document | ShadowRoot} root @returns {string} */
function rawText(root) {
    let text = '';
    const nodes = document.createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
    for (let node; (node = nodes.nextNode()); ) {
        const shadow = node instanceof Element && shadowOf(node);
        if (shadow) text += rawText(shadow);
        else if (node instanceof Text) text += isScript(node.parentElement) ? '' : node.data;
        else if (node instanceof HTMLInputElement || node instanceof HTMLTextAreaElement)
            text += node.value && isDrawn(node) ? `${noteField(node)} ${node.value} ` : '';
    }
    return text;
}

/** @param {Element | null} element */
function isScript(element) {
    return element instanceof HTMLScriptElement || element instanceof HTMLStyleElement;
}

/**
 * All the text that could be drawn, or '' if none of it can be a secret.
 * @param {boolean} hasSecrets whether the core has learned any
 */
function drawnText(hasSecrets) {
    textParts = [];
    if (!hasSecrets && !MAY_HOLD_ADDRESS_SECRET.test(rawText(document))) return '';
    let text = '';
    /** @param {Node} node @param {string} words */
    const add = (node, words) => {
        textParts.push({ node, start: text.length });
        text += words;
    };
    /** @param {Element} element @param {number} depth */
    const read = (element, depth) => {
        const { display } = getComputedStyle(element);
        if (display === 'none' || depth > DEEPEST) return;
        const isField = FIELD_TAGS.has(safe(element).localName);
        const gap = isInline(display) && !isField && !is(element, 'br') ? '' : BLOCK_GAP;
        text += gap;
        if (isField && !noteField(element)) add(element, heldText(element, ''));
        for (const child of isField ? [] : drawnChildrenOf(element)) {
            if (child instanceof Element) read(child, depth + 1);
            else if (child instanceof Text) add(child, child.data);
        }
        text += gap;
    };
    if (document.documentElement) read(document.documentElement, 0);
    return text.toWellFormed().replaceAll('\0', ' ');
}

/** @param {number} start @param {number} end */
function coverStretch(start, end) {
    let index = textParts.findLastIndex((part) => part.start <= start);
    for (; index < textParts.length && textParts[index].start < end; index++) {
        const { node, start: offset } = textParts[index];
        if (node instanceof Element) coverSources.push(() => node.getClientRects());
        if (!(node instanceof Text)) continue;
        const range = new Range();
        range.setStart(node, Math.min(Math.max(start - offset, 0), node.length));
        range.setEnd(node, Math.min(end - offset, node.length));
        coverSources.push(() => range.getClientRects());
    }
}

function sampleCovers() {
    for (const source of coverSources) {
        for (const { x, y, width, height } of source()) {
            if (width && height)
                coveredBoxes.add(JSON.stringify([x, y, width, height, scrollX, scrollY]));
        }
    }
}

/** A picture that is larger than the viewport is taken with the page laid out anew. */
async function followCovers() {
    for (const followed = coverSources; followed === coverSources; await nextFrame())
        sampleCovers();
}

/**
 * Notes where these are, now and until the picture is taken. Gives all the boxes so far.
 * @param {[number, number][]} stretches of the last drawnText
 * @param {number[]} fieldIds those that are secret
 * @param {[number, Box[]][]} framed the boxes inside each frame element
 */
function coverSecrets(stretches, fieldIds, framed) {
    if (stretches.length > MOST_COVERS)
        coverSources.push(() => [document.documentElement.getBoundingClientRect()]);
    for (const [start, end] of stretches.slice(0, MOST_COVERS)) coverStretch(start, end);
    for (const field of fieldIds.map(elementOf)) {
        if (field && !is(field, 'input[type=password i]') && heldText(field, 'textbox'))
            coverSources.push(() => field.getClientRects());
    }
    for (const [id, boxes] of framed) {
        const owner = elementOf(id);
        if (owner) coverSources.push(() => boxes.map((box) => boxThroughFrame(owner, box)));
    }
    if (isCapturing && hasTimers) followCovers();
    return { boxes: takeCovers(!isCapturing) };
}

/** @param {boolean} isLast */
function takeCovers(isLast) {
    sampleCovers();
    const boxes = [...coveredBoxes].map((box) => {
        const [x, y, width, height, left, top] = JSON.parse(box);
        return { x, y, width, height, left, top };
    });
    if (isLast) {
        coverSources = [];
        coveredBoxes.clear();
    }
    return boxes;
}
