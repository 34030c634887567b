// Whether input that has left the DOM alone has changed what a large page shows.

/** With fewer elements, or with more rules for each, it is quicker to walk the page again. */
const LARGE_WALK = 3000;
const MOST_RULES_PER_ELEMENT = 0.5;
const MOST_REPAINTED = 200;

/** Input, or a script that hears it, can change these with no event of their own. */
const FIELD_STATES = [':invalid', ':user-invalid', ':user-valid', ':open'];

/** A bare ":hover" only matches links in a document with no doctype. */
function hoveredElements() {
    return new Set(document.querySelectorAll(':hover:nth-child(n)'));
}

/**
 * What the walk depends on, but for the pointer and for what signatureOf has.
 * @param {Element[]} fields
 */
function styleFacts(fields) {
    const animations = document.getAnimations().filter((each) => !(each instanceof CSSTransition));
    return [
        ...sheetsOf(document).map(textOfSheet),
        ...FIELD_STATES.flatMap((state) => [state, ...fields.filter((field) => is(field, state))]),
        ...animations.flatMap((each) => [each, each.playState, each.currentTime]),
        document.documentElement.matches(':active'),
        document.activeElement && is(document.activeElement, ':focus-visible'),
        document.fullscreenElement,
        findScrim(),
        document.body?.offsetHeight,
    ];
}

/** @param {Element} element @param {Set<string>} selectors */
function isAnyOf(element, selectors) {
    return selectors.size > 0 && is(element, `:is(${[...selectors].join()})`);
}

/** How the page was styled before the input. */
class Styling {
    hovered = hoveredElements();
    rules = new HoverRules(sheetsOf(document));

    /** @param {Walked} walked */
    constructor({ fields, scene }) {
        this.fields = fields;
        this.marked = scene.marked;
        this.facts = styleFacts(fields);
    }

    /** Paint only matters where it strikes or blanks out text, or did. @param {Element} element */
    isRestyledByPointer(element) {
        if (isAnyOf(element, this.rules.others)) return true;
        if (!isAnyOf(element, this.rules.painting)) return false;
        const inner = safe(element).querySelectorAll('*');
        if (inner.length > MOST_REPAINTED) return true;
        return [...lineage(element), ...inner].some((part) => {
            const style = styleOf(part);
            return this.marked.has(part) || isStruckBy(style) || isIllegible(style);
        });
    }

    hasChanged() {
        const facts = styleFacts(this.fields);
        if (facts.length !== this.facts.length || facts.some((fact, i) => fact !== this.facts[i]))
            return true;
        const crossed = hoveredElements().symmetricDifference(this.hovered);
        return [...crossed].some((element) => this.isRestyledByPointer(element));
    }
}

/**
 * Null if only a new walk can tell. A custom element has states and styles that are out of reach.
 * @param {Walked} walked
 */
function stylingOf(walked) {
    const { elements, fields } = walked;
    if (elements.length < LARGE_WALK || walkedRoots.length) return null;
    if (fields.some((field) => field.localName.includes('-'))) return null;
    const rules = sheetsOf(document).reduce((sum, sheet) => sum + ruleCountOf(sheet), 0);
    return rules > elements.length * MOST_RULES_PER_ELEMENT ? null : new Styling(walked);
}
