// What the server itself uses, without the browser, once it has read a small and a large page.
'use strict';
const { setTimeout: sleep } = require('timers/promises');
const { cpuMilliseconds, residentMegabytes } = require('../lib/processes');
const { openAndRead } = require('../lib/samples');

const IDLE_SECONDS = 2;
/** A page's last events, such as its icon's request, come after the snapshot. */
const SETTLING_MS = 500;

async function serverAfterReading(bench, page) {
  const server = await bench.running();
  await openAndRead(bench, server, page);
  return server;
}

async function memory(bench) {
  const server = await serverAfterReading(bench, bench.pages.large);
  return residentMegabytes(server.pids());
}

async function idleCpu(bench) {
  const server = await serverAfterReading(bench, bench.pages.form);
  await sleep(SETTLING_MS);
  const before = cpuMilliseconds(server.pids());
  await sleep(IDLE_SECONDS * 1000);
  return cpuMilliseconds(server.pids()) - before;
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
  { id: 'idle', title: `CPU in ${IDLE_SECONDS} idle seconds`, gain: 1, limit: 0, measure: idleCpu },
];
