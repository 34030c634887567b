// The two official TypeScript clients behind one face, each on its own stdio transport.
'use strict';
const { once } = require('node:events');
const { text } = require('node:stream/consumers');
const client2 = require('@modelcontextprotocol/client');
const stdio2 = require('@modelcontextprotocol/client/stdio');
const client1 = require('@modelcontextprotocol/sdk/client/index.js');
const stdio1 = require('@modelcontextprotocol/sdk/client/stdio.js');
const { ElicitRequestSchema } = require('@modelcontextprotocol/sdk/types.js');
const { Installation } = require('./bridge');
const { STATELESS_VERSION, Transcript } = require('./transcript');

const SDK_1 = {
  name: 'sdk 1.x',
  version: '2025-11-25',
  Client: client1.Client,
  Transport: stdio1.StdioClientTransport,
  elicitation: ElicitRequestSchema,
};
const CLIENT_2 = {
  name: 'client 2.x',
  version: STATELESS_VERSION,
  Client: client2.Client,
  Transport: stdio2.StdioClientTransport,
  elicitation: 'elicitation/create',
  options: { versionNegotiation: { mode: { pin: STATELESS_VERSION } } },
};

function recordingTransport(test, { Transport, version }, installation) {
  class Recording extends Transport {
    async start() {
      await super.start();
      // The messages that a transport hands on have been through its parser, so take the bytes.
      const child = this._process;
      this.ending = Promise.all([once(child, 'close'), text(this.stderr)]);
      this.transcript = new Transcript(version, child.stdout);
      this.input = child.stdin;
      installation.endWith(test, this, this.transcript);
    }

    send(message, options) {
      this.transcript.noteSent(message);
      return super.send(message, options);
    }

    async end() {
      this.input.end();
      const [[status], stderr] = await this.ending;
      return { status, stderr };
    }
  }
  return new Recording({ ...installation.server, stderr: 'pipe' });
}

/** The elicitation result that picks a decision. */
function choose(decision) {
  return { action: 'accept', content: { decision } };
}

/**
 * Connects an official client. It gives `answers` to its prompts in turn and keeps them in
 * `prompts`; `onToolsChanged(error, tools)` subscribes to the tool list.
 */
async function connectOfficial(test, kind, { answers = [], onToolsChanged, ...options } = {}) {
  const installation = new Installation(options);
  const client = new kind.Client(
    { name: kind.name, version: '1' },
    {
      capabilities: { elicitation: { form: {} } },
      listChanged: onToolsChanged && { tools: { debounceMs: 0, onChanged: onToolsChanged } },
      ...kind.options,
    },
  );
  const prompts = [];
  client.setRequestHandler(kind.elicitation, ({ params }) => {
    prompts.push(params);
    return answers[prompts.length - 1] ?? { action: 'cancel' };
  });
  await client.connect(recordingTransport(test, kind, installation));
  return { client, prompts, installation };
}

module.exports = { CLIENT_2, SDK_1, choose, connectOfficial };
