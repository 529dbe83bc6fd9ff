import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { root } from '../../scripts/lib/project.js';
import { folderWith } from '../support/temporary.js';

/** Runs the test runner on files that all hold `body`, and gives its exit code and last line. */
function runnerOn(body, CI = '', args = [], names = ['a']) {
  const imports = `import { test } from '${import.meta.resolve('uvu')}'; import { unless } from '${import.meta.resolve('../support/skipped.js')}';`;
  const files = (body === undefined ? [] : names).map((name) => [
    `${name}.test.js`,
    `${imports} const ok = () => {}; const name = '${name}'; ${body}`,
  ]);
  const folder = folderWith({ 'package.json': '{"type":"module"}', ...Object.fromEntries(files) });
  const runner = [join(root, 'scripts', 'test.js'), ...args];
  const { status, stdout } = spawnSync(process.execPath, runner, {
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

test('the quick and the long files make up all of them, and a word picks among them', () => {
  const count = (...args) =>
    runnerOn("test('a', ok); test.run();", '', args, ['one', 'two', 'one.long'])[1][0];
  assert.equal([count(), count('--long'), count('--all'), count('two')], ['2', '1', '3', '1']);
});

test('the quick run takes a sample of a sweep, and the run of all takes every case', () => {
  const body = `import { sweepCount, swept } from '${import.meta.resolve('../support/sweep.js')}';
    for (const _ of [...swept(Array(16).fill()), ...Array(sweepCount(9))]) test('a', ok); test.run();`;
  assert.equal(
    [[], ['--all']].map((args) => runnerOn(body, '', args)[1]),
    ['4 passed, 0 failed', '25 passed, 0 failed'],
  );
});

test('the quick files of a folder share a process, and no others do', () => {
  const body = `const before = (globalThis.names ??= []).join(); globalThis.names.push(name);
    test('a', () => { if (before !== (name === 'one/c' ? 'one/a' : '')) throw new Error(before); }); test.run();`;
  const names = ['one/a', 'one/b.long', 'one/c', 'two/a'];
  assert.equal(runnerOn(body, '', ['--all'], names), [0, '4 passed, 0 failed']);
});

test('after a file that fails or exits, the rest of its folder run in a new process', () => {
  const body = `test('a', () => {
      if (name === 'one/b') process.exit(0);
      if (name === 'one/d' || globalThis.isSpoilt) throw (globalThis.isSpoilt = new Error(name));
    }); test.run();`;
  const names = [...'abcde'].map((letter) => `one/${letter}`);
  assert.equal(runnerOn(body, '', [], names), [1, '3 passed, 2 failed']);
});

test('files run side by side', () => {
  // Each file leaves a mark, and waits for the other's.
  const body = `import { readdirSync, writeFileSync } from 'node:fs';
    import { waitFor } from '${import.meta.resolve('../support/waitFor.js')}';
    const marks = () => readdirSync(new URL('.', import.meta.url)).filter((name) => name.endsWith('mark'));
    writeFileSync(new URL(import.meta.url + '.mark'), '');
    test('a', () => waitFor('the other file', () => marks().length === 2)); test.run();`;
  assert.equal(runnerOn(body, '', [], ['a', 'b']), [0, '2 passed, 0 failed']);
});

test.run();
