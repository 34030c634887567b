// Each workload yields SAMPLES samples, evenly spread over its run.
'use strict';
const { setTimeout: pause } = require('node:timers/promises');
const { pageIdOf } = require('../interop/lib/client');
const { uidOf } = require('../interop/lib/snapshot');

const SAMPLES = 12;
const FLOOD_READ_MS = 250;

function callsOnWorkPage(pageId, snapshot) {
  const [button, field] = ['button', 'textbox'].map((role) => uidOf(snapshot, role));
  const calls = [
    ['click', { uid: button }],
    ['take_snapshot'],
    ['fill', { uid: field, value: 'words' }],
    ['press_key', { key: 'a' }],
    ['take_snapshot', { query: 'Item' }],
    ['hover', { uid: button }],
    ['list_console_messages'],
    ['list_network_requests'],
    ['click', { uid: button, includeSnapshot: true }],
    ['take_snapshot', { changesOnly: true }],
    ['wait_for', { text: ['Item 9'] }],
    ['list_webmcp_tools'],
    ['execute_webmcp_tool', { toolName: 'echo', input: { text: 'words' } }],
    ['scroll', { direction: 'down' }],
    ['take_screenshot', { uid: button }],
  ];
  return calls.map(([name, args]) => [name, { pageId, ...args }]);
}

/** Goes on, reloads or opens a page in place of its own, and reads where it arrives. */
async function travel(rig, pageId, number) {
  const host = number % 2 ? 'localhost' : '127.0.0.1';
  const url = `${rig.site.origin.replace('127.0.0.1', host)}/work.html?visit=${number}`;
  if (number % 10 === 0) {
    await rig.call('close_page', { pageId });
    pageId = pageIdOf(await rig.call('new_page', { url }));
  } else {
    await rig.call('navigate_page', { pageId, ...(number % 3 ? { url } : { type: 'reload' }) });
  }
  await rig.call('take_snapshot', { pageId });
  return pageId;
}

/** One page stays, so that whatever leaks in it adds up. Another does the navigating. */
async function* mixedCalls(rig, { calls, navigations }) {
  const resident = await rig.open('work.html');
  let traveller = await rig.open('work.html');
  const mix = callsOnWorkPage(resident, await rig.call('take_snapshot', { pageId: resident }));
  for (let done = 1, travelled = 0, sampled = 0; done <= calls; done++) {
    await rig.call(...mix[(done - 1) % mix.length]);
    while (travelled < Math.floor((done * navigations) / calls))
      traveller = await travel(rig, traveller, ++travelled);
    for (; sampled < Math.floor((done * SAMPLES) / calls); sampled++) yield rig.sample(resident);
  }
}

async function* flood(rig, { seconds }) {
  const pageId = await rig.open('flood.html');
  const start = Date.now();
  for (let sample = 1; sample <= SAMPLES; sample++) {
    while (Date.now() - start < (seconds * 1000 * sample) / SAMPLES) {
      await rig.call('list_console_messages', { pageId });
      await rig.call('list_network_requests', { pageId });
      await pause(FLOOD_READ_MS);
    }
    yield rig.sample(pageId);
  }
}

module.exports = [
  // The helper keeps the elements of its last walk.
  { name: 'mixed calls', run: mixedCalls, mostRetained: 50 },
  // V8 keeps its last 1,000 console messages for itself.
  { name: 'console and network flood', run: flood, mostRetained: 1500 },
];
