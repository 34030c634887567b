// Whole snapshots, navigation and screenshots.
'use strict';
const { checkEqual, checkHas } = require('../lib/checks');
const { VIEWPORT } = require('../lib/chromium');
const { openAndRead, openAndReadTime, wholeSnapshotTime } = require('../lib/samples');
const { timed } = require('../lib/timing');
const { TITLES } = require('../pages');

async function snapshotSize(bench, page) {
  const { text } = await openAndRead(bench, await bench.running(), page);
  return Buffer.byteLength(text) / 1024;
}

async function navigationTime(bench) {
  const server = await bench.running();
  return bench.median(() => {
    const visit = bench.site.visit(bench.pages.form);
    return timed(
      () => server.open(visit.url),
      async () => checkHas(await server.snapshot(), visit.markers),
    );
  });
}

async function firstSnapshotTime(bench, page) {
  const server = await bench.running();
  return bench.median(async () => {
    const visit = bench.site.visit(page);
    await server.open(visit.url);
    return timed(
      () => server.snapshot(),
      (text) => checkHas(text, visit.markers),
    );
  });
}

function sizeOfPng(base64) {
  const png = Buffer.from(base64, 'base64');
  checkEqual('image format', png.toString('latin1', 1, 4), 'PNG');
  return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
}

/** `change(visit, server, button)` makes the page look different before each picture. */
async function screenshotTime(bench, change) {
  const server = await bench.running();
  const visit = await bench.show(bench.pages.form);
  const button = server.refOf(await server.snapshot(), 'button', 'Count');
  let previous;
  function checkImage(image) {
    checkEqual('image size', sizeOfPng(image), VIEWPORT.text);
    checkEqual('the image shows the change', image !== previous, true);
    previous = image;
  }
  return bench.median(async () => {
    await change(visit, server, button);
    return timed(() => server.screenshot(), checkImage);
  });
}

function forEachPage({ id, title, measure, unit, gains = {} }) {
  return Object.entries(TITLES).map(([name, pageTitle]) => ({
    id: `${id}/${name}`,
    title: `${title}: ${pageTitle}`,
    unit,
    gain: gains[name] ?? 2,
    measure: (bench) => measure(bench, bench.pages[name]),
  }));
}

exports.rows = [
  { id: 'navigation', title: 'Navigation', gain: 1, measure: navigationTime },
  {
    id: 'screenshot/idle',
    title: 'Screenshot',
    gain: 1.5,
    measure: (bench) => screenshotTime(bench, (visit) => visit.change()),
  },
  {
    id: 'screenshot/clicked',
    title: 'Screenshot just after a click',
    gain: 1.5,
    measure: (bench) => screenshotTime(bench, (_, server, button) => server.click(button)),
  },
  ...Object.entries({ form: 2, article: 2, large: 4 }).map(([name, gain]) => ({
    id: `first/${name}`,
    title: `First snapshot after navigating: ${TITLES[name]}`,
    gain,
    measure: (bench) => firstSnapshotTime(bench, bench.pages[name]),
  })),
  ...forEachPage({
    id: 'snapshot',
    title: 'Whole snapshot',
    measure: wholeSnapshotTime,
    gains: { large: 4, table: 4 },
  }),
  ...forEachPage({ id: 'open', title: 'Open and read', measure: openAndReadTime }),
  ...forEachPage({ id: 'bytes', title: 'Snapshot size', unit: 'KB', measure: snapshotSize }),
];
