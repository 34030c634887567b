// What the person does by hand in the window, which the bridge never gets in the way of.

let personActedLast = false;

/** For an event that no guard expects. @param {Event} event */
function notePerson(event) {
    if (!event.isTrusted || (event.type !== 'pointerdown' && event.type !== 'keydown')) return;
    personActedLast = true;
    watchNavigations(0, '');
    tellCore({ personActed: true });
}

/** execCommand('copy') needs no permission, only a recent click. @param {Event} event */
function guardClipboard(event) {
    if (!event.isTrusted || personActedLast) return;
    stopEvent(event);
    tellCore({ copyRefused: true });
}
