// The main job, done by the official client: open a page, read it, list its tools and call one.
'use strict';
const assert = require('node:assert/strict');
const { after, before, describe, it } = require('node:test');
const { call, pageIdOf } = require('./lib/client');
const { Display } = require('./lib/display');
const { SDK_1, choose, connectOfficial } = require('./lib/official');
const { serve } = require('./lib/serving');
const { SAMPLE_SITE } = require('./lib/site');

async function reserveBook(test, display) {
  const { origin } = await serve(test, { folder: SAMPLE_SITE });
  const answers = ['allow', 'allow', 'allow'].map(choose);
  const { client, prompts } = await connectOfficial(test, SDK_1, { answers, display });

  const pageId = pageIdOf(await call(client, 'new_page', { url: `${origin}/` }));
  const snapshot = await call(client, 'take_snapshot', { pageId });
  assert.match(snapshot, /# Corner Library/);
  assert.match(snapshot, /\[e\d+ textbox "Your name"/);

  const tools = await call(client, 'list_webmcp_tools', { pageId });
  for (const name of [/search_books/, /list_reservations/, /reserve_book/])
    assert.match(tools, name);

  const input = { title: 'Emma', reader: 'Tester' };
  const reservation = { pageId, toolName: 'reserve_book', input };
  assert.match(await call(client, 'execute_webmcp_tool', reservation), /Reserved Emma for Tester/);
  assert.match(await call(client, 'take_snapshot', { pageId }), /Reserved Emma for Tester/);

  assert.equal(prompts.length, 3);
  for (const { message } of prompts) assert(message.includes(origin), message);
  assert.match(prompts[2].message, /reserve_book.*Tester/);
  return client;
}

describe('the official client opens, reads and calls a page tool', { timeout: 120000 }, () => {
  let display;
  before(async () => (display = await Display.start()));
  after(() => display.close());

  it('headless', (test) => reserveBook(test));

  it('in a window, which disconnect closes', async (test) => {
    const client = await reserveBook(test, display);
    await display.awaitWindow('Corner Library');
    assert.equal(await display.findWindow('^webmcp-bridge$'), null, 'the panel was not needed');
    await call(client, 'disconnect');
    await display.awaitNoWindow('Corner Library');
  });
});
