// A person who works in the browser's window beside the agent, with a real mouse and keyboard.
'use strict';
const assert = require('node:assert/strict');
const { after, before, describe, it } = require('node:test');
const { assertFails, connectRaw } = require('./lib/bridge');
const { call, pageIdOf } = require('./lib/client');
const { Display, until } = require('./lib/display');
const { serve } = require('./lib/serving');
const { uidOf } = require('./lib/snapshot');

const PERSONS = '00c896';
const LOOK = `style="background: #${PERSONS}; border: 0; width: 200px; height: 80px"`;

describe('a person in the window', { timeout: 180000 }, () => {
  let display;
  before(async () => (display = await Display.start()));
  after(() => display.close());

  /** Opens the page, and has the agent click on the grant, after which its effects are held. */
  async function openAfterAgent(test, html) {
    const other = await serve(test, { pages: { '/index.html': '<title>Elsewhere</title>' } });
    const page = `<title>Start</title><button>Next</button>${html(other.origin)}`;
    const pages = { '/index.html': page, '/done.html': '<title>Done</title>' };
    const site = await serve(test, { pages });
    const prompts = [];
    let decision = 'allow';
    const decide = (prompt) => prompts.push(prompt) && decision;
    const client = await connectRaw(test, { display, decide });
    const pageId = pageIdOf(await call(client, 'new_page', { url: `${site.origin}/` }));
    const snapshot = await call(client, 'take_snapshot', { pageId });
    const click = (name) => {
      const uid = uidOf(snapshot, 'button', name);
      return client.callTool({ name: 'click', arguments: { pageId, uid } });
    };
    await display.turnTo('^Start');
    await display.awaitColour(PERSONS);
    assert(!(await click('Next')).isError);
    prompts.length = 0;
    decision = 'deny';
    const allow = (name, args) => {
      decision = 'allow';
      return call(client, name, { pageId, ...args });
    };
    return { site, other, prompts, click, allow };
  }

  const ways = {
    'goes to another origin': [(other) => `location = '${other}/'`, '^Elsewhere'],
    'opens a popup on another origin': [(other) => `window.open('${other}/')`, '^Elsewhere'],
    'posts a form': [() => 'form.submit()', '^Done'],
  };
  for (const [way, [script, title]] of Object.entries(ways)) {
    const html = (other) =>
      `<form method=post action=/done.html>
         <button type=button ${LOOK} onclick="${script(other)}">Mine</button>
       </form>`;

    it(`is not held with a click that ${way}, though the agent is`, async (test) => {
      const { prompts, click } = await openAfterAgent(test, html);
      assertFails(await click('Mine'), 'denied');
      await display.turnTo('^Start');
      await display.clickColour(PERSONS);
      await display.awaitWindow(title);
      assert.equal(prompts.length, 1);
    });
  }

  it('is not held with an address that they type', async (test) => {
    const { other, prompts } = await openAfterAgent(test, () => `<p ${LOOK}>`);
    await display.press('ctrl+l');
    await display.xdotool('type', `${other.origin}/\n`);
    await display.awaitWindow('^Elsewhere');
    assert.deepEqual(prompts, []);
  });

  it("is left with no menu and no drag of Chrome's after the agent's", async (test) => {
    const html = () =>
      `<p draggable=true oncontextmenu="event.stopPropagation()">Card</p>
       <p ondragover="return false" ondrop="fetch('/dropped')">Done</p>
       <button ${LOOK} onclick="fetch('/mine')">Mine</button>`;
    const { site, allow } = await openAfterAgent(test, html);
    await allow('drag', { name: 'Card', to: { name: 'Done' } });
    await allow('click', { name: 'Card', button: 'right' });
    await allow('press_key', { key: 'ContextMenu' });
    // An open menu would take this click for itself.
    await display.clickColour(PERSONS);
    await until('their click arrives', () => site.requests.includes('/mine'));
    assert(site.requests.includes('/dropped'));
  });

  const copyButton = (script) => () =>
    `<input id=field value=page><button ${LOOK} onclick="${script}">Copy</button>`;
  const copiers = {
    execCommand: `field.select(); document.execCommand('copy'); fetch('/tried')`,
    writeText: `navigator.clipboard.writeText(field.value).finally(() => fetch('/tried'))`,
  };
  for (const [name, script] of Object.entries(copiers)) {
    it(`keeps their clipboard when the agent's click calls ${name}`, async (test) => {
      const { site, click } = await openAfterAgent(test, copyButton(script));
      await display.copy('mine');
      await click('Copy');
      await until('the page has tried', () => site.requests.includes('/tried'));
      assert.equal(await display.paste(), 'mine');
    });
  }

  it('can copy with a click of their own', async (test) => {
    await openAfterAgent(test, copyButton(copiers.execCommand));
    await display.copy('mine');
    await display.clickColour(PERSONS);
    await until('the text is copied', async () => (await display.paste()) === 'page');
  });
});
