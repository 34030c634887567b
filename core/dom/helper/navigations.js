// A navigation that a service worker answers cannot be held on its way. So in a page that has one,
// a navigation that must ask is cancelled here, and started again if the person agrees.

let watchedUntil = 0;
let postingOrigin = '';

/** @type {(() => void) | null} */
let startAgain = null;

/**
 * @param {number} ms 0 ends it
 * @param {string} actedOrigin whose forms are held, or '' for none
 */
function watchNavigations(ms, actedOrigin) {
    watchedUntil = ms ? performance.now() + ms : 0;
    postingOrigin = actedOrigin;
    if (ms) navigation.addEventListener('navigate', cancelNavigation);
    return {};
}

/** @param {string} name @param {FormDataEntryValue} value */
function fieldWith(name, value) {
    const field = document.createElement('input');
    field.name = name;
    field.type = typeof value === 'string' ? 'hidden' : 'file';
    if (typeof value === 'string') field.value = value;
    else if (value.name) {
        const files = new DataTransfer();
        files.items.add(value);
        field.files = files.files;
    }
    return field;
}

/**
 * With just what the first form sent.
 * @param {string} url @param {FormData} data @param {string} enctype
 */
function postAgain(url, data, enctype) {
    const form = document.createElement('form');
    Object.assign(form, { action: url, method: 'post', target: '_self', enctype, hidden: true });
    const view = safe(form);
    data.forEach((value, name) => view.append(fieldWith(name, value)));
    document.documentElement.append(form);
    view.submit();
}

/** @param {NavigateEvent} event */
function cancelNavigation(event) {
    const { destination, formData, sourceElement } = event;
    const { url } = destination;
    const posts = formData !== null && self.origin === postingOrigin;
    const leaves = window === top && /^http/.test(url) && new URL(url).origin !== self.origin;
    if (performance.now() > watchedUntil || !event.cancelable || !(posts || leaves)) return;
    stopEvent(event);
    const source = /** @type {HTMLButtonElement | null} */ (sourceElement);
    const form = sourceElement instanceof HTMLFormElement ? sourceElement : source?.form;
    const formsEnctype = form ? safe(form).enctype : '';
    const enctype = (source && attribute(source, 'formenctype')) || formsEnctype;
    const history = event.navigationType === 'replace' ? 'replace' : 'assign';
    startAgain = formData ? () => postAgain(url, formData, enctype) : () => location[history](url);
    tellCore({ cancelled: { url, posts } });
}

function resumeNavigation() {
    watchNavigations(0, '');
    startAgain?.();
    startAgain = null;
    return {};
}
