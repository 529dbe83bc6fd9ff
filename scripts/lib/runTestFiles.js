// Runs files of uvu tests in turn for scripts/test.js, and fails wherever uvu alone would pass in silence.
import { pathToFileURL } from 'node:url';
import { skipped } from '../../test/support/skipped.js';

// With this set, `test.run()` only queues a suite, and this runner sees each one's counts.
globalThis.UVU_DEFER = 1;
globalThis.UVU_QUEUE = [];
const { test } = await import('uvu');

let report;
const fail = (message, count = 1) => report.failures.push([message, count]);

async function queuedBy(load) {
  const suites = [];
  globalThis.UVU_INDEX = globalThis.UVU_QUEUE.push(suites) - 1;
  await load();
  return suites;
}

async function runFile(path) {
  let total = 0;
  for (const suite of await queuedBy(() => import(pathToFileURL(path).href))) {
    const [errors, ran, passedOver, count] = await suite();
    report.passed += ran;
    total += count;
    if (ran < count)
      fail(
        errors.length
          ? `\n${errors}`
          : 'a hook threw, or a test threw something other than an Error',
        count - ran,
      );
    if (passedOver > 0) fail(`.only or .skip left out ${passedOver} tests`);
  }
  if (total === 0 && skipped.length === 0) fail('no test ran');
}

/** Tests declared after the last `test.run()` are still waiting in the shared suite. */
async function failForgottenTests() {
  test.before(() => {
    throw new Error('counted, not run');
  });
  const [suite] = await queuedBy(() => test.run());
  const [, , , count] = await suite();
  if (count > 0) fail(`${count} tests are not followed by test.run()`, count);
}

for (const path of process.argv.slice(2)) {
  report = { passed: 0, failures: [] };
  await runFile(path).catch((error) => fail(error?.stack ?? error));
  await failForgottenTests();
  await new Promise((sent) => process.send({ ...report, skipped: skipped.splice(0) }, sent));
  // A failed test may have left something running or half changed.
  if (report.failures.length > 0) break;
}
process.exit();
