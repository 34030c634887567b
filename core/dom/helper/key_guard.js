// The guard's rules for keys: they go to the approved element, or they are stopped.

const KEY_EVENTS = ['keydown', 'keypress', 'beforeinput', 'keyup'];
const MODIFIER_KEY = /^(Shift|Control|Alt|Meta)$/;

/** These are meant to move the focus, and activate nothing. */
const MOVING_KEY = /^(Tab|Arrow\w+|Home|End|PageUp|PageDown)$/;
const CHANGED_BY_ARROWS = 'select, input:not([type=radio i]), [role=slider], [role=spinbutton]';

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

/**
 * Text that is typed at the caret may follow it into another field, as the boxes of a code need.
 * Any text follows a field that is redrawn the same.
 * @param {Guard} guarding
 */
function mayType({ element, identity, purpose }) {
    if (element && hasFocus(element)) return true;
    const focused = focusedElement();
    if (!element || !focused) return false;
    if (!safe(element).isConnected && doesTheSame(focused, identity)) return true;
    if (purpose !== 'type') return false;
    const takesText = /^(line|text|editor|picker)$/.test(fillKind(focused, roleOf(focused)));
    return takesText && is(focused, '[type=password i]') === is(element, '[type=password i]');
}

/**
 * Once one key of a text is stopped, so are the rest.
 * @param {Guard} guarding @param {Event} event
 */
function guardTyping(guarding, event) {
    guarding.until = performance.now() + GUARD_MS;
    const strays = guarding.stopped > 0 || (event.type !== 'keyup' && !mayType(guarding));
    if (!strays) {
        if (event.type === 'keydown') guarding.delivered++;
        return;
    }
    stopEvent(event);
    // An Enter whose own handler has moved the focus has done its work.
    const isEnter = event instanceof KeyboardEvent && event.key === 'Enter';
    const isSpent = isEnter && event.type === 'keypress';
    if (guarding.stopped || isSpent) return;
    guarding.stopped = 1;
    if (event.type !== 'keydown') guarding.delivered--;
}

/** @param {Event} event */
function guardKey(event) {
    const guarding = guardOf(event);
    if (!guarding) return notePerson(event);
    const key = event instanceof KeyboardEvent ? event.key : '';
    const { element } = guarding;
    if (MODIFIER_KEY.test(key) && (element || event.type === 'keyup')) return;
    if (guarding.purpose !== 'press') return guardTyping(guarding, event);
    if (event.type === 'keydown') {
        guarding.stopsThisPress = !mayRepeat(guarding, key);
        guarding[guarding.stopsThisPress ? 'stopped' : 'delivered']++;
    }
    if (guarding.stopsThisPress) return stopEvent(event);
    // The key's own handler has moved the focus.
    if (event.type === 'keydown' || MOVING_KEY.test(key) || (element && hasFocus(element))) return;
    stopEvent(event);
    if (event.type === 'keyup' && element) releaseOn(event, element);
}
