// The ways to read part of a large page. If it is unchanged, none should cost a whole snapshot.
'use strict';
const { checkHas, checkLacks } = require('../lib/checks');
const { wholeSnapshotTime } = require('../lib/samples');
const { timed } = require('../lib/timing');
const { TITLES } = require('../pages');

// "Well under a whole snapshot", with room for noise.
const UNCHANGED_FACTOR = 0.5;

function cursorOf(text) {
  const match = /cursor="([^"]+)"/.exec(text);
  if (!match) throw new Error('the snapshot has no cursor');
  return match[1];
}

/** A search or a list of changes leaves out the page's early text, which did not change. */
function checkSelective(text, visit) {
  checkLacks(text, visit.page.markers[10]);
}

function timedSnapshot({ server }, args, check) {
  return timed(() => server.onPage('take_snapshot', args), check);
}

// Each takes one sample of a page that has been read whole once: { server, visit, whole }.
function wholeAgain({ server, visit }) {
  return timed(
    () => server.snapshot(),
    (text) => checkHas(text, visit.markers),
  );
}

function firstPart(reading) {
  return timedSnapshot(reading, {}, (text) => {
    checkHas(text, [reading.visit.stamp, 'cursor="']);
    checkLacks(text, reading.visit.page.markers.at(-1));
  });
}

async function nextPart(reading) {
  const { server, visit } = reading;
  const first = await server.onPage('take_snapshot');
  return timedSnapshot(reading, { cursor: cursorOf(first) }, (text) => {
    checkLacks(text, visit.stamp);
    const isNew = (marker) => text.includes(marker) && !first.includes(marker);
    if (!visit.page.markers.some(isNew)) throw new Error('the next part has no new text');
  });
}

function search(reading) {
  const { markers } = reading.visit.page;
  const query = markers[Math.floor(markers.length * 0.75)];
  return timedSnapshot(reading, { query }, (text) => {
    checkHas(text, [query]);
    checkSelective(text, reading.visit);
  });
}

function noChanges(reading) {
  return timedSnapshot(reading, { changesOnly: true }, (text) => {
    checkLacks(text, reading.visit.stamp);
  });
}

function oneChange(reading) {
  return timedSnapshot(reading, { changesOnly: true }, (text) => {
    checkHas(text, [reading.visit.stamp]);
    checkSelective(text, reading.visit);
  });
}

function withSnapshot(tool, check) {
  return ({ server, visit, whole }, turn) => {
    const uid = server.refOf(whole, 'button', 'Count');
    return timed(
      () => server.onPage(tool, { uid, includeSnapshot: true }),
      (text) => {
        check(text, turn);
        checkSelective(text, visit);
      },
    );
  };
}

const hover = withSnapshot('hover', (text) => checkLacks(text, 'Counted'));
const click = withSnapshot('click', (text, turn) => checkHas(text, [`Counted ${turn} so far`]));

function afterChange(sample) {
  return async (reading) => {
    await reading.visit.change();
    return sample(reading);
  };
}

const WAYS = [
  { id: 'again', title: 'Whole snapshot, unchanged', unchanged: true, sample: wholeAgain },
  { id: 'default', title: '24 KB snapshot, unchanged', unchanged: true, sample: firstPart },
  { id: 'default-changed', title: '24 KB snapshot, changed', sample: afterChange(firstPart) },
  { id: 'cursor', title: '`cursor`', unchanged: true, sample: nextPart },
  { id: 'query', title: '`query`', unchanged: true, sample: search },
  { id: 'changes', title: '`changesOnly`, unchanged', unchanged: true, sample: noChanges },
  { id: 'changes-changed', title: '`changesOnly`, changed', sample: afterChange(oneChange) },
  { id: 'include', title: 'Hover with `includeSnapshot`', unchanged: true, sample: hover },
  { id: 'include-changed', title: 'Click with `includeSnapshot`', sample: click },
];

async function measureWay(bench, page, sample) {
  const server = await bench.running();
  const visit = await bench.show(page);
  const reading = { server, visit, whole: await server.snapshot() };
  return bench.median((turn) => sample(reading, turn));
}

function rowsFor(name) {
  const baseline = {
    id: `baseline/${name}`,
    title: `Baseline, whole snapshot after a change: ${TITLES[name]}`,
    measure: (bench) => wholeSnapshotTime(bench, bench.pages[name]),
  };
  const ways = WAYS.map(({ id, title, unchanged, sample }) => ({
    id: `${id}/${name}`,
    title: `${title}: ${TITLES[name]}`,
    baseline: baseline.id,
    factor: unchanged && UNCHANGED_FACTOR,
    measure: (bench) => measureWay(bench, bench.pages[name], sample),
  }));
  return [baseline, ...ways];
}

exports.rows = ['large', 'table'].flatMap(rowsFor);
