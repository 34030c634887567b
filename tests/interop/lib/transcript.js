// Records what the bridge writes, and checks it against the protocol's schemas.
'use strict';
const fs = require('node:fs');
const path = require('node:path');
const readline = require('node:readline');
const { specTypeSchemas } = require('@modelcontextprotocol/client');
const sdkTypes = require('@modelcontextprotocol/sdk/types.js');
const AjvDraft7 = require('ajv');
const Ajv2020 = require('ajv/dist/2020');

const HANDSHAKE_VERSIONS = ['2024-11-05', '2025-03-26', '2025-06-18', '2025-11-25'];
const STATELESS_VERSION = '2026-07-28';

const RESULT_TYPES = {
  initialize: 'InitializeResult',
  ping: 'EmptyResult',
  'server/discover': 'DiscoverResult',
  'subscriptions/listen': 'SubscriptionsListenResult',
  'tools/call': 'CallToolResult',
  'tools/list': 'ListToolsResult',
};

const publishedSchemas = new Map();

/** `$MCP_SCHEMA_DIR` is the schema folder in a checkout of the specification. */
function publishedSchema(version) {
  if (!publishedSchemas.has(version)) {
    const file = path.join(process.env.MCP_SCHEMA_DIR, version, 'schema.json');
    const schema = JSON.parse(fs.readFileSync(file, 'utf8'));
    const [Ajv, section] = schema.$defs ? [Ajv2020, '$defs'] : [AjvDraft7, 'definitions'];
    const ajv = new Ajv({ strict: false, validateFormats: false }).addSchema(schema, 'mcp');
    publishedSchemas.set(version, { ajv, section });
  }
  return publishedSchemas.get(version);
}

function publishedFault(version, type, value) {
  if (!process.env.MCP_SCHEMA_DIR) return null;
  const { ajv, section } = publishedSchema(version);
  return ajv.validate(`mcp#/${section}/${type}`, value) ? null : ajv.errorsText();
}

function packageFault(version, type, value) {
  // The package has no schema for this one, only for the requests inside it.
  if (type === 'InputRequiredResult') return null;
  const schema = version === STATELESS_VERSION ? specTypeSchemas[type] : sdkTypes[`${type}Schema`];
  const { issues } = schema['~standard'].validate(value);
  return issues && JSON.stringify(issues);
}

class Transcript {
  #methodOfRequest = new Map();
  #lines = [];

  constructor(version, output) {
    this.version = version;
    readline.createInterface({ input: output }).on('line', (line) => this.#lines.push(line));
  }

  get messages() {
    return this.#lines.map((line) => JSON.parse(line));
  }

  noteSent({ id, method }) {
    if (method) this.#methodOfRequest.set(id, method);
  }

  /** Each part of a message, with the name of the type that it must have. */
  #typedParts(message) {
    const { id, method, result } = message;
    if (method) return [[id === undefined ? 'ServerNotification' : 'ServerRequest', message]];
    if (!result) return [];
    if (result.resultType !== 'input_required')
      return [[RESULT_TYPES[this.#methodOfRequest.get(id)], result]];
    const requests = Object.values(result.inputRequests ?? {});
    return [['InputRequiredResult', result], ...requests.map((one) => ['ElicitRequest', one])];
  }

  faults() {
    const parts = this.messages.flatMap((message) => [
      ['JSONRPCMessage', message],
      ...this.#typedParts(message),
    ]);
    return parts.flatMap(([type, value]) =>
      [packageFault, publishedFault]
        .map((faultIn) => faultIn(this.version, type, value))
        .filter(Boolean)
        .map((fault) => `${JSON.stringify(value).slice(0, 300)} is no ${type}: ${fault}`),
    );
  }
}

module.exports = { HANDSHAKE_VERSIONS, STATELESS_VERSION, Transcript };
