// What the helper tells the core without being asked. dom/dom.c receives it.

/** @param {Record<string, unknown>} message */
function tellCore(message) {
    bridgeMessage(JSON.stringify(message));
}
