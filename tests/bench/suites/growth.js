// A table, and then one ten times its size. The small one is first, since a peak never falls.
'use strict';
const { peakMegabytes } = require('../lib/processes');
const { openAndRead, openAndReadTime, wholeSnapshotTime } = require('../lib/samples');

// "About tenfold", with room for noise.
const FACTOR = 12;

async function peakMemory(bench, page) {
  const server = await bench.running();
  await openAndRead(bench, server, page);
  return peakMegabytes(server.pids());
}

const COSTS = [
  { id: 'snapshot', title: 'whole snapshot', measure: wholeSnapshotTime },
  { id: 'open', title: 'open and read', measure: openAndReadTime },
  { id: 'memory', title: 'peak memory', unit: 'MB', measure: peakMemory },
];

const baselines = COSTS.map(({ id, title, unit, measure }) => ({
  id: `growth/${id}-base`,
  title: `Baseline, 1,000 rows: ${title}`,
  unit,
  measure: (bench) => measure(bench, bench.pages['growth-base']),
}));

const tenfold = COSTS.map(({ id, title, unit, measure }) => ({
  id: `growth/${id}`,
  title: `10,000 rows: ${title}`,
  unit,
  baseline: `growth/${id}-base`,
  factor: FACTOR,
  measure: (bench) => measure(bench, bench.pages['growth-tenfold']),
}));

exports.rows = [...baselines, ...tenfold];
