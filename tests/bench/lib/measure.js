// Runs a suite's rows against one server.
//
// A suite has `rows`, and may have `options` for its server. A row has:
//   id, title, unit       the unit is "ms" unless given
//   gain                  how many times better than the best peer we aim to be; without it, only
//                         our own servers run the row
//   baseline, factor      we aim to take at most `factor` times the row `baseline`
//   limit                 we aim to take at most this many units
//   measure(bench)        gives the row's value, and throws on a wrong result
'use strict';
const { VIEWPORT } = require('./chromium');
const { checkEqual } = require('./checks');
const { medianOf } = require('./timing');

/** What a row measures with. The rows of a suite share one running server, started on demand. */
class Bench {
  constructor(create, { site, limits }) {
    Object.assign(this, { create, site, limits, pages: site.pages });
  }

  async running() {
    if (!this.server) {
      this.server = this.create();
      await this.server.start();
      await this.fitViewport();
    }
    return this.server;
  }

  async fitViewport() {
    const visit = await this.show(this.pages.form);
    if ((await visit.order('viewport')) !== VIEWPORT.text) await this.server.resize(VIEWPORT);
    checkEqual('viewport', await visit.order('viewport'), VIEWPORT.text);
  }

  async stop() {
    await this.server?.stop();
    this.server = undefined;
  }

  /** Gives `use` a server that has not started yet, and stops it afterwards. */
  async withNewServer(use) {
    const server = this.create();
    try {
      return await use(server);
    } finally {
      await server.stop();
    }
  }

  /** Opens a page that takes orders (see pages/control.js), and gives its Visit. */
  async show(page) {
    const server = await this.running();
    const visit = this.site.visit(page, { live: true });
    await server.open(visit.url);
    await visit.order('settle');
    return visit;
  }

  median(sample) {
    return medianOf(sample, this.limits);
  }
}

/** Yields each row with its { value } or { failure }. */
async function* measureSuite(suite, rows, Server, setting) {
  const bench = new Bench(() => new Server({ ...setting, ...suite.options }), setting);
  try {
    for (const row of rows) {
      try {
        yield [row, { value: await row.measure(bench) }];
      } catch (error) {
        yield [row, { failure: error.message.replace(/\s+/g, ' ').trim().slice(0, 300) }];
        // The next row must not inherit whatever went wrong.
        await bench.stop();
      }
    }
  } finally {
    await bench.stop();
  }
}

module.exports = { measureSuite };
