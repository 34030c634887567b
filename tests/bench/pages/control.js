// Runs in every page. It shows the stamp, notes what happens, and carries out the orders of the
// benchmark. An action sends no request, since some servers wait for those that it sets off.
/* global document, location, requestAnimationFrame, window */
'use strict';

const query = new URLSearchParams(location.search);
const visit = query.get('visit');
const seen = { clicks: 0 };
let flooded = 0;

const bar = document.body.insertBefore(document.createElement('div'), document.body.firstChild);
const stamp = bar.appendChild(document.createElement('p'));
const tally = bar.appendChild(document.createElement('p'));
const button = bar.appendChild(document.createElement('button'));

function showStamp(changes) {
  stamp.textContent = `Visit ${visit} change ${changes} shown`;
}

function showTally() {
  tally.textContent = `Counted ${seen.clicks} so far`;
}

/** Waits for a frame, so that the cost of drawing a change is in no server's time. */
function drawn() {
  return new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}

function flood(count, emit) {
  return Promise.all(Array.from({ length: count }, () => emit(++flooded)));
}

const orders = {
  settle: drawn,
  seen: () => seen,
  value: (name) => document.forms[0].elements[name].value,
  async viewport() {
    await drawn();
    return `${window.innerWidth}x${window.innerHeight}`;
  },
  stamp(changes) {
    showStamp(changes);
    return drawn();
  },
  listenForKeys() {
    document.addEventListener('keydown', () => {});
  },
  animate() {
    const move = (time) => {
      button.style.marginLeft = `${(time / 10) % 300}px`;
      requestAnimationFrame(move);
    };
    move(0);
  },
  async floodConsole(count) {
    await flood(count, (number) => console.log(`flood ${number}`, { number }));
  },
  async floodNetwork(count) {
    await flood(count, async (number) => (await fetch(`/flood.txt?n=${number}`)).text());
  },
};

async function takeOrders() {
  let answer = null;
  for (;;) {
    const poll = new URLSearchParams({ visit, answer: JSON.stringify(answer) });
    const order = await (await fetch(`/orders?${poll}`, { cache: 'no-store' })).json();
    if (!order) return;
    answer = (await orders[order.name](order.argument)) ?? null;
  }
}

button.textContent = 'Count';
button.addEventListener('click', () => {
  seen.clicks += 1;
  showTally();
});
document.addEventListener('submit', (event) => {
  event.preventDefault();
  seen.submitted = Object.fromEntries(new FormData(event.target));
  event.target.querySelector('output').textContent = `Thank you ${seen.submitted.name}`;
});
document.addEventListener('added', (event) => (seen.added = event.detail));

showStamp(0);
showTally();
if (query.has('live')) window.addEventListener('load', takeOrders);
