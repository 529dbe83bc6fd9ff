// Runs the test files in several processes side by side.
//   npm test                   the quick files, with a sample of each sweep
//   npm test -- model window   those of them whose path holds any of these words
//   --long                     the files named *.long.test.js in their place
//   --all                      both kinds, with every sweep whole
//   --coverage                 also notes what the model's tests reach, for `c8 report`
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { root } from './lib/project.js';

/** Tests make much garbage that dies young, and no core is spare to collect it on. */
const V8_FLAGS = ['--min-semi-space-size=32', '--max-semi-space-size=32', '--single-threaded-gc'];
const ENDED_EARLY = {
  passed: 0,
  failures: [['it ended early: a test exited, crashed or never settled', 1]],
  skipped: [],
};

const flag = { type: 'boolean', default: false };
const { values: flags, positionals: filters } = parseArgs({
  options: { long: flag, all: flag, coverage: flag },
  allowPositionals: true,
});
const folder = process.env.ARCADE_TEST_FOLDER ?? join(root, 'test');
const coverage = join(root, 'coverage', 'tmp');
const needsWindow = (file) => file.startsWith('window/');
const isLong = (file) => file.endsWith('.long.test.js');

const files = readdirSync(folder, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => file.endsWith('.test.js'))
  .filter((file) => flags.all || isLong(file) === flags.long)
  .filter((file) => filters.length === 0 || filters.some((filter) => file.includes(filter)))
  .sort();

/** Loading the source and warming it up take longer than most quick files do, so those of a folder share a process. */
function batchesOf(files) {
  const batches = new Map();
  for (const file of files) {
    const key = isLong(file) || needsWindow(file) ? file : file.split('/')[0];
    batches.set(key, [...(batches.get(key) ?? []), file]);
  }
  // A window test mostly waits for a game that runs in real time, so others can work beside it.
  // Then come the large batches and the long files, so that no core is left with one at the end.
  return [...batches.values()].sort(
    (a, b) =>
      needsWindow(b[0]) - needsWindow(a[0]) || isLong(b[0]) - isLong(a[0]) || b.length - a.length,
  );
}

const total = { passed: 0, failed: 0 };
const skips = new Map();

function fail(message, count = 1) {
  console.log(`  FAIL ${message}`);
  total.failed += count;
}

function tell(file, { passed, failures, skipped }, started) {
  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  console.log(`${file}: ${passed} passed in ${seconds} s`);
  total.passed += passed;
  for (const reason of skipped) skips.set(reason, (skips.get(reason) ?? 0) + 1);
  for (const [message, count] of failures) fail(`${file}: ${message}`, count);
}

/** A process ends at the first file that fails, and a new one takes the rest. */
async function run(batch) {
  const isMeasured = flags.coverage && batch[0].startsWith('model/');
  const paths = batch.map((file) => join(folder, file));
  const child = spawn(
    process.execPath,
    [...process.execArgv, ...V8_FLAGS, join(root, 'scripts', 'lib', 'runTestFiles.js'), ...paths],
    {
      cwd: root,
      env: {
        ...process.env,
        ARCADE_SAMPLE_SWEEPS: flags.all || flags.long ? '' : 'yes',
        ...(isMeasured && { NODE_V8_COVERAGE: coverage }),
      },
      stdio: ['ignore', 'pipe', 'pipe', 'ipc'],
    },
  );
  const rest = [...batch];
  let started = performance.now();
  let output = '';
  let failed;
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += text));
  child.on('message', (report) => {
    if (report.failures.length > 0) return void (failed = report);
    tell(rest.shift(), report, started);
    [started, output] = [performance.now(), ''];
  });
  await once(child, 'close');
  if (rest.length === 0) return;
  console.log(output);
  tell(rest.shift(), failed ?? ENDED_EARLY, started);
  if (rest.length > 0) await run(rest);
}

if (files.length === 0) fail('no test file matches; `npm run test:all` also has the long ones');
if (files.some(needsWindow)) {
  const { prepareWindowTests } = await import('../test/support/window/tools.js');
  process.env.ARCADE_NO_WINDOW_TESTS = await prepareWindowTests();
}

const waiting = batchesOf(files).values();
await Promise.all(
  Array.from({ length: Math.min(8, availableParallelism() + 1) }, async () => {
    for (const batch of waiting) await run(batch);
  }),
);

const skipped = [...skips.values()].reduce((sum, count) => sum + count, 0);
for (const [reason, count] of skips) console.log(`\n${count} skipped: ${reason}\n`);
// Many a CI machine is a container that may make no network namespaces.
const isExcused = (reason) => reason.startsWith('network namespaces');
if (process.env.CI && ![...skips.keys()].every(isExcused))
  fail('under CI no test may be skipped', skipped);
console.log(
  `${total.passed} passed, ${total.failed} failed${skipped ? `, ${skipped} skipped` : ''}`,
);
process.exitCode = total.failed > 0 ? 1 : 0;
