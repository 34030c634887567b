// Waiting for what an action has started in the document, and no longer. The core follows requests.

/** How long a timer of the page's is waited for. Fields that filter often wait longer. */
const TIMER_MS = 350;
const TYPING_TIMER_MS = 650;

/** For an answer from a worker or a socket, while nothing has changed yet. */
const FIRST_CHANGE_MS = 120;
const LONGEST_ANIMATION_MS = 1000;
const LONGEST_STREAM_MS = 700;
const LONGEST_BUSY_MS = 2000;
const BUSY_TEXT = /\p{L}(…|\.\.\.)\s*$/u;

/** Whether the page changed in every frame for as long as the last wait lasted. */
let isRestless = false;

/**
 * No script can see the page's timers, but all worlds draw the ids of theirs from one counter. So
 * this goes up with each timer that the page sets.
 */
function countPageTimers() {
    const id = later(() => {});
    clearTimeout(id);
    return id - ownCounts.timers;
}

function countPageFrames() {
    const id = atNextFrame(() => {});
    cancelAnimationFrame(id);
    return id - ownCounts.frames;
}

/** @param {Node} node */
function looksBusy(node) {
    const element = node instanceof Element ? node : node.parentElement;
    if (!element || !safe(element).isConnected) return false;
    const isMarked = is(element, '[aria-busy=true], [role=progressbar]:not([aria-valuenow])');
    const isWord = !safe(element).firstElementChild && !is(element, 'a, [role^=menuitem]');
    return (isMarked || (isWord && BUSY_TEXT.test(element.textContent ?? ''))) && isOpaque(element);
}

/** @param {Animation} animation */
function endsSoon(animation) {
    const { endTime, localTime } = animation.effect?.getComputedTiming() ?? {};
    return Number(endTime) - Number(localTime) < LONGEST_ANIMATION_MS && movesOrFades(animation);
}

class Effects {
    changes = 0;

    /** The changes to nodes that had not changed before, which a clock does not make. */
    freshChanges = 0;
    /** @type {Set<Node>} */ changed = new Set();
    /** @type {Node[]} */ busy = [];
    timers = countPageTimers();
    frames = countPageFrames();
    timersUntil = 0;
    timerWaits = 0;
    hasTyped = false;
    observer = new MutationObserver((records) => this.note(records));

    /** @param {MutationRecord[]} records */
    note(records) {
        this.changes++;
        for (const { target, addedNodes } of records.slice(0, 50)) {
            if (!this.changed.has(target)) this.freshChanges++;
            this.changed.add(target);
            if (this.busy.length < 20) this.busy.push(target, ...[...addedNodes].slice(0, 3));
        }
    }

    /** A timer may set another, but a page that goes on like that is not waited for. */
    noteTimers(areFromChange = true) {
        const count = countPageTimers();
        if (count > this.timers && areFromChange && this.timerWaits++ < 2) {
            const duration = this.hasTyped && this.timerWaits === 1 ? TYPING_TIMER_MS : TIMER_MS;
            this.timersUntil = performance.now() + duration;
        }
        this.timers = count;
    }

    hasAskedForFrame() {
        const before = this.frames;
        this.frames = countPageFrames();
        return this.frames > before;
    }

    /** The wait for a first change ends on time, and not a frame later. @param {number} waited */
    patienceForFrame(waited) {
        const left = Math.ceil(FIRST_CHANGE_MS - waited);
        return this.changes || left <= 0 ? FRAME_PATIENCE_MS : Math.min(left, FRAME_PATIENCE_MS);
    }

    /** @param {number} waited */
    expectsMore(waited) {
        this.busy = this.busy.filter(looksBusy);
        return (
            performance.now() < this.timersUntil ||
            (!this.changes && waited < FIRST_CHANGE_MS) ||
            (this.timerWaits > 0 && this.busy.length > 0 && waited < LONGEST_BUSY_MS) ||
            (waited < LONGEST_ANIMATION_MS && runningAnimations().some(endsSoon))
        );
    }
}

/** @type {Effects | null} */
let effects = null;

/** Comes just before an action's input. */
function beginEffects() {
    effects?.observer.disconnect();
    const begun = (effects = new Effects());
    observeEverything(begun.observer);
    addEventListener('input', noteInput, true);
    watchMessages();
    expectInput();
    later(() => begun.observer.disconnect(), MESSAGES_MS);
    return {};
}

/** @param {Event} event */
function noteInput(event) {
    if (effects && event instanceof InputEvent) effects.hasTyped = true;
}

/** A page that has only just loaded has begun nothing but what its own scripts began. */
function effectsOfLoading() {
    beginEffects();
    const loading = /** @type {Effects} */ (effects);
    loading.changes = 1;
    // Then it may be waiting to draw itself.
    if (document.body && !hasLongText(document.body, DELEGATE_TEXT)) {
        loading.timers = 0;
        loading.busy = [...safe(document.body).querySelectorAll('*')].slice(0, 50);
    }
    return loading;
}

/** @param {number} patienceMs @param {boolean} isNew whether the action has loaded the document */
async function settleEffects(patienceMs, isNew) {
    const watched = effects ?? (isNew ? effectsOfLoading() : null);
    if (!watched || !hasTimers) return {};
    const start = performance.now();
    watched.noteTimers();
    watched.hasAskedForFrame();
    for (let frames = 0, lastQuiet = 0; performance.now() < start + patienceMs; frames++) {
        const { changes, freshChanges } = watched;
        await nextFrame(watched.patienceForFrame(performance.now() - start));
        const waited = performance.now() - start;
        const isFresh = watched.freshChanges > freshChanges;
        // The filter has drawn, and the longer wait was only for that.
        if (isFresh && waited > TIMER_MS / 2 && watched.hasTyped && watched.timerWaits === 1)
            watched.timersUntil = Math.min(watched.timersUntil, start + TIMER_MS);
        watched.noteTimers(isFresh);
        const isQuiet = watched.changes === changes;
        if (isQuiet) lastQuiet = waited;
        const stream = waited - lastQuiet;
        isRestless = !isQuiet && (isRestless || stream > LONGEST_STREAM_MS);
        const isDrawing = (watched.hasAskedForFrame() && frames < 2) || !(isQuiet || isRestless);
        if (!isDrawing && !watched.expectsMore(waited)) break;
    }
    noteMessages();
    return {};
}
