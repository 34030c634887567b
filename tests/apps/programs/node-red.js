// Node-RED: a flow editor drawn in SVG, judged by the flow that its runtime was given.
'use strict';
const assert = require('node:assert/strict');
const path = require('node:path');
const { elementsOf } = require('../../interop/lib/snapshot');
const { sampleCode } = require('../lib/sample-code');
const { HOST, Server } = require('../lib/server');

const SETTINGS = {
  uiHost: HOST,
  flowFile: 'flows.json',
  telemetry: { enabled: false, updateNotification: false },
  diagnostics: { enabled: false },
  externalModules: { palette: { allowInstall: false }, modules: { allowInstall: false } },
  editorTheme: { tours: false, palette: { catalogues: [] } },
};

class NodeRed extends Server {
  constructor(programs) {
    super({ bin: path.dirname(process.execPath) });
    this.script = path.join(programs, 'node_modules/node-red/red.js');
  }

  async start() {
    await this.choosePort();
    this.write('settings.json', JSON.stringify({ ...SETTINGS, uiPort: this.port }));
    const args = ['--userDir', this.home, '--settings', this.pathOf('settings.json')];
    await this.launch('node', [this.script, ...args], '/flows');
    this.url = `${this.origin}/`;
  }
}

const CODE = `${sampleCode(2)}\nreturn msg;`;

// Ports have no names. These are the points that a screenshot of the agent's viewport shows.
const INJECT = { drop: { x: 350, y: 300 } };
const FUNCTION = { drop: { x: 600, y: 300 }, input: { x: 520, y: 304 } };

/** "function" is both a heading of the palette and, after it, the node. */
async function functionInPalette(agent) {
  const snapshot = await agent.call('take_snapshot', { query: 'function' });
  return elementsOf(snapshot).findLast(({ name }) => name === 'function').uid;
}

const jobs = [
  {
    name: 'build-flow',
    prepare: (agent) => agent.waitFor('Flow 1'),
    async run(agent) {
      await agent.call('drag', { name: 'inject', to: INJECT.drop });
      await agent.call('drag', { uid: await functionInPalette(agent), to: FUNCTION.drop });
      // A wire may be drawn backwards, and end anywhere on a node.
      await agent.call('drag', { ...FUNCTION.input, to: INJECT.drop });
      await agent.call('click', { ...FUNCTION.drop, dblClick: true });
      await agent.waitFor('On Message');
      await agent.call('fill', { name: 'Editor content', role: 'textbox', value: CODE });
      await agent.call('click', { name: 'Done', role: 'button' });
      await agent.waitForGone('Edit function node');
      await agent.call('click', { name: 'Deploy', role: 'link' });
      await agent.waitFor('Successfully deployed');
    },
    async judge(app) {
      const nodes = (await app.api('/flows')).filter(({ type }) => type !== 'tab');
      assert.deepEqual(nodes.map(({ type }) => type).sort(), ['function', 'inject']);
      const ofType = (type) => nodes.find((node) => node.type === type);
      assert.deepEqual(ofType('inject').wires, [[ofType('function').id]]);
      assert.equal(ofType('function').func, CODE);
    },
  },
];

module.exports = { name: 'node-red', group: 'npm', create: (from) => new NodeRed(from), jobs };
