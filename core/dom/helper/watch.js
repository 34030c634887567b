// Whether the page has changed since it was last walked.

/** @typedef {{elements: Element[], fields: Element[], scene: Scene}} Walked */

const MUTATIONS = { subtree: true, childList: true, attributes: true, characterData: true };

/** Larger numbers are objects to the engine. */
const SMALL_INTEGER = 2 ** 30 - 1;

/** Events after which a style rule or a custom element may show more without any mutation. */
const CHANGE_EVENTS = ['input', 'change', 'hashchange', 'toggle', 'animationend', 'transitionend'];

/** The same holds for these, but a Styling can tell. */
const RESTYLING_EVENTS = ['click', 'keyup', 'pointermove', 'pointerout'];

/**
 * @type {{walked: Walked, signature: string, styling?: Styling | null, mayBeRestyled?: boolean}
 *     | null}
 */
let lastWalk = null;

/** The shadow roots that the last walk went through. @type {ShadowRoot[]} */
let walkedRoots = [];

/** @type {Set<() => void>} */
const changeWaiters = new Set();

const changeWatcher = new MutationObserver(noteChange);

function noteChange() {
    lastWalk = null;
    changeWatcher.disconnect();
    wakeChangeWaiters();
}

function wakeChangeWaiters() {
    for (const resolve of changeWaiters) resolve();
    changeWaiters.clear();
}

/** Lets the last walk outlast the input that follows. */
function expectInput() {
    if (lastWalk) lastWalk.styling ??= stylingOf(lastWalk.walked);
}

function noteRestyling() {
    if (!lastWalk?.styling) return noteChange();
    lastWalk.mayBeRestyled = true;
    wakeChangeWaiters();
}

/** A pane that clips shows other things then. @param {Event} event */
function noteScrolledPane({ target }) {
    if (target instanceof Element) noteChange();
}

/** @param {MutationObserver} observer */
function observeEverything(observer) {
    for (const root of [document, ...walkedRoots]) observer.observe(root, MUTATIONS);
}

/** @param {number} hash @param {boolean} opaque @param {boolean} isHost */
function mixDrawn(hash, opaque, isHost) {
    return (Math.imul(hash, 31) + (opaque ? 1 : 2) + (isHost ? 2 : 0)) & SMALL_INTEGER;
}

/** @param {Element[]} elements */
function hashOfDrawn(elements) {
    let hash = 0;
    for (const element of elements) {
        const view = safe(element);
        hash = mixDrawn(hash, view.checkVisibility(VISIBLE_AND_OPAQUE), view.shadowRoot !== null);
    }
    return hash;
}

/**
 * What can change with neither a mutation nor an event: values set by script, and style sheets.
 * @param {Walked} walked @param {number} drawn
 */
function signatureOf({ fields, scene }, drawn) {
    for (const pane of scene.panes) drawn = (Math.imul(drawn, 31) + safe(pane).clientHeight) | 0;
    const values = fields.map((field) => {
        if (field instanceof HTMLSelectElement && !field.multiple) return field.selectedIndex;
        if (isNativeToggle(field)) return checkedState(field);
        return field.localName.includes('-') ? field.computedName : heldText(field, '');
    });
    const focused = focusedElement();
    const layout = [innerWidth, innerHeight, scene.awaitsScrolling && scrollY];
    const sheets = sheetsOf(document).map((s) => [s.disabled, s.media.mediaText, ruleCountOf(s)]);
    return JSON.stringify([drawn, values, focused && idOf(focused), layout, sheets]);
}

/** @param {Walk} walk */
function rememberWalk({ elements, fields, scene, drawn }) {
    const walked = { elements, fields, scene };
    lastWalk = { walked, signature: signatureOf(walked, drawn) };
    observeEverything(changeWatcher);
}

function isUnchanged() {
    if (changeWatcher.takeRecords().length) noteChange();
    if (lastWalk?.mayBeRestyled && lastWalk.styling?.hasChanged()) noteChange();
    if (!lastWalk) return false;
    lastWalk.mayBeRestyled = false;
    const { walked, signature } = lastWalk;
    return signature === signatureOf(walked, hashOfDrawn(walked.elements));
}

/** Resolves at the first change since the last walk, or after the time. @param {number} ms */
function nextChange(ms) {
    return new Promise((resolve) => {
        const done = () => {
            changeWaiters.delete(done);
            resolve(true);
        };
        if (!lastWalk || lastWalk.mayBeRestyled) done();
        else changeWaiters.add(done);
        later(done, ms);
    });
}

/** @param {Animation} animation */
function targetOf({ effect }) {
    return /** @type {KeyframeEffect} */ (effect).target;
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
