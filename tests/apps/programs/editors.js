// Code editors, a terminal and masked fields, each judged by what its own API says it holds.
'use strict';
const assert = require('node:assert/strict');
const { sampleCode } = require('../lib/sample-code');
const { Widget } = require('../lib/widget');

const CODE = sampleCode(12);

const fillJob = (name, label, value, held = value) => ({
  name,
  prepare: (agent) => agent.waitFor('All editors are ready'),
  run: (agent) => agent.call('fill', { name: label, value }),
  judge: ({ state }) => assert.equal(state[name], held),
});

const jobs = [
  fillJob('monaco', 'Monaco source', CODE),
  fillJob('codemirror5', 'CodeMirror 5 source', CODE),
  fillJob('codemirror6', 'CodeMirror 6 source', CODE),
  // Ace names its input after the caret's place.
  fillJob('ace', 'Cursor at row', CODE),
  fillJob('quill', 'Quill source', CODE),
  fillJob('xterm', 'Terminal input', CODE),
  fillJob('currency', 'Amount', '1234.5', '$ 1,234.50'),
  fillJob('phone', 'Phone', '4155550123', '(415) 555-0123'),
  fillJob('date', 'Due date', '17/05/2031'),
];

module.exports = {
  name: 'editors',
  group: 'npm',
  create: (programs) => new Widget('editors', programs),
  jobs,
};
