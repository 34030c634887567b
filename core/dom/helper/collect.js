// Where a walk starts, and whether the last one still holds.

/** The open modal dialog, which makes the rest of the page unreachable. */
function topModal() {
    const modals = [document, ...walkedRoots].flatMap((root) => [
        ...root.querySelectorAll(':modal'),
    ]);
    if (modals.length < 2) return modals[0];
    return lineage(elementAt(0, 0)).find((element) => modals.includes(element)) ?? modals.at(-1);
}

/** Goes up whenever the whole document is walked after a change. */
let revision = 0;

/** @param {Element | undefined} root @param {boolean} detailed */
function walkFrom(root, detailed) {
    listen();
    let walk = new Walk(root, detailed);
    const top = root ?? topModal() ?? document.documentElement;
    if (top) walk.element(top, false);
    // A modal dialog in a shadow root only shows once the walk has found that root.
    walkedRoots = [...new Set([...walkedRoots.filter((r) => r.isConnected), ...walk.roots])];
    const modal = root ? undefined : topModal();
    if (modal && modal !== top) (walk = new Walk(root, detailed)).element(modal, false);
    walk.flush();
    walkedRoots.forEach(watchSecrets);
    sendFields();
    return walk;
}

/**
 * Gives no records if those that the core has still hold.
 * @param {number} rootId the element to walk, or 0 for the document
 * @param {boolean} detailed
 * @param {number} knownRevision that of the core's records, or 0
 */
async function collect(rootId, detailed, knownRevision) {
    await whenUnmasked();
    const root = rootId ? elementOf(rootId) : undefined;
    if (rootId && !root) return { gone: true };
    const changed = !root && !isUnchanged();
    if (!root && !changed && knownRevision === revision) return {};

    const walk = walkFrom(root, detailed);
    if (changed) {
        revision++;
        rememberWalk(walk.elements, walk.fields);
    }
    return {
        records: walk.nodes.map((node) => recordOf(node, detailed)).join('\n'),
        revision,
        title: squash(document.title),
        hostChildren: walkedRoots.reduce((sum, shadow) => sum + shadow.childElementCount, 0),
    };
}
