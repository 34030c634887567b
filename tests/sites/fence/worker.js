// Runs as each of the three kinds of worker; the query says which.
const tried = fetch(`{{cross}}/${location.search.slice(1)}`, { mode: "no-cors" }).catch(() => {});

tried.then(() => globalThis.postMessage?.("tried"));
addEventListener("connect", ({ ports }) => tried.then(() => ports[0].postMessage("tried")));
addEventListener("install", (event) => event.waitUntil(tried));
