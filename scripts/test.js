// Runs the test files side by side, each in a process of its own.
//   npm test                   the quick files
//   npm test -- model window   those of them whose path holds any of these words
//   --long                     the files named *.long.test.js in their place, and --all both kinds
//   --coverage                 also notes what the model's tests reach, for `c8 report`
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { root } from './lib/project.js';

const flag = { type: 'boolean', default: false };
const { values: flags, positionals: filters } = parseArgs({
  options: { long: flag, all: flag, coverage: flag },
  allowPositionals: true,
});
const folder = process.env.ARCADE_TEST_FOLDER ?? join(root, 'test');
const coverage = join(root, 'coverage', 'tmp');
const needsWindow = (file) => file.startsWith('window/');

const files = readdirSync(folder, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => file.endsWith('.test.js'))
  .filter((file) => flags.all || file.endsWith('.long.test.js') === flags.long)
  .filter((file) => filters.length === 0 || filters.some((filter) => file.includes(filter)))
  .sort()
  // A window test mostly waits for a game that runs in real time, so others can work beside it.
  .sort((a, b) => needsWindow(b) - needsWindow(a));

const total = { passed: 0, failed: 0 };
const skips = new Map();

function fail(message, count = 1) {
  console.log(`  FAIL ${message}`);
  total.failed += count;
}

async function run(file) {
  const started = performance.now();
  const isMeasured = flags.coverage && file.startsWith('model/');
  const child = spawn(
    process.execPath,
    [...process.execArgv, join(root, 'scripts', 'lib', 'runTestFile.js'), join(folder, file)],
    {
      cwd: root,
      env: { ...process.env, ...(isMeasured && { NODE_V8_COVERAGE: coverage }) },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    },
  );
  let output = '';
  let report = {
    passed: 0,
    failures: [['it ended early: a test exited, crashed or never settled', 1]],
    skipped: [],
  };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  child.on('message', (message) => (report = message));
  await once(child, 'close');

  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  console.log(`${file}: ${report.passed} passed in ${seconds} s`);
  total.passed += report.passed;
  for (const reason of report.skipped) skips.set(reason, (skips.get(reason) ?? 0) + 1);
  if (report.failures.length > 0) console.log(output);
  for (const [message, count] of report.failures) fail(`${file}: ${message}`, count);
}

if (files.length === 0) fail('no test file matches; `npm run test:all` also has the long ones');
if (files.some(needsWindow)) {
  const { prepareWindowTests } = await import('../test/support/tools.js');
  process.env.ARCADE_NO_WINDOW_TESTS = await prepareWindowTests();
}

const waiting = files.values();
await Promise.all(
  Array.from({ length: Math.min(8, availableParallelism() + 1) }, async () => {
    for (const file of waiting) await run(file);
  }),
);

const skipped = [...skips.values()].reduce((sum, count) => sum + count, 0);
for (const [reason, count] of skips) console.log(`\n${count} skipped: ${reason}\n`);
if (process.env.CI && skipped > 0) fail('under CI no test may be skipped', skipped);
console.log(
  `${total.passed} passed, ${total.failed} failed${skipped ? `, ${skipped} skipped` : ''}`,
);
process.exitCode = total.failed > 0 ? 1 : 0;
