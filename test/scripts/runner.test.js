import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { root } from '../../scripts/lib/project.js';
import { temporaryFolder } from '../support/temporary.js';

/** Runs the test runner on one file, and gives its exit code and last line. */
function runnerOn(body, CI = '') {
  const folder = temporaryFolder();
  const imports = `import { test } from '${import.meta.resolve('uvu')}'; import { unless } from '${import.meta.resolve('../support/skipped.js')}';`;
  writeFileSync(join(folder, 'package.json'), '{"type":"module"}');
  if (body !== undefined)
    writeFileSync(join(folder, 'a.test.js'), `${imports} const ok = () => {}; ${body}`);
  const { status, stdout } = spawnSync(process.execPath, [join(root, 'scripts', 'test.js')], {
    env: { ...process.env, CI, ARCADE_TEST_FOLDER: folder },
    encoding: 'utf8',
  });
  return [status, stdout.trim().split('\n').at(-1)];
}

test('a passing file passes', () => {
  assert.equal(runnerOn("test('a', ok); test.run();"), [0, '1 passed, 0 failed']);
});

for (const [fault, body] of Object.entries({
  'no file': undefined,
  'no test': '',
  'a forgotten run': "test('a', ok);",
  'a test after the run': "test('a', ok); test.run(); test('b', ok);",
  'a stray only': "test.only('a', ok); test('b', ok); test.run();",
  'a before hook that throws':
    "test.before(() => { throw new Error('x'); }); test('a', ok); test.run();",
  'an after hook that throws':
    "test.after(() => { throw new Error('x'); }); test('a', ok); test.run();",
  'a thrown string': "test('a', async () => { throw 'x'; }); test.run();",
  'a test that never settles': "test('a', () => new Promise(ok)); test.run();",
  'a test that exits': "test('a', () => process.exit(0)); test.run();",
})) {
  test(`${fault} fails the run`, () => {
    const [status, last] = runnerOn(body);
    assert.is(status, 1);
    assert.match(last, /^\d+ passed, [1-9] failed$/);
  });
}

test('a skip is reported, and under CI it fails', () => {
  const body = "unless('no X server', test)('a', ok); test.run();";
  assert.equal(
    [runnerOn(body), runnerOn(body, 'true')],
    [
      [0, '0 passed, 0 failed, 1 skipped'],
      [1, '0 passed, 1 failed, 1 skipped'],
    ],
  );
});

test.run();
