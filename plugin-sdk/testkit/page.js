// Served as /wmbt.js: how a page and its test talk to each other.

// Synchronous, so that reports keep their order and arrive before the action that caused them ends.
globalThis.report = (text) => {
    const request = new XMLHttpRequest();
    request.open("POST", "/wmbt/report", false);
    request.send(String(text));
};

globalThis.onSignal = async (name, handler) => {
    for (;;) {
        await fetch(`/wmbt/signal?${name}`, { method: "POST" });
        await handler();
        await fetch("/wmbt/handled", { method: "POST" });
    }
};
