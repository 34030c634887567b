// The part of finding by name that needs the tree. The core matches the words, without secrets.

const UNIT = `tr, li, article, section, fieldset, dialog,
    [role=row], [role=listitem], [role=option], [role=treeitem], [role$=dialog]`;
const ITEM = 'li, article, [role=listitem], [role=treeitem]';
const CELL = 'td, th, [role$=cell]';
const HEADING = 'h1, h2, h3, h4, h5, h6, [role=heading]';
const MOST_LISTED = 8;
const LONGEST_CONTEXT = 80;

/** Two ranks of dom/matching.h. */
const [RANK_PART_OF_CONTROL, RANK_WHOLE_CONTROL] = [2, 4];

/** Added to the rank of a field when a value is to go in, so that it beats any other match. */
const FIELD_BONUS = RANK_WHOLE_CONTROL;

/** @typedef {{element: Element, rank: number, scope?: Element}} Candidate */

/**
 * @typedef {{name: string, role?: string, isWithinText: boolean, wantsField: boolean,
 *     wantsSubmitButton: boolean}} Wanted
 */

/** @param {Element} first @param {Element} last */
function aroundBoth(first, last) {
    const aroundLast = new Set(lineage(last));
    return lineage(first).find((step) => aroundLast.has(step)) ?? first;
}

/**
 * The element if it has the role or, for mere text, the nearest one around it that has.
 * @param {Element} element @param {string} role
 */
function withRole(element, role) {
    if (!role || shownRole(element) === role) return element;
    const steps = CONTROL_ROLES.has(roleOf(element)) ? [element] : lineage(element);
    return steps.slice(0, MOST_WRAPPERS).find((step) => safe(step).computedRole === role);
}

/** @param {Element} element */
function shapeOf(element) {
    const { localName, classList, firstElementChild } = safe(element);
    return [localName, classList[0], firstElementChild?.localName].join();
}

/** One of a list of cards or rows that no markup calls so. @param {Element} element */
function isRepeated(element) {
    const { parentElement, firstElementChild, classList } = safe(element);
    if (!parentElement || !firstElementChild || !classList.length) return false;
    if (is(element, CELL)) return false;
    const siblings = [...safe(parentElement).children].slice(0, MOST_LISTED);
    return siblings.filter((sibling) => shapeOf(sibling) === shapeOf(element)).length > 2;
}

/**
 * Whether the anchor has a row or card of its own, which the candidate is not in.
 * @param {Element[]} ours from the candidate up @param {Element[]} theirs from the anchor up
 */
function areSeparateUnits(ours, theirs) {
    if (theirs.some((step) => is(step, UNIT)) || theirs.slice(0, -1).some(isRepeated)) return true;
    const [our, their] = [ours[ours.length - 1], theirs[theirs.length - 1]];
    if (ours.length < 2 || is(our, CELL)) return false;
    return shapeOf(our) === shapeOf(their) && visibleText(our) !== visibleText(ours[0]);
}

/**
 * Whether the heading is the last of its rank before a sibling.
 * @param {Element} heading @param {Element} part
 */
function heads(heading, part) {
    for (let step = /** @type {Element | null} */ (part); step;) {
        if (step === heading) return true;
        if (is(step, HEADING) && safe(step).localName <= heading.localName) return false;
        step = safe(step).previousElementSibling;
    }
    return false;
}

/**
 * The row, card or section that the element shares with an anchor, if there is one.
 * @param {Element} element @param {Map<Element, Element[][]>} branches the ways down to anchors
 */
function sharedScope(element, branches) {
    const path = lineage(element);
    return path.find((step, depth) =>
        branches.get(step)?.some((theirs) => {
            const ours = path.slice(0, depth);
            const [our, their] = [ours.at(-1), theirs.at(-1)];
            if (!our || !their) return true;
            // That anchor was judged further down.
            if (our === their) return false;
            if (is(their, HEADING)) return heads(their, our);
            return !is(step, 'html, body') && !areSeparateUnits(ours, theirs);
        }),
    );
}

/**
 * Whether the element is a part of an item below the scope's own, as a reply's button is.
 * @param {Element} element @param {Element} scope @param {string} name
 */
function belongsToInnerItem(element, scope, name) {
    const [own, outer] = [safe(element).closest(ITEM), safe(scope).closest(ITEM)];
    if (!own || own === outer || own.localName !== outer?.localName) return false;
    const text = comparable(visibleText(own));
    return text !== '' && !text.startsWith(comparable(name));
}

/**
 * Whether a control serves its item, as an expander does, and is not what the item is known by.
 * @param {Element} element
 */
function servesItem(element) {
    const role = shownRole(element);
    if (!CONTROL_ROLES.has(role) && role !== 'clickable') return false;
    const item = safe(element).closest(ITEM) ?? element;
    const [all, own] = [item, element].map((part) => visibleText(part).replace(/[^\p{L}\d]/gu, ''));
    return all !== own && !(own && all.startsWith(own));
}

/** @param {[number, boolean][]} anchors */
function branchesTo(anchors) {
    /** @type {Map<Element, Element[][]>} */
    const branches = new Map();
    for (const path of anchors.map(([id]) => lineage(elementOf(id) ?? null))) {
        path.forEach((step, depth) => {
            const known = branches.get(step) ?? [];
            if (known.length < MOST_LISTED) known.push(path.slice(0, depth));
            branches.set(step, known);
        });
    }
    return branches;
}

/**
 * Leaves out those whose part holds the part of another.
 * @param {Candidate[]} candidates @param {(candidate: Candidate) => Element | undefined} partOf
 */
function innermost(candidates, partOf) {
    const outer = new Set(candidates.flatMap((each) => lineage(partOf(each) ?? null).slice(1)));
    return candidates.filter((each) => !outer.has(/** @type {Element} */ (partOf(each))));
}

/** The nearest text around the element that is not its own. @param {Element} element */
function contextOf(element) {
    const own = visibleText(element);
    for (const step of lineage(element).slice(1, MOST_WRAPPERS)) {
        if (hasLongText(step, LONGEST_JUDGED_TEXT)) break;
        const text = visibleText(step);
        if (text !== own) return shorten(text, LONGEST_CONTEXT);
    }
    return undefined;
}

/**
 * Where the words are in an element that has other text too.
 * @param {Element} element @param {string} words
 */
function offsetOfWords(element, words) {
    const isInValue =
        isEditor(element) && !comparable(shownName(element, 'textbox')).includes(comparable(words));
    if (shownRole(element) !== 'text' && !is(element, 'body') && !isInValue) return undefined;
    if (comparable(visibleText(element)) === comparable(words)) return undefined;
    for (const node of drawnChildrenOf(element)) {
        const at = node instanceof Text ? node.data.toLowerCase().indexOf(words.toLowerCase()) : -1;
        if (!(node instanceof Text) || at < 0) continue;
        const range = new Range();
        range.setStart(node, Math.min(at, node.length));
        range.setEnd(node, Math.min(at + words.length, node.length));
        const [box] = range.getClientRects();
        if (box) return offsetIn(element, [box.x + box.width / 2, box.y + box.height / 2]);
    }
    return undefined;
}

/**
 * A label often adds to what a control shows, as "Reply to this comment" does.
 * @param {Element} control @param {string} words
 */
function showsOnly(control, words) {
    const isField = TEXT_ROLES.has(shownRole(control));
    return !isField && comparable(visibleText(control)) === comparable(squash(words));
}

/** By its markup, or else by where it stands. @param {Element} text */
function fieldLabelledBy(text) {
    const control = safe(text).closest('label')?.control;
    if (control && isDrawn(control) && !is(control, '[aria-hidden=true]')) return control;
    for (const step of lineage(text).slice(1, BESIDE_LEVELS)) {
        const fields = [...safe(step).querySelectorAll(ANY_FIELD)].slice(0, MOST_LISTED);
        const [field, another] = fields.filter((each) => {
            const role = roleOf(each);
            const { beside = '' } = cluesTo(each, role, shownName(each, role));
            return isDrawn(each) && comparable(beside) === comparable(visibleText(text));
        });
        if (field) return another ? control : field;
    }
    return control;
}

/**
 * The best of the core's matches that have the role and lie within an anchor's scope.
 * @param {[number, number, number][]} matches the ids of the first and last text, and the rank
 * @param {[number, boolean][] | null} anchors the id of each, and whether it is a whole match
 * @param {Wanted} wanted
 */
function narrowMatches(matches, anchors, wanted) {
    const { name, role, isWithinText, wantsField, wantsSubmitButton } = wanted;
    const branches = anchors && branchesTo(anchors);
    /** @type {Map<Element, Candidate>} */
    const fitting = new Map();
    for (const [firstId, lastId, wordsRank] of matches) {
        const [first, last] = [elementOf(firstId), elementOf(lastId)];
        if (!first || !last) continue;
        const holder = first === last ? first : aroundBoth(first, last);
        if (!shownRoles.has(holder) && holder !== first) shownRoles.set(holder, 'text');
        const isPlain = wantsField && shownRole(holder) === 'text';
        const labelled = isPlain ? fieldLabelledBy(holder) : null;
        const element = withRole(labelled ?? holder, role ?? '');
        const scope = element && branches ? sharedScope(element, branches) : undefined;
        if (!element || (branches && !scope)) continue;
        const isField = wantsField && fillKind(element, roleOf(element)) !== 'none';
        const isAllItShows = wordsRank === RANK_PART_OF_CONTROL && showsOnly(holder, name);
        let rank = isAllItShows ? RANK_WHOLE_CONTROL : wordsRank;
        if (isWithinText && scope && belongsToInnerItem(element, scope, name)) {
            if (!isField && servesItem(element)) continue;
            rank = Math.min(rank, RANK_PART_OF_CONTROL);
        }
        if (isField) rank += FIELD_BONUS;
        if (rank > (fitting.get(element)?.rank ?? 0))
            fitting.set(element, { element, rank, scope });
    }
    const rank = [...fitting.values()].reduce((most, each) => Math.max(most, each.rank), 0);
    const best = [...fitting.values()].filter((each) => each.rank === rank);
    const closest = innermost(best, (each) => each.scope);
    const toWhole = branchesTo(anchors?.filter(([, isWhole]) => isWhole) ?? []);
    const byWhole = closest.filter((each) => sharedScope(each.element, toWhole) === each.scope);
    const chosen = byWhole.length ? byWhole : closest;
    const alike = innermost(chosen, (each) => each.element).map((each) => each.element);
    // A sign-in page also has a link that is called like its button.
    const submitting = wantsSubmitButton ? alike.filter((each) => submissionOf([each])) : [];
    const found = submitting.length ? submitting : alike;
    return {
        rank,
        count: found.length,
        ids: found.slice(0, MOST_LISTED).map(idOf),
        offset: found.length === 1 ? offsetOfWords(found[0], name) : undefined,
    };
}

/** For a list of candidates. @param {number} id */
function briefInContext(id) {
    const element = elementOf(id);
    return element ? { ...brief(element), context: contextOf(element) } : { gone: true };
}

/**
 * The one element that the page has drawn, since it had so many ids, just like one that has gone.
 * @param {string} identity @param {number} newestId
 */
function idOfTwin(identity, newestId) {
    const { role, name } = JSON.parse(identity);
    const twins = allElements().filter(
        (element) =>
            (idOfElement.get(element) ?? Infinity) > newestId &&
            roleOf(element) === role &&
            isDrawn(element) &&
            shownName(element, role) === name &&
            JSON.stringify(identityOf(element)) === identity,
    );
    return twins.length === 1 ? { id: idOf(twins[0]) } : { gone: true };
}
