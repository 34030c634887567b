// While the agent's input is on its way, stops whatever part of it would land on another element.

const PRESS_EVENTS = ['pointerdown', 'mousedown', 'pointerup', 'mouseup', 'click', 'dblclick'];

/** If the core never ends a guard, the person must still be able to use the page. */
const GUARD_MS = 2000;

class Guard {
    /** What became of the first press: '', 'hit', 'missed' or 'changed'. */
    verdict = '';
    clicked = false;

    /** How many presses of the button or key have reached the element, and were stopped. */
    delivered = 0;
    stopped = 0;
    stopsThisPress = false;
    until = performance.now() + GUARD_MS;
    isDragging = false;

    /** Where the first press was, and where the element was then. */
    /** @type {Point} */ pressedAt = [0, 0];
    /** @type {Point} */ corner = [0, 0];

    /**
     * @param {Element | null} element null to stop all input to this frame
     * @param {string} identity @param {string} purpose 'press', or that of focusOn
     */
    constructor(element, identity, purpose) {
        this.purpose = purpose;
        this.element = element;
        this.identity = identity;
    }
}

/** @type {Guard | null} */
let guard = null;
let submitted = false;

/** @param {Element | null} element @param {string} identity */
function arm(element, identity, purpose = 'press') {
    listen();
    guard = new Guard(element, identity, purpose);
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
function stopEvent(event) {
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
 * As when the pointer brings out a label that says what the title said, or a button in a row.
 * @param {Element} element
 * @param {ReturnType<typeof identityOf>} now @param {ReturnType<typeof identityOf>} was
 */
function saysNothingNew(element, now, was) {
    const isShortened = now.name ? was.name.startsWith(now.name) : !was.name;
    const namesInnerControl =
        now.name.startsWith(was.name) && safe(element).querySelector(ACTIVATABLE) !== null;
    const known = new Set(`${was.name} | ${was.words}`.split(' '));
    return (
        JSON.stringify({ ...now, name: was.name, words: was.words }) === JSON.stringify(was) &&
        (isShortened || namesInnerControl) &&
        now.words.split(' ').every((word) => !word || known.has(word))
    );
}

/** @param {Guard} guarding @param {Element} element @param {MouseEvent} event */
function judgeFirstPress(guarding, element, event) {
    // Moving the mouse there may have opened a cover, or changed what the element does.
    if (obstacleAt(element, [event.clientX, event.clientY], false)) return 'missed';
    const now = identityOf(element);
    if (!saysNothingNew(element, now, JSON.parse(guarding.identity))) return 'changed';
    guarding.identity = JSON.stringify(now);
    guarding.pressedAt = [event.clientX, event.clientY];
    guarding.corner = pointAtOffset(element, [0, 0]);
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
    if (guarding.isDragging) {
        if (guarding.stopsThisPress && event.type === 'click') stopEvent(event);
        return;
    }
    // Chrome makes these of a key, or of a click on a label.
    if (event.type === 'click' && element && (event.detail === 0 || guarding.clicked)) return;

    const isFirst = !guarding.verdict;
    if (isFirst) guarding.verdict = element ? judgeFirstPress(guarding, element, event) : 'missed';
    if (!element || guarding.verdict !== 'hit') return stopEvent(event);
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
        stopEvent(event);
        if (event.type.endsWith('up') && !guarding.stopsThisPress) releaseOn(event, element);
    }
}

/** How far the element has moved since it was pressed. */
function shiftSincePress() {
    const element = guard?.verdict === 'hit' ? guard.element : null;
    if (!guard || !element || !safe(element).isConnected || !isDrawn(element)) return [0, 0];
    return offsetIn(element, guard.corner).map((distance) => -distance);
}

/** The page's handlers run first, since they look at defaultPrevented. @param {Event} event */
function keepChromesMenuShut(event) {
    const guarding = guardOf(event);
    if (!guarding) return;
    if (guarding.stopsThisPress || /missed|changed/.test(guarding.verdict)) return stopEvent(event);
    /** @param {Event} passing */
    const preventAtEnd = (passing) => {
        if (passing === event && (event.cancelBubble || event.currentTarget === window))
            event.preventDefault();
    };
    for (const step of event.composedPath()) {
        step.addEventListener(event.type, preventAtEnd, { once: true });
        if (step !== window)
            step.addEventListener(event.type, preventAtEnd, { once: true, capture: true });
    }
}

/** Ends the guard, and tells what became of the input. */
async function finishInput() {
    const ended = guard;
    const moved = ended?.clicked === false && shiftSincePress().some((far) => Math.abs(far) > 1);
    guard = null;
    await nextTask();
    const element = ended?.element;
    const outcome = {
        verdict: ended?.verdict,
        clicked: ended?.clicked,
        moved,
        delivered: ended?.delivered,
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
