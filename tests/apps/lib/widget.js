// Serves pages/NAME.html with its script, and keeps the state that the page last reported.
'use strict';
const fs = require('node:fs');
const { createRequire } = require('node:module');
const path = require('node:path');
const { json } = require('node:stream/consumers');
const { Site } = require('../../interop/lib/site');

const PAGES = path.join(__dirname, '../pages');

class Widget {
  state = {};

  /** Handlers of JSON bodies by path. What one returns is the answer. */
  posts = { '/state': (change) => Object.assign(this.state, change) };

  /** More files by path. */
  files = {};

  constructor(name, programs) {
    this.name = name;
    this.modules = path.join(programs, 'node_modules');
  }

  async #bundle() {
    const { outputFiles } = await createRequire(`${this.modules}/`)('esbuild').build({
      entryPoints: [path.join(PAGES, `${this.name}.js`)],
      nodePaths: [this.modules],
      bundle: true,
      write: false,
    });
    return outputFiles[0].text;
  }

  async start() {
    const pages = {
      '/index.html': fs.readFileSync(path.join(PAGES, `${this.name}.html`)),
      '/page.js': await this.#bundle(),
      ...this.files,
    };
    // The packages' styles, images and workers are served from where npm put them.
    this.site = await Site.start({ folder: this.modules, pages });
    const serveFile = this.site.respond.bind(this.site);
    this.site.respond = (request, response) =>
      request.method === 'POST' ? this.#post(request, response) : serveFile(request, response);
    this.origin = this.site.origin;
    this.url = `${this.origin}/`;
  }

  async #post(request, response) {
    try {
      const answer = JSON.stringify(this.posts[request.url](await json(request)));
      response.writeHead(200, { 'Content-Type': 'application/json' }).end(answer);
    } catch (error) {
      response.writeHead(400).end(error.message);
    }
  }

  stop() {
    this.site?.close();
  }
}

module.exports = { Widget };
