// Which elements the page's style rules could give some style, found without asking each element.

const USER_STATE = /:not\(:hover\)|(?<!\\):(hover|focus(-within|-visible)?)\b/g;
const PSEUDO_ELEMENT = /::(before|after)/g;

const PLACING = [
    'position',
    'overflow-x',
    'overflow-y',
    'overflow',
    'cursor',
    'content-visibility',
];
const RARE_BY_DEFAULT = `[style], [aria-hidden], [inert], [popover], s, del, strike, sup, sub,
    dialog`;

/** With fewer elements or more selectors, it is quicker to ask each element. */
const MANY_ELEMENTS = 800;
const MANY_SELECTORS = 250;

/** The selectors of one sheet's rules. */
class SheetSelectors {
    /** Those that change opacity under the pointer, without that condition. @type {string[]} */
    hover = [];

    /**
     * Those that could add, strike, shift or blank out text, or place or clip a box.
     * @type {string[]}
     */
    rare = [];

    /** Each list that was read, with its length then. @type {[CSSRuleList, number][]} */
    lists = [];
    isWhole = true;

    /** @param {CSSStyleSheet} sheet @param {string} text what textOfSheet gave, or "" */
    constructor(sheet, text) {
        this.text = text;
        this.addSheet(sheet);
    }

    /** @param {CSSStyleSheet | null} sheet */
    addSheet(sheet) {
        try {
            this.isWhole &&= sheet !== null;
            if (sheet) this.addRules(sheet.cssRules, '*');
        } catch {
            // A sheet of another origin cannot be read, and may have any rule.
            this.hover.push('*');
            this.rare.push('*');
        }
    }

    /** @param {CSSRuleList} rules @param {string} outer the selector of the rule around them */
    addRules(rules, outer) {
        this.lists.push([rules, rules.length]);
        for (const rule of /** @type {Iterable<CSSStyleRule>} */ (rules)) {
            const { style, cssRules } = rule;
            const [isRare, fades] = [style && hasRareStyle(style), style?.opacity];
            if (rule instanceof CSSImportRule) this.addSheet(rule.styleSheet);
            if (!isRare && !fades && !cssRules?.length) continue;
            if (rule instanceof CSSKeyframesRule) continue;
            const selector =
                rule.selectorText?.replace(/(?<!\\)&|:scope/g, () => `:is(${outer})`) ?? outer;
            const general = fades ? selector.replace(USER_STATE, ':is(*)') : selector;
            if (general !== selector) this.hover.push(general);
            if (isRare) this.rare.push(selector.replace(PSEUDO_ELEMENT, ':is(*)'));
            if (cssRules?.length) this.addRules(cssRules, selector);
        }
    }

    isCurrent() {
        return this.isWhole && this.lists.every(([rules, length]) => rules.length === length);
    }
}

/** @param {CSSStyleDeclaration} style */
function hasRareStyle(style) {
    const { content, verticalAlign, color } = style;
    return (
        (content !== '' && (content.includes('(') || HAS_MEANING.test(stringsIn(content)))) ||
        (verticalAlign !== '' && verticalAlign !== 'middle' && verticalAlign !== 'baseline') ||
        (color !== '' && (color === 'transparent' || isTransparent(color))) ||
        /through|var/.test(style.textDecorationLine || style.textDecoration) ||
        parseFloat(style.fontSize) === 0 ||
        style.textIndent.startsWith('-') ||
        PLACING.some((name) => style.getPropertyValue(name) !== '')
    );
}

/** @param {Document | ShadowRoot} root */
function sheetsOf(root) {
    return [...root.styleSheets, ...root.adoptedStyleSheets];
}

/**
 * With those that it imports. A sheet that cannot be read may have any number.
 * @param {CSSStyleSheet | null} sheet @returns {number}
 */
function ruleCountOf(sheet) {
    try {
        const { cssRules } = /** @type {CSSStyleSheet} */ (sheet);
        let count = cssRules.length;
        for (const rule of cssRules) {
            if (rule instanceof CSSImportRule) count += ruleCountOf(rule.styleSheet);
            else if (!(rule instanceof CSSLayerStatementRule)) break;
        }
        return count;
    } catch {
        return Infinity;
    }
}

/** @param {CSSStyleSheet | null} sheet @returns {string} */
function textOfSheet(sheet) {
    try {
        return Array.from(sheet?.cssRules ?? [], (rule) =>
            rule instanceof CSSImportRule ? textOfSheet(rule.styleSheet) : rule.cssText,
        ).join('');
    } catch {
        return '';
    }
}

/** @type {WeakMap<CSSStyleSheet, SheetSelectors>} */
const selectorsOfSheet = new WeakMap();

/** Once this is so, no time is spent on looking for edits in the sheets. */
let hasTooManySelectors = false;

/** @param {Document | ShadowRoot} root @param {'hover' | 'rare'} kind */
function selectorsIn(root, kind) {
    return sheetsOf(root).flatMap((sheet) => {
        // Only the text tells of an edit in place. 'hover' is asked for too often to pay for that.
        const text = kind === 'rare' ? textOfSheet(sheet) : '';
        let selectors = selectorsOfSheet.get(sheet);
        if (!selectors?.isCurrent() || (text && text !== selectors.text))
            selectorsOfSheet.set(sheet, (selectors = new SheetSelectors(sheet, text)));
        return selectors[kind];
    });
}

/** Outside shadow trees. Null if any element could have such a style. */
function elementsWithRareStyle() {
    if (hasTooManySelectors || document.getElementsByTagName('*').length < MANY_ELEMENTS)
        return null;
    const selectors = [...selectorsIn(document, 'rare'), RARE_BY_DEFAULT];
    hasTooManySelectors = selectors.includes('*') || selectors.length > MANY_SELECTORS;
    if (hasTooManySelectors) return null;
    const animated = document.getAnimations().flatMap((animation) => targetOf(animation) ?? []);
    return new Set([...document.querySelectorAll(`:is(${selectors.join()})`), ...animated]);
}
