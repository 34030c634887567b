// AG Grid: a virtual table made of divs, judged by what its API reports.
'use strict';
const assert = require('node:assert/strict');
const { Widget } = require('../lib/widget');

const ROWS = 500;

const prepare = (agent) => agent.waitFor('P-1000');
const header = (name) => ({ name, role: 'columnheader' });

const jobs = [
  {
    name: 'sort',
    prepare,
    run: (agent) => agent.call('click', header('Quantity')),
    judge({ state }) {
      const quantities = state.shown.map((row) => row.quantity);
      assert.deepEqual(quantities, [...Array(ROWS).keys()]);
    },
  },
  {
    name: 'filter',
    prepare,
    run: (agent) => agent.call('fill', { name: 'City Filter Input', value: 'Lima' }),
    judge({ state }) {
      const cities = state.shown.map((row) => row.city);
      assert.deepEqual(cities, Array(ROWS / 5).fill('Lima'));
    },
  },
  {
    name: 'edit-cell',
    prepare,
    async run(agent) {
      await agent.call('click', { name: 'Hanoi', within: 'P-1003', dblClick: true });
      await agent.call('fill', { name: 'Input Editor', value: 'Quito', submitKey: 'Enter' });
    },
    judge({ state }) {
      const parts = state.shown.filter((row) => row.city === 'Quito').map((row) => row.part);
      assert.deepEqual(parts, ['P-1003']);
    },
  },
  {
    name: 'move-column',
    prepare,
    // Columns swap once the pointer is past the middle, so the drop is near the left edge.
    run: (agent) =>
      agent.call('drag', { ...header('Supplier'), to: { ...header('City'), x: 30, y: 20 } }),
    judge: ({ state }) => assert.deepEqual(state.columns, ['part', 'supplier', 'city', 'quantity']),
  },
];

module.exports = {
  name: 'ag-grid',
  group: 'npm',
  create: (programs) => new Widget('ag-grid', programs),
  jobs,
};
