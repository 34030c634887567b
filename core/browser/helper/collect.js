// Where a walk starts, and whether the last one still holds.

/** The open modal dialog, which makes the rest of the page unreachable. */
function topModal() {
    const modals = [document, ...walkedRoots].flatMap((root) => [
        ...root.querySelectorAll(':modal'),
    ]);
    if (modals.length < 2) return modals[0];
    return lineage(elementAt(0, 0)).find((element) => modals.includes(element)) ?? modals.at(-1);
}

let lastRootId = 0;

/**
 * @param {number} rootId the element to walk, or 0 for the document
 * @param {boolean} mayReuse whether the core still has the last records
 */
function collect(rootId, mayReuse) {
    const root = rootId ? elementOf(rootId) : undefined;
    if (rootId && !root) return { gone: true };
    let records;
    if (!mayReuse || rootId !== lastRootId || !isUnchanged()) {
        listen();
        let walk = new Walk(root);
        const top = root ?? topModal() ?? document.documentElement;
        if (top) walk.element(top, false);
        // A modal dialog in a shadow root only shows once the walk has found that root.
        walkedRoots = [...new Set([...walkedRoots.filter((r) => r.isConnected), ...walk.roots])];
        const modal = root ? undefined : topModal();
        if (modal && modal !== top) (walk = new Walk(root)).element(modal, false);
        walk.flush();
        walkedRoots.forEach(watchSecrets);
        rememberWalk(walk.elements, walk.fields, walkedRoots);
        lastRootId = rootId;
        records = walk.records.join('\n');
    }
    const hostChildren = walkedRoots.reduce((sum, shadow) => sum + shadow.childElementCount, 0);
    return { records, title: squash(document.title), hostChildren, secrets: takeSecrets() };
}
