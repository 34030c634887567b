// Hiding what a screenshot must not show, and noticing if the page undoes that.

const HIDE_FRAME = { visibility: 'hidden', transition: 'none' };
const HIDE_TEXT = { '-webkit-text-security': 'disc', transition: 'none' };

/** Each masked element with the style attribute it had. @type {Map<Element, string | null>} */
const masked = new Map();
let maskDisturbed = false;
const maskWatcher = new MutationObserver(() => (maskDisturbed = true));

/** @type {((value?: unknown) => void)[]} */
const unmaskWaiters = [];

/** A walk must not take what is masked for hidden. */
async function whenUnmasked() {
    while (masked.size) await new Promise((resolve) => unmaskWaiters.push(resolve));
}

/** @param {Element | undefined} element @param {Record<string, string>} styles */
function mask(element, styles) {
    if (!element || masked.has(element)) return;
    const view = /** @type {HTMLElement} */ (safe(element));
    masked.set(element, view.getAttribute('style'));
    for (const [name, value] of Object.entries(styles))
        view.style.setProperty(name, value, 'important');
    maskWatcher.observe(element, { attributeFilter: ['style'] });
}

/** @param {string[]} passwords those that the core knows from any page */
function maskSecrets(passwords) {
    for (const field of secretFields.keys())
        if (!is(field, '[type=password i]')) mask(field, HIDE_TEXT);
    const secrets = [...passwords, ...secretFields.values()].filter(
        (text) => text.length >= SHORTEST_SECRET,
    );
    const elements = secrets.length ? allElements() : document.querySelectorAll('input');
    for (const element of elements) {
        if (is(element, '[type=password i], script, style')) continue;
        const texts = [...safe(element).childNodes].map((node) =>
            node instanceof Text ? node.data : '',
        );
        if (FIELD_TAGS.has(safe(element).localName)) texts.push(heldText(element, ''));
        const shows = secrets.some((secret) => texts.some((text) => text.includes(secret)));
        if (shows || guardSecret(element)) mask(element, HIDE_TEXT);
    }
}

/**
 * @param {number[]} frameIds the elements of frames that may not be shown
 * @param {string[]} passwords
 */
async function prepareCapture(frameIds, passwords) {
    maskDisturbed = false;
    if (!frameIds.every(elementOf)) return { gone: true };
    for (const id of frameIds) mask(elementOf(id), HIDE_FRAME);
    maskSecrets(passwords);
    // A frame in another process is drawn on its own schedule.
    for (let frames = 0; masked.size && window !== top && frames < 2; frames++) await nextFrame();
    const page = pageScroller();
    return {
        x: scrollX,
        y: scrollY,
        width: innerWidth,
        height: innerHeight,
        pageWidth: Math.max(page?.scrollWidth ?? 0, innerWidth),
        pageHeight: Math.max(page?.scrollHeight ?? 0, innerHeight),
        scale: devicePixelRatio,
    };
}

function finishCapture() {
    const disturbed = maskDisturbed || maskWatcher.takeRecords().length > 0;
    maskWatcher.disconnect();
    for (const [element, style] of masked) {
        const view = /** @type {HTMLElement} */ (safe(element));
        // Through the object model, which a Content-Security-Policy leaves open.
        view.style.cssText = style ?? '';
        if (style === null && view.hasAttribute('style')) view.removeAttribute('style');
    }
    masked.clear();
    for (const resolve of unmaskWaiters.splice(0)) resolve();
    return { disturbed };
}

/**
 * The element's box in this document's viewport or, with `inner`, a box inside that frame element.
 * @param {number} id @param {{x: number, y: number, width: number, height: number}} [inner]
 */
function boxOf(id, inner) {
    const element = elementOf(id);
    if (!element) return { gone: true };
    const view = safe(surfacesOf(element).find(isDrawn) ?? element);
    view.scrollIntoView({ block: 'nearest', inline: 'nearest', behavior: 'instant' });
    const { x, y, width, height } = view.getBoundingClientRect();
    if (!inner) return { x, y, width, height };
    return {
        x: x + view.clientLeft + Math.max(inner.x, 0),
        y: y + view.clientTop + Math.max(inner.y, 0),
        width: Math.min(inner.width, view.clientWidth),
        height: Math.min(inner.height, view.clientHeight),
    };
}
