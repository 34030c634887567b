// Measurements that several suites make.
'use strict';
const { checkHas } = require('./checks');
const { timed } = require('./timing');

/** The time to take the whole snapshot of a page that has just changed. */
async function wholeSnapshotTime(bench, page) {
  const server = await bench.running();
  const visit = await bench.show(page);
  return bench.median(async () => {
    await visit.change();
    return timed(
      () => server.snapshot(),
      (text) => checkHas(text, visit.markers),
    );
  });
}

/** Opens the page and gives its whole snapshot, with the time that both took. */
async function openAndRead(bench, server, page) {
  const visit = bench.site.visit(page);
  const start = performance.now();
  await server.open(visit.url);
  const text = await server.snapshot();
  const elapsed = performance.now() - start;
  checkHas(text, visit.markers);
  return { text, elapsed };
}

async function openAndReadTime(bench, page) {
  const server = await bench.running();
  return bench.median(async () => (await openAndRead(bench, server, page)).elapsed);
}

module.exports = { openAndRead, openAndReadTime, wholeSnapshotTime };
