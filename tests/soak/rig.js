// A bridge with its browser and a site, and what can be measured of them.
'use strict';
const fs = require('node:fs');
const path = require('node:path');
const { peakMegabytes, residentMegabytes } = require('../bench/lib/processes');
const { Installation } = require('../interop/lib/bridge');
const { Client, call, pageIdOf } = require('../interop/lib/client');
const { Site } = require('../interop/lib/site');

class Rig {
  static async start() {
    const rig = new Rig();
    const browser = { executablePath: path.join(__dirname, 'browser-with-gc') };
    rig.site = await Site.start({ folder: path.join(__dirname, 'pages') });
    rig.installation = new Installation({ config: { browser } });
    rig.client = new Client({ ...rig.installation.server, decide: () => 'allow' });
    await rig.client.initialize();
    return rig;
  }

  call(name, args) {
    return call(this.client, name, args);
  }

  async open(page) {
    return pageIdOf(await this.call('new_page', { url: `${this.site.origin}/${page}` }));
  }

  /** The bridge's figures, and those of a page that loads census.js. */
  async sample(pageId) {
    await this.call('list_webmcp_tools', { pageId });
    const answer = await this.call('execute_webmcp_tool', { pageId, toolName: 'census' });
    const { dropped, retained, heapBytes } = JSON.parse(/\{.*\}/.exec(answer)[0]);
    const { pid } = this.client.child;
    return {
      residentMb: residentMegabytes([pid]),
      peakMb: peakMegabytes([pid]),
      descriptors: fs.readdirSync(`/proc/${pid}/fd`).length,
      pageHeapMb: heapBytes / 2 ** 20,
      dropped,
      retained,
    };
  }

  async stop() {
    const status = await this.client.close();
    this.site.close();
    fs.rmSync(this.installation.folder, { recursive: true });
    if (status !== 0) throw new Error(`the bridge ended with ${status}\n${this.client.stderr}`);
  }
}

module.exports = { Rig };
