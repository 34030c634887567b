// Where a walk starts, and whether the last one still holds.

/** Goes up whenever the whole document is walked after a change. */
let revision = 0;

/** Whether the last walk of the whole document left the page out, for a modal above it. */
let isBehindModal = false;

/** The document's, when the core last asked for a walk. */
let elementCount = 0;

/** To walk so many twice costs less than a round trip. */
const FEW_ELEMENTS = 100;

/** The most elements of one walk that the core is to look at for a closed shadow root. */
const MOST_HOLLOW = 20;

/**
 * @param {Element | undefined} root @param {boolean} detailed
 * @param {Element | undefined} modal @param {Element | undefined} scrim
 */
function walkOnce(root, detailed, modal, scrim) {
    if (!root) isBehindModal = !!(modal ?? scrim);
    const walk = new Walk(root, detailed, new Scene(scrim, root ? null : elementsWithRareStyle()));
    const top = root ?? modal ?? document.documentElement;
    if (top) walk.element(top, lookAround(top, walk.scene));
    // A toast is seen above a modal dialog, though it takes no input.
    for (const toast of modal ? inAllRoots(':popover-open') : []) {
        if (!modal || lineage(toast).includes(modal)) continue;
        const look = lookAround(toast, walk.scene);
        walk.scene.inertLayer = toast;
        walk.element(toast, look);
    }
    walk.flush();
    walkedRoots = [...new Set([...walkedRoots.filter((r) => r.isConnected), ...walk.roots])];
    return walk;
}

/** @param {Element | undefined} root @param {boolean} detailed */
function walkFrom(root, detailed) {
    listen();
    const modal = root ? undefined : topModal();
    const scrim = root || modal ? undefined : findScrim();
    let walk = walkOnce(root, detailed, modal, scrim);
    // A modal dialog in a shadow root only shows once the walk has found that root.
    if (!root && topModal() !== modal) walk = walkOnce(root, detailed, topModal(), undefined);
    // A sheet with nothing to answer, such as a spinner's, is no modal.
    else if (scrim && !walk.nodes.some((node) => isAnswerOn(node, scrim)))
        walk = walkOnce(root, detailed, undefined, undefined);
    walkedRoots.forEach(watchSecrets);
    sendFields();
    return walk;
}

/** @param {PageNode} node @param {Element} scrim */
function isAnswerOn(node, scrim) {
    return node.role.endsWith('dialog') || (isControl(node) && node.element !== scrim);
}

/** New listeners mean a second walk, and most of them come with new elements. */
function expectsNewListeners() {
    const before = elementCount;
    elementCount = document.getElementsByTagName('*').length;
    return before === 0 || (elementCount !== before && elementCount > FEW_ELEMENTS);
}

/**
 * Gives no records if those that the core has still hold.
 * @param {number} rootId the element to walk, or 0 for the document
 * @param {boolean} detailed @param {boolean} verbose
 * @param {number} knownRevision that of the core's records, or 0
 * @param {boolean} mayPutOff whether the core has yet to tell of the listeners
 */
async function collect(rootId, detailed, verbose, knownRevision, mayPutOff) {
    if (mayPutOff && expectsNewListeners()) return { putOff: true };
    await whenUnmasked();
    const root = rootId ? elementOf(rootId) : undefined;
    if (rootId && !root) return { gone: true };
    const changed = !root && !isUnchanged();
    if (!root && !changed && knownRevision === revision) return {};

    const walk = walkFrom(root, detailed);
    if (verbose) walk.nodes.forEach(addBoxAndAddress);
    if (changed) {
        revision++;
        rememberWalk(walk);
    }
    return {
        records: walk.nodes.map((node) => recordOf(node, detailed)).join('\n'),
        revision,
        hollow: walk.hollow.slice(0, MOST_HOLLOW).map((element) => {
            askedForRoot.add(element);
            return idOf(element);
        }),
        title: squash(document.title),
        hostChildren: walkedRoots.reduce((sum, shadow) => sum + shadow.childElementCount, 0),
    };
}

/** @param {PageNode} node */
function addBoxAndAddress({ element, role, attributes }) {
    if (!element || !role || attributes === NO_STRINGS) return;
    const { x, y, width, height } = safe(element).getBoundingClientRect().toJSON();
    const [left, top, across, down] = [x, y, width, height].map(Math.round);
    const address = role === 'link' && squash(attribute(element, 'href'));
    if (address && !attributes.includes('href'))
        attributes.push('href', shorten(address, LONGEST_NAME));
    attributes.push('box', `${left},${top} ${across}x${down}`);
}

/** Empty, and yet as high as a line of text without being told to be. @param {Element} element */
function isHollow(element) {
    const tag = safe(element).localName;
    if (!(element instanceof HTMLElement) || !/^(div|span|p|section)$|-/.test(tag)) return false;
    if (askedForRoot.has(element) || element.offsetHeight < 8 || !element.offsetWidth) return false;
    const style = element.computedStyleMap();
    const isPlain = ['height', 'padding-top', 'padding-left', 'position', 'min-height'].every(
        (name) => /^(auto|0px|static|relative)$/.test(String(style.get(name))),
    );
    const isStretched = /flex|grid/.test(getComputedStyle(parentOf(element) ?? element).display);
    return (tag.includes('-') || (isPlain && !isStretched)) && !hasGeneratedBox(element);
}
