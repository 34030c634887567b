// Does whole jobs in real programs through MCP alone, and judges each by the program's own data.
//
// A file in programs/ exports { name, group, create(programs), jobs }. `create` gives an app with
// start() and stop(), which once started has an `origin`, a `url` and perhaps a `login`.
// A job is { name, statement, prepare?, play, judge(app) }. The statement is what a person would
// ask for. `prepare` and `play` are lists of steps, and a peer that needs another play has it under
// its id. Only the judge sees the app. It must throw after `prepare`, and stop throwing after `play`.
'use strict';
const assert = require('node:assert/strict');
const path = require('node:path');
const { parseArgs } = require('node:util');
const { until } = require('./lib/until');

const APPS = [
  require('./programs/ag-grid'),
  require('./programs/editors'),
  require('./programs/kanban'),
  require('./programs/leaflet'),
  require('./programs/node-red'),
  require('./programs/swagger-ui'),
  require('./programs/gitea'),
  require('./programs/jupyterlab'),
];
const OPTIONS = {
  apps: { type: 'string', default: 'npm,conda' },
  servers: { type: 'string', default: 'ours' },
  repeat: { type: 'string', default: '1' },
  serve: { type: 'string' },
  reading: { type: 'boolean' },
  verbose: { type: 'boolean' },
  bridge: { type: 'string', default: 'webmcp-bridge' },
  programs: { type: 'string', default: 'tests/apps' },
  help: { type: 'boolean' },
};
const PLAYERS = { ours: 'bridge', playwright: 'playwright', devtools: 'devtools' };
const JUDGE_SECONDS = 10;
const JOBS = APPS.flatMap((app) =>
  app.jobs.map((job) => ({ ...job, app, id: `${app.name}/${job.name}` })),
);

const USAGE = `Usage: make apps APPS_FLAGS='OPTION...'
  --apps a,b      groups, apps, or jobs as APP/JOB (default: ${OPTIONS.apps.default})
  --servers a,b   ours, playwright, devtools; more than one gives a table (default: ours)
  --repeat N      do each job N times
  --serve APP     start one app, print its address and wait for a signal
  --reading       after each job, check a snapshot against the pixels and the peers' snapshots
  --verbose       print every call, prompt and result
  --bridge PATH   our program
  --programs DIR  the folder with node_modules and conda (default: ${OPTIONS.programs.default})

${APPS.map(
  ({ group, name, jobs }) =>
    `  ${group.padEnd(7)}${name.padEnd(12)}${jobs.map((job) => job.name).join(' ')}`,
).join('\n')}`;

// A signal lets the job in hand end, so that its processes and folders go too.
let interrupted = false;
const signalled = new Promise((resolve) => {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
}).then(() => (interrupted = true));

function pickJobs(list) {
  const picked = list.split(',').flatMap((name) => {
    const jobs = JOBS.filter(({ id, app }) => [id, app.name, app.group].includes(name));
    assert(jobs.length > 0, `Nothing is called "${name}"; see --help.`);
    return jobs;
  });
  return [...new Set(picked)];
}

/** A peer is loaded only when it is named, since only the benchmark installs it. */
function pickPlayers(list) {
  return list.split(',').map((id) => {
    assert(Object.hasOwn(PLAYERS, id), `No server is called "${id}"; see --help.`);
    return require(`./players/${PLAYERS[id]}`);
  });
}

/** A job may have a play of its own for a server, or none at all. */
const playOf = (job, Player) => job[Player.id] ?? job.play;

/** Each job has an app and a browser of its own, so that none depends on another. */
async function attempt(job, Player, { programs, verbose, reading }) {
  const { BROWSER_FLAGS, checkReading } = reading ? require('./lib/reading') : {};
  const app = job.app.create(programs);
  const player = new Player(app, job.statement, { verbose, browserFlags: BROWSER_FLAGS });
  const outcome = {};
  try {
    await app.start();
    outcome.tools = await player.start();
    await player.play(job.prepare ?? []);
    await assert.rejects(async () => job.judge(app), 'the judge was content before the job');
    await player.play(playOf(job, Player));
    await until(() => job.judge(app), JUDGE_SECONDS).catch((error) => {
      throw new Error(`Every call succeeded, but the judge says: ${error.message}`);
    });
    const { calls, prompts, texts, pixels } = player;
    Object.assign(outcome, { calls, prompts, pixels, texts: [...texts] });
    outcome.notes = await checkReading?.(player);
  } catch (error) {
    outcome.error = error;
  }
  await Promise.allSettled([player.stop()]);
  await app.stop();
  return outcome;
}

function print(title, { error, notes = [], calls, prompts, texts }) {
  if (error) {
    console.log(`FAILED  ${title}\n${error.message.trimEnd().replace(/^/gm, '        ')}`);
    return;
  }
  const bytes = Buffer.byteLength(texts.join(''));
  console.log(`passed  ${title.padEnd(38)}${calls} calls, ${prompts} prompts, ${bytes} bytes`);
  for (const note of notes) console.log(`        ${note}`);
}

async function runJobs(options) {
  const repeat = Number(options.repeat);
  assert(Number.isInteger(repeat) && repeat > 0, '--repeat takes a positive whole number.');
  const players = pickPlayers(options.servers);
  const hasPlays = (job) => players.every((Player) => playOf(job, Player));
  const picked = pickJobs(options.apps);
  for (const { id } of picked.filter((job) => !hasPlays(job))) {
    console.log(`skipped ${id}: not every server has a play for it`);
  }
  const queue = Array(repeat).fill(picked.filter(hasPlays)).flat();
  const outcomes = [];
  for (const job of queue) {
    if (interrupted) break;
    const outcome = { id: job.id };
    for (const Player of players) {
      outcome[Player.id] = await attempt(job, Player, options);
      print(`${job.id} ${Player.id}`, outcome[Player.id]);
    }
    outcomes.push(outcome);
  }
  if (players.length > 1) console.log(require('./lib/jobs-table').jobsTable(players, outcomes));
  // A peer's failure is a result; ours is a fault.
  const passed = outcomes.filter(({ ours }) => !ours?.error).length;
  if (players.some(({ id }) => id === 'ours')) console.log(`${passed} of ${queue.length} passed`);
  if (passed < queue.length) process.exitCode = 1;
}

async function serve({ serve: name, programs }) {
  const known = APPS.find((app) => app.name === name);
  assert(known, `No app is called "${name}"; see --help.`);
  const app = known.create(programs);
  try {
    await app.start();
    console.log(app.login ? `${app.url}\nLogin: ${app.login}` : app.url);
    await signalled;
  } finally {
    await app.stop();
  }
}

async function main() {
  const { values } = parseArgs({ options: OPTIONS });
  const options = { ...values, programs: path.resolve(values.programs) };
  process.env.WEBMCP_BRIDGE = options.bridge;
  if (options.help) console.log(USAGE);
  else if (options.serve) await serve(options);
  else await runJobs(options);
}

main().catch((error) => {
  console.error(error.message);
  process.exitCode = 2;
});
