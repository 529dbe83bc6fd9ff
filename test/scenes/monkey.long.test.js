import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { EVERY_SCREEN, MonkeyRun } from '../support/arcade/MonkeyRun.js';

test('100,000 random events reach every screen with no crash, no dead end and no growth in memory', async () => {
  const { seen, duringJobs, arcade, growth } = await new MonkeyRun(2027).run(100_000);
  assert.is([...seen].sort().join(' '), EVERY_SCREEN);
  assert.ok(duringJobs > 100, `${duringJobs} events came during a job`);
  assert.equal(arcade.notices, []);
  assert.ok(growth < 3, `the heap grew by ${growth} MB`);
});

test.run();
