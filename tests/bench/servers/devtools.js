// Chrome DevTools MCP.
'use strict';
const { VIEWPORT } = require('../lib/chromium');
const { Server, installed } = require('./server');

const PACKAGE = installed('chrome-devtools-mcp');
const PAGE_TOOL_FLAGS = ['--categoryExperimentalWebmcp', '--chromeArg=--enable-features=WebMCP'];
// The page that its browser starts with.
const pageId = 1;

module.exports = class DevTools extends Server {
  static id = 'devtools';
  static title = PACKAGE.title;

  launch() {
    const args = [
      PACKAGE.script,
      '--headless',
      '--isolated',
      `--executablePath=${this.setting.chromium}`,
      `--viewport=${VIEWPORT.text}`,
      '--no-usage-statistics',
      '--no-performance-crux',
      ...(this.setting.pageTools ? PAGE_TOOL_FLAGS : []),
    ];
    const env = {
      CHROME_DEVTOOLS_MCP_NO_UPDATE_CHECKS: '1',
      CHROME_DEVTOOLS_MCP_NO_USAGE_STATISTICS: '1',
    };
    return { command: process.execPath, args, env };
  }

  refPattern(role, name) {
    return new RegExp(`uid=(\\S+) ${role} "${name}"`);
  }

  open(url) {
    return this.call('navigate_page', { pageId, url });
  }

  snapshot() {
    return this.call('take_snapshot', { pageId });
  }

  screenshot() {
    return this.imageOf('take_screenshot', { pageId, format: 'png' });
  }

  click(uid) {
    return this.call('click', { pageId, uid });
  }

  fill(uid, value) {
    return this.call('fill', { pageId, uid, value });
  }

  press(key) {
    return this.call('press_key', { pageId, key });
  }

  listPageTools() {
    return this.call('list_webmcp_tools', { pageId });
  }

  callPageTool(toolName, input) {
    return this.call('execute_webmcp_tool', { pageId, toolName, input: JSON.stringify(input) });
  }
};
