// While the agent's input is on its way, stops whatever part of it would land on another element.

const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'];
const KEY_EVENTS = ['keydown', 'keypress', 'beforeinput', 'keyup'];

/** If the core never ends a guard, the person must still be able to use the page. */
const GUARD_MS = 2000;

const MODIFIER_KEY = /^(Shift|Control|Alt|Meta)$/;

/** These are meant to move the focus, and activate nothing. */
const MOVING_KEY = /^(Tab|Arrow\w+|Home|End|PageUp|PageDown)$/;
const CHANGED_BY_ARROWS = 'select, input:not([type=radio i]), [role=slider], [role=spinbutton]';

class Guard {
    /** What became of the first press: '', 'hit', 'missed' or 'changed'. */
    verdict = '';
    clicked = false;

    /** How many presses of the button or key have reached the element, and were stopped. */
    delivered = 0;
    stopped = 0;
    stopsThisPress = false;
    until = performance.now() + GUARD_MS;

    /**
     * @param {Element | null} element null to stop all input to this frame
     * @param {string} identity
     */
    constructor(element, identity) {
        this.element = element;
        this.identity = identity;
    }
}

/** @type {Guard | null} */
let guard = null;
let submitted = false;

/** @param {Element | null} element @param {string} identity */
function arm(element, identity) {
    listen();
    guard = new Guard(element, identity);
    personActedLast = false;
    submitted = false;
}

/** For the frames that the input is not meant for. */
function stopAllInput() {
    if (!guard) arm(null, '');
    return {};
}

/** By the event's time, since it may have waited for a busy page. @param {Event} event */
function guardOf(event) {
    if (guard && event.isTrusted && event.timeStamp > guard.until) guard = null;
    return event.isTrusted ? guard : null;
}

/** @param {Event} event */
function stop(event) {
    event.preventDefault();
    event.stopImmediatePropagation();
}

/**
 * Gives the approved element the release that went astray, so that nothing stays held down.
 * @param {Event} event @param {Element} element
 */
function releaseOn(event, element) {
    const Kind = /** @type {typeof Event} */ (event.constructor);
    const receiver = safe(element).isConnected ? safe(element) : document;
    receiver.dispatchEvent(new Kind(event.type, event));
}

/**
 * After the first press, an element may have other words around it, but must do the same thing.
 * @param {Element} element @param {string} identity
 */
function doesTheSame(element, identity) {
    const [was, now] = [JSON.parse(identity), identityOf(element)];
    return JSON.stringify({ ...was, words: '' }) === JSON.stringify({ ...now, words: '' });
}

/**
 * As when the pointer brings out a label that says what the title said.
 * @param {ReturnType<typeof identityOf>} now @param {ReturnType<typeof identityOf>} was
 */
function saysNothingNew(now, was) {
    const known = new Set(`${was.name} | ${was.words}`.split(' '));
    return (
        JSON.stringify({ ...now, name: was.name, words: was.words }) === JSON.stringify(was) &&
        (now.name ? was.name.startsWith(now.name) : !was.name) &&
        now.words.split(' ').every((word) => !word || known.has(word))
    );
}

/** @param {Guard} guarding @param {Element} element @param {MouseEvent} event */
function judgeFirstPress(guarding, element, event) {
    // Moving the mouse there may have opened a cover, or changed what the element does.
    if (obstacleAt(element, [event.clientX, event.clientY], false)) return 'missed';
    const now = identityOf(element);
    if (!saysNothingNew(now, JSON.parse(guarding.identity))) return 'changed';
    guarding.identity = JSON.stringify(now);
    return 'hit';
}

/**
 * Whether a later event goes to the element, to one that was drawn the same in its place or, unless
 * it is a press, to something around it, which hears of every click on it anyway.
 * @param {Guard} guarding @param {Element} element @param {MouseEvent} event
 */
function staysOnElement(guarding, element, event) {
    const receiver = /** @type {Element} */ (event.composedPath()[0]);
    const path = lineage(receiver);
    const isPress = event.type.endsWith('down');
    const isOnIt = surfacesOf(element).some((surface) => path.includes(surface));
    if (isOnIt || !obstacleAt(element, [event.clientX, event.clientY], false))
        return event.type === 'dblclick' || doesTheSame(element, guarding.identity);
    if (!isPress && lineage(element).includes(receiver)) return true;
    const { role } = JSON.parse(guarding.identity);
    const twin = safe(element).isConnected ? undefined : path.find((step) => roleOf(step) === role);
    return doesTheSame(twin ?? receiver, guarding.identity) && !safe(element).isConnected;
}

/** @param {Event} event */
function guardPress(event) {
    const guarding = guardOf(event);
    if (!guarding || !(event instanceof MouseEvent)) return notePerson(event);
    const { element } = guarding;
    // Chrome makes these of a key, or of a click on a label.
    if (event.type === 'click' && element && (event.detail === 0 || guarding.clicked)) return;

    const isFirst = !guarding.verdict;
    if (isFirst) guarding.verdict = element ? judgeFirstPress(guarding, element, event) : 'missed';
    if (!element || guarding.verdict !== 'hit') return stop(event);
    if (event.type === 'pointerdown') guarding.stopsThisPress = guarding.clicked = false;

    const stays = isFirst || (!guarding.stopsThisPress && staysOnElement(guarding, element, event));
    if (event.type === 'pointerdown') {
        guarding[stays ? 'delivered' : 'stopped']++;
        guarding.stopsThisPress = !stays;
    }
    if (stays) {
        const path = lineage(/** @type {Element} */ (event.composedPath()[0]));
        const hosts = lineage(element).filter((step) => closedRoots.has(step));
        const isOnIt = [...surfacesOf(element), ...hosts].some((step) => path.includes(step));
        guarding.clicked ||= event.type === 'click' && isOnIt;
    } else if (event.type !== 'mousedown' || guarding.stopsThisPress) {
        stop(event);
        if (event.type.endsWith('up') && !guarding.stopsThisPress) releaseOn(event, element);
    }
}

/** @param {Element} element */
function hasFocus(element) {
    const focused = focusedElement();
    const isPage = is(element, 'html, body') && !isEditor(element);
    if (isPage) return !focused || is(focused, 'html, body');
    return lineage(focused).includes(element);
}

/** @param {Guard} guarding @param {string} key */
function mayRepeat({ element, identity, delivered }, key) {
    if (key === 'Tab') return true;
    if (!element) return false;
    if (!MOVING_KEY.test(key))
        return hasFocus(element) && (!delivered || doesTheSame(element, identity));
    const focused = focusedElement();
    return hasFocus(element) || !focused || !is(focused, CHANGED_BY_ARROWS);
}

/** @param {Event} event */
function guardKey(event) {
    const guarding = guardOf(event);
    if (!guarding) return notePerson(event);
    const key = event instanceof KeyboardEvent ? event.key : '';
    const { element } = guarding;
    if (MODIFIER_KEY.test(key) && (element || event.type === 'keyup')) return;
    if (event.type === 'keydown') {
        guarding.stopsThisPress = !mayRepeat(guarding, key);
        guarding[guarding.stopsThisPress ? 'stopped' : 'delivered']++;
    }
    if (guarding.stopsThisPress) return stop(event);
    // The key's own handler has moved the focus.
    if (event.type === 'keydown' || MOVING_KEY.test(key) || (element && hasFocus(element))) return;
    stop(event);
    if (event.type === 'keyup' && element) releaseOn(event, element);
}

/** Ends the guard, and tells what became of the input. */
async function finishInput() {
    const ended = guard;
    guard = null;
    await nextTask();
    const element = ended?.element;
    const outcome = {
        verdict: ended?.verdict,
        clicked: ended?.clicked,
        stopped: ended?.stopped,
        submitted,
        now: element && safe(element).isConnected ? brief(element) : undefined,
    };
    submitted = false;
    return outcome;
}

function noteSubmit() {
    submitted = true;
}
