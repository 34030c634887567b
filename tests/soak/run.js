// Runs each workload on a bridge of its own, and fails if anything grows or leaks.
'use strict';
const { parseArgs } = require('node:util');
const { Rig } = require('./rig');
const { verdicts } = require('./verdicts');
const WORKLOADS = require('./workloads');

const OPTIONS = {
  calls: { type: 'string', default: '10000' },
  navigations: { type: 'string', default: '500' },
  seconds: { type: 'string', default: '600' },
  help: { type: 'boolean' },
};

const USAGE = `Usage: make soak SOAK_FLAGS='OPTION...'
  --calls N        mixed calls (default: ${OPTIONS.calls.default})
  --navigations N  navigations among them (default: ${OPTIONS.navigations.default})
  --seconds N      length of the flood (default: ${OPTIONS.seconds.default})`;

const rounded = (number) => Number(number.toFixed(2));

function sizeOf([name, text]) {
  if (!/^[1-9]\d*$/.test(text)) throw new Error(`--${name} takes a whole number above 0.`);
  return [name, Number(text)];
}

async function soak(workload, sizes) {
  console.log(`# ${workload.name}`);
  const rig = await Rig.start();
  const samples = [];
  try {
    for await (const sample of workload.run(rig, sizes)) {
      samples.push(sample);
      const figures = Object.entries(sample).map(([name, value]) => `${name}=${rounded(value)}`);
      console.log(figures.join(' '));
    }
  } finally {
    await rig.stop();
  }
  for (const { what, actual, limit, held } of verdicts(samples, workload)) {
    console.log(`${held ? 'ok' : 'FAILED'}: ${what}: ${rounded(actual)}, at most ${limit}`);
    if (!held) process.exitCode = 1;
  }
}

async function main() {
  const { help, ...given } = parseArgs({ options: OPTIONS }).values;
  if (help) return console.log(USAGE);
  const sizes = Object.fromEntries(Object.entries(given).map(sizeOf));
  for (const workload of WORKLOADS) await soak(workload, sizes);
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 2;
});
