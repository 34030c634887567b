// What only the bridge has, on two large pages and on a table ten times the size of the second.
'use strict';
const { checkEqual, checkHas, checkLacks } = require('../lib/checks');
const { peakMegabytes } = require('../lib/processes');
const { wholeSnapshotTime } = require('../lib/samples');
const { timed } = require('../lib/timing');
const { TITLES } = require('../pages');

const LIMIT_MS = 50;
// "About tenfold", with room for noise.
const FACTOR = 12;
// How long an action that changes nothing is watched, as docs/tools.md says.
const LATE_CHANGE_MS = 120;
const BARE = { includeSnapshot: false };

const farText = ({ page: { markers } }) => markers.at(-3);

/** A search or a list of changes leaves out the page's early text, which did not change. */
const checkSelective = (text, visit) => checkLacks(text, visit.page.markers[10]);

// Each takes one sample of a page that has been read whole: { server, visit, button, controls }.
function search({ server, visit }) {
  return timed(
    () => server.onPage('take_snapshot', { query: farText(visit) }),
    (text) => {
      checkHas(text, [farText(visit)]);
      checkSelective(text, visit);
    },
  );
}

function noChanges({ server }) {
  return timed(
    () => server.onPage('take_snapshot', { changesOnly: true }),
    (text) => checkHas(text, ['No change']),
  );
}

function findByName({ server }) {
  return timed(
    () => server.onPage('take_snapshot', { name: 'Count', role: 'button' }),
    (text) => checkHas(text, ['button "Count"']),
  );
}

/** A key asks every time, and its prompt tells what is around its target. */
function promptForKey({ server, button }) {
  let prompts = 0;
  const count = ({ method }) => (prompts += method === 'elicitation/create');
  server.client.on('message', count);
  return timed(
    () => server.onPage('press_key', { uid: button, key: 'x', ...BARE }),
    () => {
      server.client.off('message', count);
      checkEqual('prompts', prompts, 1);
    },
  );
}

/** The pointer goes back and forth, so that it leaves one control and enters another. */
function hoverAndRead({ server, controls }, turn) {
  return timed(
    () => server.onPage('hover', { uid: controls[turn % 2] }),
    (text) => checkHas(text, ['No change']),
  );
}

async function resultOfHover(page, turn) {
  const whole = await hoverAndRead(page, turn);
  const bare = await timed(
    () => page.server.onPage('hover', { uid: page.controls[turn % 2], ...BARE }),
    (text) => checkHas(text, ['Hover']),
  );
  return whole - bare - LATE_CHANGE_MS;
}

function clickAndRead({ server, visit }, turn) {
  return timed(
    () => server.onPage('click', { name: 'Count' }),
    (text) => {
      checkHas(text, [`Counted ${turn} so far`]);
      checkSelective(text, visit);
    },
  );
}

const sampling = (sample) => async (bench, page) => {
  const server = await bench.running();
  const visit = await bench.show(page);
  const whole = await server.snapshot();
  const lastButton = [...whole.matchAll(/\[(e\d+) button/g)].at(-1)[1];
  const controls = [...whole.matchAll(/\[(e\d+) (link|button)/g)].slice(-2).map(([, uid]) => uid);
  return bench.median((turn) => sample({ server, visit, button: lastButton, controls }, turn));
};

async function peakMemory(bench) {
  return peakMegabytes((await bench.running()).pids());
}

const COSTS = [
  { id: 'whole', title: 'Whole snapshot after a change', measure: wholeSnapshotTime },
  { id: 'query', title: '`query`', limit: LIMIT_MS, measure: sampling(search) },
  { id: 'changes', title: 'Finding no change', limit: LIMIT_MS, measure: sampling(noChanges) },
  { id: 'name', title: 'Finding by name', limit: LIMIT_MS, measure: sampling(findByName) },
  { id: 'prompt', title: 'A key and its prompt', limit: LIMIT_MS, measure: sampling(promptForKey) },
  { id: 'hover', title: 'A hover that changes nothing', measure: sampling(hoverAndRead) },
  {
    id: 'unchanged',
    title: 'Its default result, less the wait',
    limit: LIMIT_MS,
    measure: sampling(resultOfHover),
  },
  { id: 'result', title: 'A click by name and what it changed', measure: sampling(clickAndRead) },
  { id: 'memory', title: 'Peak memory', unit: 'MB', measure: peakMemory },
];

const rowsFor = (name, pageTitle, aims) =>
  COSTS.map(({ id, title, measure, ...cost }) => ({
    ...cost,
    id: `large/${id}/${name}`,
    title: `${title}: ${pageTitle}`,
    measure: (bench) => measure(bench, bench.pages[name]),
    ...aims?.(id),
  }));

// The largest is last, since a peak never falls.
exports.rows = [
  ...rowsFor('large', TITLES.large),
  ...rowsFor('table', TITLES.table),
  ...rowsFor('tenfold', '20,000-row table', (id) => {
    return { limit: undefined, baseline: `large/${id}/table`, factor: FACTOR };
  }),
];
