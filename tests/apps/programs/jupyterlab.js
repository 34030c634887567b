// JupyterLab: a desktop in a page, judged by the files in its folder.
'use strict';
const assert = require('node:assert/strict');
const { randomUUID } = require('node:crypto');
const fs = require('node:fs');
const path = require('node:path');
const { HOST, Server } = require('../lib/server');

const NOTEBOOK = {
  nbformat: 4,
  nbformat_minor: 5,
  metadata: { kernelspec: { name: 'python3', display_name: 'Python 3' } },
  cells: [
    { id: 'a', cell_type: 'code', source: '', metadata: {}, outputs: [], execution_count: null },
  ],
};

const settings = (server, token) => ({
  ServerApp: {
    ip: HOST,
    port: server.port,
    port_retries: 0,
    root_dir: server.pathOf('files'),
    terminado_settings: { shell_command: ['bash', '--norc'] },
    jpserver_extensions: { jupyter_lsp: false },
  },
  IdentityProvider: { token },
  LabApp: {
    open_browser: false,
    news_url: null,
    check_for_updates_class: 'jupyterlab.NeverCheckForUpdate',
    extension_manager: 'readonly',
  },
});

class JupyterLab extends Server {
  constructor(programs) {
    super({ bin: path.join(programs, 'conda/bin'), unprivileged: true });
  }

  async start() {
    // Whoever reaches the server gets a shell, so it keeps its token.
    const token = randomUUID();
    await this.choosePort();
    this.mkdir('files');
    this.write('files/sums.ipynb', JSON.stringify(NOTEBOOK));
    this.write('files/keep.txt', 'Keep this.\n');
    this.write('files/scrap.txt', 'Delete this.\n');
    this.write('settings.json', JSON.stringify(settings(this, token)));
    this.headers = { Authorization: `token ${token}` };
    await this.launch('jupyter-lab', ['--config', this.pathOf('settings.json')], '/api/status');
    this.url = `${this.origin}/lab?token=${token}`;
  }
}

const jobs = [];

module.exports = {
  name: 'jupyterlab',
  group: 'conda',
  create: (programs) => new JupyterLab(programs),
  jobs,
};
