// Gitea: server-made pages with menus, dialogs and a code editor, judged by its API and files.
'use strict';
const assert = require('node:assert/strict');
const fs = require('node:fs');
const path = require('node:path');
const { sampleCode } = require('../lib/sample-code');
const { HOST, Server } = require('../lib/server');

const OWNER = { name: 'ada', password: 'Lantern-48-Moss' };
const REPOSITORY = `/api/v1/repos/${OWNER.name}/notes`;

const settings = ({ home, port, origin }) => `
WORK_PATH = ${home}
[server]
HTTP_ADDR = ${HOST}
HTTP_PORT = ${port}
ROOT_URL = ${origin}/
DISABLE_SSH = true
OFFLINE_MODE = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
DISABLE_WEBHOOKS = true
[session]
PROVIDER = file
[picture]
DISABLE_GRAVATAR = true
ENABLE_FEDERATED_AVATAR = false
[openid]
ENABLE_OPENID_SIGNIN = false
[repository]
DISABLE_MIGRATIONS = true
[mirror]
ENABLED = false
[actions]
ENABLED = false
[cron.update_checker]
ENABLED = false
`;

class Gitea extends Server {
  headers = { Authorization: `Basic ${btoa(`${OWNER.name}:${OWNER.password}`)}` };
  login = `${OWNER.name} ${OWNER.password}`;

  constructor(programs) {
    super({ bin: path.join(programs, 'conda/bin'), unprivileged: true });
  }

  async start() {
    await this.choosePort();
    this.write('app.ini', settings(this));
    const config = ['--work-path', this.home, '--config', this.pathOf('app.ini')];
    this.run('gitea', [...config, 'migrate']);
    this.run('gitea', [
      ...[...config, 'admin', 'user', 'create', '--admin', '--must-change-password=false'],
      ...['--username', OWNER.name, '--password', OWNER.password, '--email', 'ada@example.com'],
    ]);
    await this.launch('gitea', [...config, 'web'], '/api/v1/version');
    await this.#seed();
    this.url = `${this.origin}/`;
  }

  async #seed() {
    await this.api('/api/v1/user/repos', { name: 'notes' });
    await this.api(`${REPOSITORY}/contents/totals.js`, { content: btoa('// To be written\n') });
    for (const name of ['bug', 'question']) {
      await this.api(`${REPOSITORY}/labels`, { name, color: '#336699' });
    }
    for (const title of ['Totals are wrong', 'Posted by mistake']) {
      await this.api(`${REPOSITORY}/issues`, { title });
    }
  }

  /** Whether any stored session is signed in. Such a one has the key "uname". */
  hasSignedInSession() {
    const folder = this.pathOf('data/sessions');
    return fs
      .readdirSync(folder, { recursive: true })
      .map((name) => path.join(folder, name))
      .some((file) => fs.statSync(file).isFile() && fs.readFileSync(file).includes('uname'));
  }
}

const jobs = [];

module.exports = { name: 'gitea', group: 'conda', create: (from) => new Gitea(from), jobs };
