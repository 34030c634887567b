// From the spawn on. Every sample has a new server, and a new browser if it needs one.
'use strict';
const { checkHas } = require('../lib/checks');
const { timed } = require('../lib/timing');

function checkTools(tools) {
  checkHas(tools.map(({ name }) => name).join(), ['snapshot']);
}

function coldMedian(bench, sample) {
  return bench.median(() => bench.withNewServer(sample));
}

function toolListTime(bench) {
  return coldMedian(bench, (server) => timed(() => server.start(), checkTools));
}

function firstSnapshotTime(bench) {
  return coldMedian(bench, (server) => {
    const visit = bench.site.visit(bench.pages.form);
    async function startAndRead() {
      await server.start();
      await server.open(visit.url);
      return server.snapshot();
    }
    return timed(startAndRead, (text) => checkHas(text, visit.markers));
  });
}

async function toolListSize(bench) {
  const tools = await bench.withNewServer((server) => server.start());
  checkTools(tools);
  return Buffer.byteLength(JSON.stringify(tools)) / 1024;
}

function inspectTime(bench) {
  return coldMedian(bench, (server) =>
    timed(
      () => server.inspect(bench.site.visit(bench.pages.tool).url),
      (report) => checkHas(report, ['add_numbers']),
    ),
  );
}

exports.rows = [
  { id: 'spawn/tools', title: 'Spawn to tool list', gain: 4, measure: toolListTime },
  { id: 'spawn/snapshot', title: 'Spawn to first snapshot', gain: 2, measure: firstSnapshotTime },
  { id: 'tool-list', title: 'Tool list', unit: 'KB', gain: 2, measure: toolListSize },
  { id: 'inspect', title: '`inspect`, from spawn to exit', measure: inspectTime },
];
