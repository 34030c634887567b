// Actions, judged by what the page saw and not by what the server says.
'use strict';
const { checkEqual, checkHas } = require('../lib/checks');
const { timed } = require('../lib/timing');

const ANSWERS = {
  Name: 'Reader',
  Street: '12 Mill Lane',
  Town: 'Ghent',
  Author: 'Austen',
  Remarks: 'Short books first',
};

async function showForm(bench) {
  const server = await bench.running();
  const visit = await bench.show(bench.pages.form);
  const snapshot = await server.snapshot();
  return { server, visit, find: (role, name) => server.refOf(snapshot, role, name) };
}

async function clickTime(bench) {
  const { server, visit, find } = await showForm(bench);
  const button = find('button', 'Count');
  return bench.median((turn) =>
    timed(
      () => server.click(button),
      async () => checkEqual('clicks', (await visit.order('seen')).clicks, turn),
    ),
  );
}

async function clickAndReadTime(bench) {
  const { server, find } = await showForm(bench);
  const button = find('button', 'Count');
  return bench.median((turn) =>
    timed(
      () => server.clickAndRead(button),
      (text) => checkHas(text, [`Counted ${turn} so far`]),
    ),
  );
}

async function fillTime(bench, { hearsKeys } = {}) {
  const { server, visit, find } = await showForm(bench);
  if (hearsKeys) await visit.order('listenForKeys');
  const field = find('textbox', 'Street');
  return bench.median((turn) => {
    const value = `${turn} Mill Lane`;
    return timed(
      () => server.fill(field, value),
      async () => checkEqual('value', await visit.order('value', 'street'), value),
    );
  });
}

async function keyTime(bench) {
  const { server, visit, find } = await showForm(bench);
  await server.click(find('textbox', 'Town'));
  return bench.median((turn) =>
    timed(
      () => server.press('a'),
      async () => checkEqual('value', await visit.order('value', 'town'), 'a'.repeat(turn)),
    ),
  );
}

/** Ten calls: open, read, five fills, tick a box, submit, read the answer. */
async function completeForm(server, url) {
  await server.open(url);
  const snapshot = await server.snapshot();
  for (const [label, value] of Object.entries(ANSWERS)) {
    await server.fill(server.refOf(snapshot, 'textbox', label), value);
  }
  await server.click(server.refOf(snapshot, 'checkbox', 'Evenings'));
  await server.click(server.refOf(snapshot, 'button', 'Join'));
  return server.snapshot();
}

async function formTaskTime(bench) {
  const server = await bench.running();
  const fields = Object.entries(ANSWERS).map(([label, value]) => [label.toLowerCase(), value]);
  const expected = { ...Object.fromEntries(fields), evenings: 'on' };
  return bench.median(() => {
    const visit = bench.site.visit(bench.pages.form, { live: true });
    async function checkSubmitted(snapshot) {
      checkHas(snapshot, [`Thank you ${ANSWERS.Name}`]);
      checkEqual('submitted', (await visit.order('seen')).submitted, expected);
    }
    return timed(() => completeForm(server, visit.url), checkSubmitted);
  });
}

exports.rows = [
  { id: 'click', title: 'Click', gain: 2, measure: clickTime },
  {
    id: 'click-and-read',
    title: 'Click, and see what changed',
    gain: 1,
    measure: clickAndReadTime,
  },
  { id: 'fill/plain', title: 'Fill', gain: 2, measure: fillTime },
  {
    id: 'fill/heard',
    title: 'Fill, on a page that listens for keys',
    gain: 2,
    measure: (bench) => fillTime(bench, { hearsKeys: true }),
  },
  { id: 'key', title: 'Key', gain: 2, measure: keyTime },
  { id: 'form-task', title: 'Ten-step form task', gain: 2, measure: formTaskTime },
];
