// Clients that ask for more than they read.
'use strict';
const assert = require('node:assert/strict');
const { describe, it } = require('node:test');
const { connectRaw } = require('./lib/bridge');
const { call, pageIdOf, textOf } = require('./lib/client');
const { serve } = require('./lib/serving');

const CALLS = 120;
const RESULT_BYTES = 500000;
const PAGES = {
  pages: {
    '/index.html': `<script>
      let runs = 0;
      document.modelContext.registerTool({ name: 'big', description: 'Big', execute: async () => {
        await fetch('/ran?' + ++runs);
        return 'x'.repeat(${RESULT_BYTES});
      } });
      setInterval(() => fetch('/tick'), 20);
      </script>`,
  },
};
const STANDING = [{ origin: 'http://127.0.0.1:*', allow: ['navigate', 'read', 'page-tools'] }];

async function start(test) {
  const site = await serve(test, PAGES);
  const client = await connectRaw(test, { config: { approvals: { standing: STANDING } } });
  const pageId = pageIdOf(await call(client, 'new_page', { url: site.origin }));
  await call(client, 'list_webmcp_tools', { pageId });
  const params = {
    name: 'execute_webmcp_tool',
    arguments: { pageId, toolName: 'big', maxBytes: 2 * RESULT_BYTES },
  };
  const runs = () => site.requests.filter((url) => url.startsWith('/ran')).length;
  return { site, client, params, runs };
}

/** Until the tool has run, and the page has then ticked many times without running it again. */
function untilNoMoreRuns(site) {
  let ticks = -Infinity;
  return new Promise((resolve) =>
    site.on('request', (url) => {
      ticks = url.startsWith('/ran') ? 0 : ticks + 1;
      if (ticks === 30) resolve();
    }),
  );
}

describe('large results', { timeout: 120000 }, () => {
  it('are not made while the client reads none, and all come once it does', async (test) => {
    const { site, client, params, runs } = await start(test);
    client.child.stdout.pause();
    const results = Array.from({ length: CALLS }, () => client.callTool(params));
    await untilNoMoreRuns(site);
    const runsUnread = runs();
    client.child.stdout.resume();

    for (const result of await Promise.all(results)) assert(textOf(result).length > RESULT_BYTES);
    assert(runsUnread < CALLS / 4, `${runsUnread} calls ran`);
    assert.equal(runs(), CALLS);
  });

  it('stop a batch before its calls have run', async (test) => {
    const { client, params, runs } = await start(test);
    const batch = Array.from({ length: CALLS }, (_, index) => ({
      jsonrpc: '2.0',
      id: `call ${index}`,
      method: 'tools/call',
      params,
    }));
    client.transcript.faults = () => []; // It knows only single messages.
    const answered = new Promise((resolve) => client.once('message', resolve));
    client.child.stdin.write(`${JSON.stringify(batch)}\n`);
    const refused = (await answered).filter(({ result }) => result.isError);
    assert(refused.length > CALLS / 2);
    assert.match(textOf(refused[0].result), /nothing was done/);
    assert.equal(runs(), CALLS - refused.length);
  });
});
