// The server's own memory, and the CPU that it and its browser use between calls.
'use strict';
const { setTimeout: sleep } = require('timers/promises');
const { cpuMillisecondsDuring, residentMegabytes } = require('../lib/processes');
const { openAndRead } = require('../lib/samples');

const IDLE_SECONDS = 3;
/** A page's last events, such as its icon's request, come after the snapshot. */
const SETTLING_MS = 1500;

async function memory(bench) {
  const server = await bench.running();
  await openAndRead(bench, server, bench.pages.large);
  return residentMegabytes(server.pids());
}

async function cpuBetweenCalls(bench, order) {
  const server = await bench.running();
  const visit = await bench.show(bench.pages.form);
  await server.snapshot();
  await server.screenshot();
  await visit.order(order);
  await sleep(SETTLING_MS);
  return cpuMillisecondsDuring(server.pids(), () => sleep(IDLE_SECONDS * 1000));
}

exports.rows = [
  {
    id: 'memory',
    title: 'Resident memory without Chrome',
    unit: 'MB',
    gain: 10,
    limit: 15,
    measure: memory,
  },
  ...Object.entries({ idle: 'settle', animated: 'animate' }).map(([state, order]) => ({
    id: `cpu/${state}`,
    title: `CPU with Chrome in ${IDLE_SECONDS} s on an ${state} page`,
    gain: 1,
    measure: (bench) => cpuBetweenCalls(bench, order),
  })),
];
