// Playwright MCP.
'use strict';
const { VIEWPORT } = require('../lib/chromium');
const { Server, installed } = require('./server');

const PACKAGE = installed('@playwright/mcp');
const PAGE_TOOL_CONFIG = { browser: { launchOptions: { args: ['--enable-features=WebMCP'] } } };

module.exports = class Playwright extends Server {
  static id = 'playwright';
  static title = PACKAGE.title;

  launch() {
    const args = [
      PACKAGE.script,
      '--headless',
      '--isolated',
      `--executable-path=${this.setting.chromium}`,
      `--viewport-size=${VIEWPORT.text}`,
      // Else each action also writes a snapshot to a file, which no other server is asked for.
      '--snapshot-mode=none',
    ];
    if (this.setting.pageTools) args.push(`--config=${this.writeConfig(PAGE_TOOL_CONFIG)}`);
    return { command: process.execPath, args, env: { NO_UPDATE_NOTIFIER: '1' } };
  }

  refPattern(role, name) {
    return new RegExp(`${role} "${name}".*?\\[ref=(\\w+)\\]`);
  }

  open(url) {
    return this.call('browser_navigate', { url });
  }

  snapshot() {
    return this.call('browser_snapshot');
  }

  screenshot() {
    return this.imageOf('browser_take_screenshot', { type: 'png', scale: 'css' });
  }

  click(target) {
    return this.call('browser_click', { target });
  }

  fill(target, text) {
    return this.call('browser_type', { target, text });
  }

  press(key) {
    return this.call('browser_press_key', { key });
  }

  // A snapshot lists the page's tools, and adds each to the server's own.
  listPageTools() {
    return this.snapshot();
  }

  callPageTool(name, input) {
    return this.call(`webmcp_${name}`, input);
  }
};
