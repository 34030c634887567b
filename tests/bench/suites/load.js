// The bridge with full rings and with many pages.
'use strict';
const { checkEqual, checkHas } = require('../lib/checks');
const { residentMegabytes } = require('../lib/processes');
const { wholeSnapshotTime } = require('../lib/samples');
const { timed } = require('../lib/timing');

const FLOOD_SIZE = 550;
const MOST_FLOODS = 20;
const PAGE_COUNT = 20;

/** The time to list a ring that has begun to drop entries. */
async function fullRingTime(bench, flood, tool) {
  const server = await bench.running();
  const visit = await bench.show(bench.pages.form);
  const list = () => server.onPage(tool);
  for (let floods = 0; floods < MOST_FLOODS && !(await list()).includes('dropped'); floods++) {
    await visit.order(flood, FLOOD_SIZE);
  }
  function checkFull(text) {
    checkHas(text, ['dropped']);
    checkHas(text, ['flood']);
  }
  return bench.median(() => timed(list, checkFull));
}

function pageCountOf(list) {
  return new Set(list.match(/pageId=\d+/g)).size;
}

/** Opens pages until there are twenty. */
async function crowdedServer(bench) {
  const server = await bench.running();
  for (let open = pageCountOf(await server.call('list_pages')); open < PAGE_COUNT; open++) {
    await server.newPage(bench.site.visit(bench.pages.form).url);
  }
  return server;
}

async function newPageTime(bench) {
  const server = await crowdedServer(bench);
  return bench.median(async () => {
    await server.onPage('close_page');
    const visit = bench.site.visit(bench.pages.form);
    return timed(
      () => server.newPage(visit.url),
      async () => checkHas(await server.snapshot(), visit.markers),
    );
  });
}

async function listTime(bench) {
  const server = await crowdedServer(bench);
  return bench.median(() =>
    timed(
      () => server.call('list_pages'),
      (text) => checkEqual('pages', pageCountOf(text), PAGE_COUNT),
    ),
  );
}

async function snapshotTime(bench) {
  await crowdedServer(bench);
  return wholeSnapshotTime(bench, bench.pages.form);
}

exports.rows = [
  {
    id: 'ring/console',
    title: 'List a full console ring',
    measure: (bench) => fullRingTime(bench, 'floodConsole', 'list_console_messages'),
  },
  {
    id: 'ring/network',
    title: 'List a full network ring',
    measure: (bench) => fullRingTime(bench, 'floodNetwork', 'list_network_requests'),
  },
  { id: 'twenty/new', title: 'Twenty pages: open the last', measure: newPageTime },
  { id: 'twenty/list', title: 'Twenty pages: `list_pages`', measure: listTime },
  { id: 'twenty/snapshot', title: 'Twenty pages: snapshot of the form', measure: snapshotTime },
  {
    id: 'twenty/memory',
    title: 'Twenty pages: resident memory',
    unit: 'MB',
    measure: async (bench) => residentMegabytes((await crowdedServer(bench)).pids()),
  },
];
