// A real program's server, as a child process on loopback with a home folder of its own.
'use strict';
const assert = require('node:assert/strict');
const { execFileSync, spawn } = require('node:child_process');
const { once } = require('node:events');
const fs = require('node:fs');
const net = require('node:net');
const os = require('node:os');
const path = require('node:path');
const { until } = require('./until');

const HOST = '127.0.0.1';
const START_SECONDS = 60;
const NOBODY = { uid: 65534, gid: 65534 };

async function freePort() {
  const probe = net.createServer();
  await once(probe.listen(0, HOST), 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

class Server {
  /** Sent with each request of `api`. */
  headers = {};

  /** `unprivileged` is for programs that refuse to be root: under root they run as nobody. */
  constructor({ bin, unprivileged = false }) {
    this.home = fs.mkdtempSync(path.join(os.tmpdir(), 'apps-'));
    this.user = unprivileged && process.getuid() === 0 ? NOBODY : {};
    const PATH = `${bin}:/usr/bin:/bin`;
    const env = { PATH, HOME: this.home, TMPDIR: this.home, LANG: 'C.UTF-8' };
    this.options = { cwd: this.home, env, ...this.user };
    this.#handOver(this.home);
  }

  #handOver(file) {
    if (this.user.uid) fs.chownSync(file, this.user.uid, this.user.gid);
  }

  async choosePort() {
    this.port = await freePort();
    this.origin = `http://${HOST}:${this.port}`;
  }

  pathOf(name) {
    return path.join(this.home, name);
  }

  mkdir(name) {
    fs.mkdirSync(this.pathOf(name));
    this.#handOver(this.pathOf(name));
  }

  write(name, text) {
    fs.writeFileSync(this.pathOf(name), text);
    this.#handOver(this.pathOf(name));
  }

  read(name) {
    return fs.readFileSync(this.pathOf(name), 'utf8');
  }

  /** Runs a command to its end, as the server's user. */
  run(command, args) {
    return execFileSync(command, args, { ...this.options, encoding: 'utf8', stdio: 'pipe' });
  }

  /** Returns once `route` answers. */
  async launch(command, args, route) {
    const child = spawn(command, args, { ...this.options, stdio: ['ignore', 'pipe', 'pipe'] });
    await once(child, 'spawn');
    this.child = child;
    this.exited = once(child, 'exit');
    let output = '';
    for (const stream of [child.stdout, child.stderr]) stream.on('data', (x) => (output += x));

    const ended = () => (child.exitCode ?? child.signalCode) !== null;
    await until(() => ended() || this.api(route), START_SECONDS);
    assert(!ended(), `${command} ended:\n${output}`);
  }

  /** A GET, or with a `body` a POST, of JSON. */
  async api(route, body) {
    const response = await fetch(this.origin + route, {
      method: body ? 'POST' : 'GET',
      headers: { Accept: 'application/json', 'Content-Type': 'application/json', ...this.headers },
      body: JSON.stringify(body),
    });
    const text = await response.text();
    assert(response.ok, `${route} answered ${response.status}: ${text}`);
    return JSON.parse(text);
  }

  async stop() {
    this.child?.kill();
    await this.exited;
    fs.rmSync(this.home, { recursive: true, force: true });
  }
}

module.exports = { HOST, Server };
