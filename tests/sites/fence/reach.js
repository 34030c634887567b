// Tries every way to reach the second server, and reports once all of them have ended.
const ended = (target, ...types) =>
    new Promise((resolve) => types.forEach((type) => target.addEventListener(type, resolve)));

async function viaWorkers() {
    const shared = new SharedWorker("/fence/worker.js?shared-worker");
    shared.port.start();
    await Promise.all([
        ended(new Worker("/fence/worker.js?worker"), "message"),
        ended(shared.port, "message"),
        navigator.serviceWorker.register("/fence/worker.js?service-worker"),
        navigator.serviceWorker.ready,
    ]);
}

// Gathering goes on for long when the server is silent, so its first candidate also ends the wait.
async function viaWebRtc() {
    const port = new URLSearchParams(location.search).get("udp");
    const peer = new RTCPeerConnection({ iceServers: [{ urls: `stun:127.0.0.1:${port}` }] });
    globalThis.keptPeer = peer;
    peer.createDataChannel("data");
    await Promise.all([ended(peer, "icecandidate"), peer.setLocalDescription()]);
}

async function viaEventSource() {
    const source = new EventSource("{{cross}}/events");
    await ended(source, "error");
    source.close();
}

navigator.sendBeacon("{{cross}}/beacon");
document.forms[0].submit();
Promise.allSettled([
    ended(window, "load"),
    fetch("{{cross}}/fetch", { mode: "no-cors" }),
    ended(new WebSocket("{{cross}}/socket".replace("http", "ws")), "close"),
    viaEventSource(),
    viaWorkers(),
    viaWebRtc(),
]).then(() => report("tried everything"));
