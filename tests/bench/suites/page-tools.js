// A call to a page's WebMCP tool. The tool takes no time, so all of it is the server's.
'use strict';
const { checkEqual, checkHas } = require('../lib/checks');
const { timed } = require('../lib/timing');

async function callTime(bench) {
  const server = await bench.running();
  const visit = await bench.show(bench.pages.tool);
  checkHas(await server.listPageTools(), ['add_numbers']);
  return bench.median((turn) => {
    const input = { first: turn, second: 100 };
    async function checkRan(text) {
      checkHas(text, [`The sum is ${turn + 100} exactly`]);
      checkEqual('input', (await visit.order('seen')).added, input);
    }
    return timed(() => server.callPageTool('add_numbers', input), checkRan);
  });
}

exports.options = { pageTools: true };
exports.rows = [
  { id: 'page-tool', title: 'Page-tool call', gain: 20, limit: 5, measure: callTime },
];
