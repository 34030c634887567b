// Drives the bridge through the sample site over MCP, and shows each step: node demo.js BRIDGE
'use strict';
const { Client, call, pageIdOf } = require('./lib/client');
const { SAMPLE_SITE, Site } = require('./lib/site');

function decide(prompt) {
  const decision = 'allow';
  console.log(`Prompt: ${prompt}\nThe demo answers "${decision}"; in your client, you decide.\n`);
  return decision;
}

async function tour(client, origin) {
  async function show(name, args = {}) {
    console.log(`\n== ${name} ${JSON.stringify(args)}`);
    const text = await call(client, name, args);
    console.log(text.trimEnd());
    return text;
  }

  await client.initialize();
  const pageId = pageIdOf(await show('new_page', { url: `${origin}/` }));
  await show('take_snapshot', { pageId });
  await show('list_webmcp_tools', { pageId });
  await show('execute_webmcp_tool', {
    pageId,
    toolName: 'search_books',
    input: { query: 'Austen' },
  });
  const input = { title: 'Emma', reader: 'Demo' };
  await show('execute_webmcp_tool', { pageId, toolName: 'reserve_book', input });
  await show('disconnect');
}

async function main(command) {
  const site = await Site.start({ folder: SAMPLE_SITE });
  // A config of its own keeps the user's own settings out of the demo.
  const args = ['serve', '--headless', '--config', `${__dirname}/demo-config.json`];
  const client = new Client({ command, args, decide });
  try {
    await tour(client, site.origin);
  } finally {
    await client.close();
    site.close();
  }
}

main(process.argv[2]).catch((error) => {
  console.error(`The demo failed at ${error.message}\nFor advice, run: ${process.argv[2]} doctor`);
  process.exitCode = 1;
});
