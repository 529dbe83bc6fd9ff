// Runs the uvu tests, and fails wherever uvu alone would pass in silence.
// Arguments pick the files whose path holds any of them: npm test -- model window
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { skipped } from '../test/support/skipped.js';
import { root } from './lib/project.js';

process.env.NODE_SDL_FROM_SOURCE = '1';
// With this set, `test.run()` only queues a suite, and this runner sees each one's counts.
globalThis.UVU_DEFER = 1;
globalThis.UVU_QUEUE = [];
const { test } = await import('uvu');

const folder = process.env.ARCADE_TEST_FOLDER ?? join(root, 'test');
const filters = process.argv.slice(2);
const files = readdirSync(folder, { recursive: true })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /\.test\.[jt]s$/.test(file))
  .filter((file) => filters.length === 0 || filters.some((filter) => file.includes(filter)))
  .sort();

let passed = 0;
let failed = 0;
let isFinished = false;

function fail(message, count = 1) {
  console.log(`\n  FAIL ${message}\n`);
  failed += count;
}

async function queuedBy(load) {
  const suites = [];
  globalThis.UVU_INDEX = globalThis.UVU_QUEUE.push(suites) - 1;
  await load();
  return suites;
}

async function runFile(file) {
  const skippedBefore = skipped.length;
  const suites = await queuedBy(() => import(pathToFileURL(join(folder, file)).href));
  let total = 0;
  for (const suite of suites) {
    const [errors, ran, passedOver, count] = await suite();
    passed += ran;
    total += count;
    if (ran < count)
      fail(
        errors.length
          ? `${file}\n${errors}`
          : `${file}: a hook threw, or a test threw something other than an Error`,
        count - ran,
      );
    if (passedOver > 0) fail(`${file}: .only or .skip left out ${passedOver} tests`);
  }
  if (total === 0 && skipped.length === skippedBefore) fail(`${file}: no test ran`);
}

/** Tests declared after the last `test.run()` are still waiting in the shared suite. */
async function failForgottenTests(file) {
  test.before(() => {
    throw new Error('counted, not run');
  });
  const [suite] = await queuedBy(() => test.run());
  const { write } = process.stdout;
  process.stdout.write = () => true;
  const [, , , count] = await suite().finally(() => (process.stdout.write = write));
  if (count > 0) fail(`${file}: ${count} tests are not followed by test.run()`, count);
}

process.on('exit', () => {
  if (!isFinished) fail('the run ended early: a test exited, crashed or never settled');
  console.log(
    `${passed} passed, ${failed} failed${skipped.length ? `, ${skipped.length} skipped` : ''}`,
  );
  process.exitCode = failed > 0 ? 1 : 0;
});

if (files.length === 0) fail('no test file matches');
for (const file of files) {
  process.stdout.write(`${file} `);
  await runFile(file).catch((error) => fail(`${file}: ${error?.stack ?? error}`));
  await failForgottenTests(file);
}
for (const { name, reason } of skipped) console.log(`  SKIP ${name}: ${reason}`);
if (process.env.CI && skipped.length > 0) fail('under CI no test may be skipped', skipped.length);
isFinished = true;
// Ends now, even if a failed test left something running.
process.exit();
