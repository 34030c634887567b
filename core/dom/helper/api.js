// What the core can call. The files of this folder are joined into one function, this one last.

/** Safe to repeat, which document.open() makes necessary: it drops every listener. */
function listen() {
    watchSecrets(document);
    addEventListener('input', noteTyping, true);
    for (const type of PRESS_EVENTS) addEventListener(type, guardPress, true);
    for (const type of KEY_EVENTS) addEventListener(type, guardKey, true);
    for (const type of ['copy', 'cut']) addEventListener(type, guardClipboard, true);
    for (const type of CHANGE_EVENTS) addEventListener(type, noteChange, true);
    for (const type of RESTYLING_EVENTS) addEventListener(type, noteRestyling, true);
    addEventListener('scroll', noteScrolledPane, true);
    for (const type of ['dragstart', 'drop']) addEventListener(type, noteDragEvent, true);
    addEventListener('contextmenu', keepChromesMenuShut, true);
    addEventListener('submit', noteSubmit, true);
}

/** @param {Node[]} nodes */
function adoptScrolled(...nodes) {
    for (const node of nodes) if (node instanceof Element) scrolledByScript.add(node);
    noteChange();
    return {};
}

/** @param {Node[]} nodes */
function adoptListened(...nodes) {
    for (const node of nodes) if (node instanceof Element) listened.add(node);
    noteChange();
    return {};
}

/** @param {Node[]} children shadow roots, open or closed, or their children */
function adoptShadowChildren(...children) {
    for (const child of children) {
        const root = safe(child).getRootNode();
        if (root instanceof ShadowRoot && root.mode === 'closed') closedRoots.set(root.host, root);
    }
    noteChange();
    return {};
}

/** @param {Element} [element] */
function idOfNode(element) {
    return { id: element && idOf(element) };
}

/** @param {number} id @param {string} properties separated by spaces */
function stylesOf(id, properties) {
    const element = elementOf(id);
    if (!element) return { gone: true };
    const names = properties.split(' ').filter(Boolean);
    const styles = lineage(element).map((step) => {
        const style = getComputedStyle(step);
        return Object.fromEntries(names.map((name) => [name, style.getPropertyValue(name)]));
    });
    return { styles };
}

const SIGN_IN_FIELD = 'input[type=password i]:not([autocomplete~=new-password i])';

/** A longer form with a password is one that makes an account or sets it up. */
const MOST_SIGN_IN_FIELDS = 5;

function hasSignIn() {
    const [field, ...others] = [...document.querySelectorAll(SIGN_IN_FIELD)].filter(isOpaque);
    if (!field || others.length) return false;
    const neighbours = safe(field.closest('form') ?? field).querySelectorAll(ANY_FIELD);
    const fields = [...neighbours].filter((other) => isOpaque(other) && !is(other, BUTTON_LIKE));
    return fields.length <= MOST_SIGN_IN_FIELDS;
}

function documentFacts() {
    const forms = [...document.querySelectorAll('form[toolname]')];
    return {
        title: squash(document.title),
        status: /** @type {PerformanceNavigationTiming[]} */ (
            performance.getEntriesByType('navigation')
        )[0]?.responseStatus,
        secure: isSecureContext,
        hasWebMcp: 'modelContext' in Document.prototype,
        mayOfferTools: document.featurePolicy?.allowsFeature('tools') ?? true,
        mentionsTools: [...document.scripts].some((script) => script.text.includes('modelContext')),
        hasOldWebMcp: 'modelContext' in navigator,
        mentionsOldWebMcp: [...document.scripts].some((script) =>
            /navigator\.modelContext/.test(script.text),
        ),
        isBehindModal,
        hasSignIn: hasSignIn(),
        formTools: forms.map((form) => ({
            name: attribute(form, 'toolname'),
            description: attribute(form, 'tooldescription'),
        })),
    };
}

listen();

/* exported api */
const api = {
    abandonDrag,
    adoptListened,
    adoptScrolled,
    adoptShadowChildren,
    aim,
    aimDrop,
    aimThrough,
    beginDrag,
    beginEffects,
    boxOf,
    briefInContext,
    checkDrop,
    collect,
    copyFrom,
    coverSecrets,
    documentFacts,
    elementForPoint,
    elementOf,
    finishCapture,
    finishDrag,
    finishInput,
    finishScroll,
    focusOn,
    idOfNode,
    idOfTwin,
    inspect,
    listOptions,
    measureWidth,
    narrowMatches,
    nextChange,
    pageGeometry,
    pasteInto,
    planScroll,
    prepareCapture,
    quiet,
    resumeNavigation,
    setValue,
    settleEffects,
    shiftSincePress,
    stopAllInput,
    stylesOf,
    submitButtonOf,
    watchNavigations,
};
