// The linter that keeps the core's includes pointing down.
'use strict';
const assert = require('node:assert/strict');
const { spawnSync } = require('node:child_process');
const fs = require('node:fs');
const os = require('node:os');
const path = require('node:path');
const { it } = require('node:test');

function lint(test, file, included) {
  const core = fs.mkdtempSync(path.join(os.tmpdir(), 'includes-'));
  test.after(() => fs.rmSync(core, { recursive: true }));
  fs.mkdirSync(path.dirname(path.join(core, file)), { recursive: true });
  fs.writeFileSync(path.join(core, file), `#include <stdio.h>\n#include "${included}"\n`);
  const linter = path.join(__dirname, '../lint/includes.js');
  return spawnSync(process.execPath, [linter, core], { encoding: 'utf8' });
}

it('lets an include point down, or stay in its folder', (test) => {
  assert.equal(lint(test, 'gate/classes/click.c', 'dom/target.h').status, 0);
  assert.equal(lint(test, 'gate/gate.c', 'gate/grants.h').status, 0);
});

it('refuses one that points up, sideways or around the list', (test) => {
  const { status, stderr } = lint(test, 'gate/gate.c', 'panel/panel.h');
  assert.equal(status, 1);
  assert.match(stderr, /gate\.c:2: gate\/ may not include panel\//);
  assert.equal(lint(test, 'output/result.c', 'settings/current.h').status, 1);
  assert.equal(lint(test, 'base/task.c', '../page/page.h').status, 1);
  assert.equal(lint(test, 'unlisted/file.c', 'base/buf.h').status, 1);
});
