// track(object) marks what the page lets go of. The tool counts how many of those still live.
/* global gc */
let tracked = [];
let dropped = 0;

globalThis.track = (object) => {
    tracked.push(new WeakRef(object));
    dropped++;
    return object;
};

async function census() {
    // A DOM node needs more than one collection, each from an empty stack.
    for (let round = 0; round < 3; round++) await gc({ type: "major", execution: "async" });
    tracked = tracked.filter((reference) => reference.deref());
    await gc({ type: "major", execution: "async" });
    return { dropped, retained: tracked.length, heapBytes: performance.memory.usedJSHeapSize };
}

document.modelContext.registerTool({ name: "census", description: "Counts", execute: census });
