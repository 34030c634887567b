// Which elements set off a style rule when the pointer enters or leaves them.

const IDENTIFIER = String.raw`(?:\\[\da-f]+ |\\[^\da-f]|[\w\P{ASCII}-])+`;
const TYPE_AND_CLASSES = String.raw`(?:(?<=^|[\s>+~,(])[a-z][\w-]*)?(?:[.#]${IDENTIFIER})*`;
const QUALIFIERS = String.raw`(?::[\w-]+(?:\([^():]*\))?|\[[^\]:]*\])*`;

/** Its group is a selector for at least the elements that this ":hover" is about, or is empty. */
const HOVERED_PART = new RegExp(`(${TYPE_AND_CLASSES})${QUALIFIERS}:hover`, 'gu');

/** Such a selector may style more than the hovered element and what is inside it. */
const REACHES_OUT = /[+~]|:has\(|:nth|::/;
const PAINT = /^(color$|background-|text-decoration-|outline-|border-.*-color$|\w+-shadow$)/;

class HoverRules {
    /** Selectors of those whose rules only paint them or their contents. @type {Set<string>} */
    painting = new Set();

    /** Selectors of those whose rules may do anything. @type {Set<string>} */
    others = new Set();

    /** @param {CSSStyleSheet[]} sheets */
    constructor(sheets) {
        for (const sheet of sheets) this.addSheet(sheet);
    }

    /** @param {CSSStyleSheet | null} sheet */
    addSheet(sheet) {
        for (const rule of sheet?.cssRules ?? []) this.addRule(rule);
    }

    /** @param {CSSRule} rule */
    addRule(rule) {
        if (rule instanceof CSSImportRule) return this.addSheet(rule.styleSheet);
        const { selectorText, style, cssRules = [] } = /** @type {CSSStyleRule} */ (rule);
        const head = rule instanceof CSSScopeRule ? `${rule.start} ${rule.end}` : selectorText;
        for (const inner of cssRules) this.addRule(inner);
        if (!head?.includes(':hover')) return;
        const onlyPaints =
            !cssRules.length &&
            !REACHES_OUT.test(head) &&
            [...(style ?? [])].every((name) => PAINT.test(name));
        for (const [, part] of head.matchAll(HOVERED_PART))
            (onlyPaints ? this.painting : this.others).add(part || '*');
    }
}
