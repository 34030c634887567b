// Whether the page has changed since it was last walked.

const MUTATIONS = { subtree: true, childList: true, attributes: true, characterData: true };

/** Events after which a custom element may look different without any mutation. */
const CHANGE_EVENTS = [
    'input',
    'change',
    'click',
    'keyup',
    'toggle',
    'animationend',
    'transitionend',
];

/** @type {{elements: Element[], fields: Element[], signature: string} | null} */
let lastWalk = null;

/** The shadow roots that the last walk went through. @type {ShadowRoot[]} */
let walkedRoots = [];

/** @type {Set<() => void>} */
const changeWaiters = new Set();

const changeWatcher = new MutationObserver(noteChange);

function noteChange() {
    lastWalk = null;
    changeWatcher.disconnect();
    for (const resolve of changeWaiters) resolve();
    changeWaiters.clear();
}

/** @param {MutationObserver} observer */
function observeEverything(observer) {
    for (const root of [document, ...walkedRoots]) observer.observe(root, MUTATIONS);
}

/**
 * What can change with neither a mutation nor an event: values set by script, style sheets, hover.
 * @param {Element[]} elements @param {Element[]} fields
 */
function signatureOf(elements, fields) {
    const { checkVisibility } = Element.prototype;
    const options = { visibilityProperty: true };
    let drawn = 0;
    for (const element of elements) {
        const bits =
            (checkVisibility.call(element, options) ? 1 : 2) + (element.shadowRoot ? 2 : 0);
        drawn = (Math.imul(drawn, 31) + bits) | 0;
    }
    const values = fields.map((field) => {
        const custom = field.localName.includes('-') ? field.computedName : '';
        return [heldText(field, ''), checkedState(field), custom];
    });
    const focused = focusedElement();
    return JSON.stringify([drawn, values, focused && idOf(focused), innerWidth, innerHeight]);
}

/** @param {Element[]} elements @param {Element[]} fields */
function rememberWalk(elements, fields) {
    lastWalk = { elements, fields, signature: signatureOf(elements, fields) };
    observeEverything(changeWatcher);
}

function isUnchanged() {
    if (changeWatcher.takeRecords().length) noteChange();
    return (
        lastWalk !== null && lastWalk.signature === signatureOf(lastWalk.elements, lastWalk.fields)
    );
}

/** Resolves at the first change since the last walk, or after the time. @param {number} ms */
function nextChange(ms) {
    return new Promise((resolve) => {
        const done = () => {
            changeWaiters.delete(done);
            resolve(true);
        };
        if (!lastWalk) done();
        else changeWaiters.add(done);
        setTimeout(done, ms);
    });
}

/** The finite animations that are running now. */
function runningAnimations() {
    return [document, ...walkedRoots]
        .flatMap((root) => root.getAnimations())
        .filter((animation) => animation.playState === 'running')
        .filter((animation) => animation.effect?.getComputedTiming().endTime !== Infinity);
}

/** Resolves once a whole frame passes with no mutation or animation. @param {number} patienceMs */
async function quiet(patienceMs) {
    const until = performance.now() + patienceMs;
    let stillFrames = 0;
    const observer = new MutationObserver(() => (stillFrames = 0));
    observeEverything(observer);
    while (stillFrames < 2 && performance.now() < until) {
        await nextFrame();
        stillFrames = runningAnimations().length ? 0 : stillFrames + 1;
    }
    observer.disconnect();
    return true;
}
