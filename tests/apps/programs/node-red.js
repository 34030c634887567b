// Node-RED: a flow editor drawn in SVG, judged by the flow that its runtime was given.
'use strict';
const assert = require('node:assert/strict');
const path = require('node:path');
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

const jobs = [];

module.exports = { name: 'node-red', group: 'npm', create: (from) => new NodeRed(from), jobs };
