// Clients that misbehave, and bridges that are ended from outside.
'use strict';
const assert = require('node:assert/strict');
const { once } = require('node:events');
const fs = require('node:fs');
const { describe, it } = require('node:test');
const { Installation, assertFails, connectRaw } = require('./lib/bridge');
const { Client, call, pageIdOf } = require('./lib/client');
const { Display, until } = require('./lib/display');
const { serve } = require('./lib/serving');
const { uidOf } = require('./lib/snapshot');

const PAGES = {
  pages: {
    '/index.html': `<title>Counter</title><p>Clicks: 0.</p><button>Next</button><script>
      let clicks = 0;
      document.querySelector('button').onclick = () =>
        (document.querySelector('p').textContent = 'Clicks: ' + ++clicks + '.');
      </script>`,
  },
};
const ALLOW = { action: 'accept', content: { decision: 'allow' } };
const INVALID_REQUEST = -32600;
/** Their answers are more than the bridge keeps for a client that does not read. */
const FLOOD = 2500;

const allow = () => 'allow';
const never = () => new Promise(() => {});
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

async function openPage(client, site) {
  return pageIdOf(await call(client, 'new_page', { url: site.origin }));
}

/** Starts a call on a client that answers no prompt by itself, and gives the prompt's id. */
async function startOpening(client, site) {
  const prompted = once(client, 'message');
  const result = client.callTool({ name: 'new_page', arguments: { url: site.origin } });
  const [prompt] = await prompted;
  assert.equal(prompt.method, 'elicitation/create');
  return { id: prompt.id, result };
}

function commandOf(pid) {
  try {
    return fs.readFileSync(`/proc/${pid}/cmdline`, 'utf8');
  } catch {
    return ''; // It has ended, or is no process.
  }
}

/** Bridges that share a temporary folder, and that a test may end in any way. */
class Machine extends Installation {
  #clients = [];

  constructor(test, options) {
    super(options);
    test.after(async () => {
      for (const { child } of this.#clients) child.kill('SIGKILL');
      await this.awaitNoBrowser();
      fs.rmSync(this.folder, { recursive: true, force: true });
    });
  }

  async connect(decide = allow) {
    const client = new Client({ ...this.server, decide });
    this.#clients.push(client);
    await client.initialize();
    return client;
  }

  get profiles() {
    return fs.readdirSync(this.temporary).filter((name) => name.includes('profile'));
  }

  awaitNoBrowser(profile = '') {
    const usesProfile = (pid) => commandOf(pid).includes(`${this.temporary}/${profile}`);
    return until('the browser has gone', () => !fs.readdirSync('/proc').some(usesProfile));
  }

  async assertEndsCleanly({ child, stderr }) {
    await until('the bridge has ended', () => child.exitCode !== null || child.signalCode);
    assert.equal(child.exitCode, 0, stderr);
    await this.awaitNoBrowser();
    assert.deepEqual(fs.readdirSync(this.temporary), []);
  }
}

async function startBrowsing(test, options) {
  const site = await serve(test, PAGES);
  const machine = new Machine(test, options);
  const client = await machine.connect();
  return { site, machine, client, pageId: await openPage(client, site) };
}

/** In one write, so that the bridge reads them all before it stops reading. */
function floodUnread(client) {
  client.child.stdout.pause();
  client.child.stdin.cork();
  const answers = times(FLOOD, () => client.request('tools/list'));
  client.child.stdin.uncork();
  return Promise.allSettled(answers);
}

describe('a client that', { timeout: 120000 }, () => {
  it('closes stdin under an open prompt leaves nothing running', async (test) => {
    const site = await serve(test, PAGES);
    const client = await connectRaw(test, { decide: never });
    const { result } = await startOpening(client, site);
    assert.equal(await client.close(), 0);
    assertFails(await result, 'browser');
    assert.deepEqual(site.requests, []);
  });

  it('closes stdin as the browser starts leaves nothing running', async (test) => {
    const machine = new Machine(test);
    const client = await machine.connect(never);
    const { id } = await startOpening(client, await serve(test, PAGES));
    client.send({ id, result: ALLOW });
    await until('a profile is made', () => machine.profiles.length);
    client.child.stdin.end();
    await machine.assertEndsCleanly(client);
  });

  it('stops reading gets every answer once it reads again', async (test) => {
    const client = await new Machine(test).connect();
    const answers = floodUnread(client);
    await new Promise((resolve) => client.child.stdin.write('\n', resolve));
    client.child.stdout.resume();
    assert.equal((await answers).filter(({ value }) => value?.tools).length, FLOOD);
    assert.deepEqual(await client.request('ping'), {});
  });

  it('stops reading and then closes stdin still ends the bridge', async (test) => {
    const { machine, client } = await startBrowsing(test);
    floodUnread(client);
    client.child.stdin.end();
    await machine.assertEndsCleanly(client);
  });

  it('closes its end of stdout ends the bridge at the next answer', async (test) => {
    const { machine, client } = await startBrowsing(test);
    await once(client.child.stdout.destroy(), 'close');
    client.send({ id: 'unheard', method: 'ping' });
    await machine.assertEndsCleanly(client);
  });

  it('reuses the id of a running call is refused, and of a finished one is not', async (test) => {
    const site = await serve(test, PAGES);
    const client = await connectRaw(test, { decide: never });
    const params = { name: 'new_page', arguments: { url: site.origin } };
    const exchange = async (message) => {
      client.send(message);
      return (await once(client, 'message'))[0];
    };
    const request = { id: 'same', method: 'tools/call', params };
    const prompt = await exchange(request);
    assert.equal((await exchange(request)).error.code, INVALID_REQUEST);

    const first = await exchange({ id: prompt.id, result: { action: 'cancel' } });
    assert.equal(first.id, 'same');
    assertFails(first.result, 'denied');
    const again = await exchange({ ...request, params: { name: 'list_pages' } });
    assert.equal(again.result.isError, undefined);
  });

  it('sends 200 calls at once gets each answered, with a prompt for 20 clicks', async (test) => {
    const site = await serve(test, PAGES);
    let prompts = 0;
    const client = await connectRaw(test, { decide: () => (prompts++, 'allow') });
    const pageId = await openPage(client, site);
    const uid = uidOf(await call(client, 'take_snapshot', { pageId }), 'button');
    const calls = [
      ['click', { pageId, uid }],
      ['take_snapshot', { pageId }],
      ['wait_for', { pageId, text: ['Clicks: 40.'], timeout: 120000 }],
      ['list_console_messages', { pageId }],
      ['list_pages'],
    ];
    prompts = 0;
    await Promise.all(times(200, (index) => call(client, ...calls[index % calls.length])));
    assert.match(await call(client, 'take_snapshot', { pageId }), /Clicks: 40\./);
    assert.equal(prompts, 2);
  });

  it('answers a prompt twice is held to its first answer', async (test) => {
    const site = await serve(test, PAGES);
    const client = await connectRaw(test, { decide: never });
    const answer = async (...decisions) => {
      const { id, result } = await startOpening(client, site);
      client.child.stdin.cork();
      for (const decision of decisions)
        client.send({ id, result: { action: 'accept', content: { decision } } });
      client.child.stdin.uncork();
      return result;
    };
    assertFails(await answer('deny', 'allow'), 'denied');
    assert.equal((await answer('allow', 'deny', 'allow')).isError, undefined);
    assertFails(await answer('deny'), 'denied');
    assert.equal(site.requests.filter((url) => url === '/').length, 1);
  });

  it('answers a prompt with rubbish has said no', async (test) => {
    const site = await serve(test, PAGES);
    const accept = (content) => ({ result: { action: 'accept', content } });
    const rubbish = [
      { result: null },
      { result: 'allow' },
      { result: { content: ALLOW.content } },
      { result: { ...ALLOW, action: 'decline' } },
      { result: ALLOW, error: { code: 1, message: 'no' } },
      { result: { action: 'accept', 'content.decision': 'allow' } },
      accept({}),
      accept('allow'),
      ...[true, ['allow'], 'ALLOW', 'allow ', 'allow\0'].map((decision) => accept({ decision })),
    ];
    // A bridge for each, since three refusals pause its prompts.
    for (const answer of rubbish) {
      const client = await connectRaw(test, { decide: never });
      const { id, result } = await startOpening(client, site);
      client.send({ id, ...answer });
      assertFails(await result, 'denied');
    }
    assert.deepEqual(site.requests, []);
  });

  it('answers a prompt that was never sent approves nothing', async (test) => {
    const site = await serve(test, PAGES);
    const client = await connectRaw(test, { decide: never });
    client.send({ id: 1, result: ALLOW });
    const { id, result } = await startOpening(client, site);
    for (const other of [id + 1, String(id), id + 0.5, id + 2 ** 32, null])
      client.send({ id: other, result: ALLOW });
    client.send({ id, result: { action: 'cancel' } });
    assertFails(await result, 'denied');
    assert.deepEqual(site.requests, []);
  });
});

describe('a bridge that', { timeout: 120000 }, () => {
  for (const signal of ['SIGHUP', 'SIGINT']) {
    it(`gets ${signal} during a call leaves nothing`, async (test) => {
      const { machine, client, pageId } = await startBrowsing(test);
      await call(client, 'take_snapshot', { pageId });
      const waiting = client.callTool({ name: 'wait_for', arguments: { pageId, text: ['No'] } });
      await client.request('ping');
      client.child.kill(signal);
      assertFails(await waiting, 'browser');
      await machine.assertEndsCleanly(client);
    });
  }

  it('is killed leaves no browser, and the next removes only its profile', async (test) => {
    const { site, machine, client: killed } = await startBrowsing(test);
    const [orphan] = machine.profiles;
    const living = await machine.connect();
    const pageId = await openPage(living, site);
    const others = machine.profiles.filter((name) => name !== orphan);
    assert.equal(others.length, 1);

    killed.child.kill('SIGKILL');
    await machine.awaitNoBrowser(orphan);
    assert(machine.profiles.includes(orphan));
    await machine.connect();
    await until('the orphan is removed', () => !machine.profiles.includes(orphan));
    assert.deepEqual(machine.profiles, others);
    assert.match(await call(living, 'take_snapshot', { pageId }), /Clicks: 0/);
    living.child.stdin.end();
    await machine.assertEndsCleanly(living);
  });

  it('has its window closed by hand ends the call and every grant', async (test) => {
    const display = await Display.start();
    const { site, machine, client, pageId } = await startBrowsing(test, { display });
    test.after(() => display.close());
    await call(client, 'take_snapshot', { pageId });
    const waiting = client.callTool({ name: 'wait_for', arguments: { pageId, text: ['No'] } });
    await display.turnTo('^Counter');
    await display.press('ctrl+shift+w');
    assertFails(await waiting, 'browser');
    await machine.awaitNoBrowser();
    await until('the profile is deleted', () => machine.profiles.length === 0);

    const reopened = await openPage(client, site);
    client.decide = () => 'deny';
    const reading = client.callTool({ name: 'take_snapshot', arguments: { pageId: reopened } });
    assertFails(await reading, 'denied');
  });
});
