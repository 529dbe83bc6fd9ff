import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { filesIn } from '../support/disk.js';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { temporaryFolder } from '../support/temporary.js';

const launcher = (root) => new HeadlessArcade(opening.launcher, { root });
const writer = (...args) =>
  spawn(process.execPath, [
    '--import',
    'tsx',
    fileURLToPath(new URL('../support/writer.js', import.meta.url)),
    ...args,
  ]);

test('a kill at any moment leaves the old file or the new one', async () => {
  const root = temporaryFolder();
  // The pauses only spread the looks and the kills over a write. Any moment must do.
  for (const delay of [0, 3, 7, 12, 18, 25, 33, 45]) {
    const child = writer(root, 'saves', '100000');
    await once(child.stdout, 'data');
    // Every look at the file during writes is what a kill at that moment would have left.
    for (let look = 0; look < 15; look++, await sleep(1))
      assert.is(
        JSON.parse(
          readFileSync(
            filesIn(root, 'saves')
              .filter((name) => name.endsWith('.json'))
              .sort()
              .at(-1),
          ),
        ).playthroughs.length,
        2000,
      );
    await sleep(delay);
    child.kill('SIGKILL');
    await once(child, 'close');
    const { storage, notices } = launcher(root);
    assert.equal([[...storage.files.saves.list()].length, notices], [1, []]);
  }
});

test("two copies running at once lose none of each other's records", async () => {
  const root = temporaryFolder();
  await Promise.all(
    [writer(root, 'records', '60'), writer(root, 'records', '60')].map((child) =>
      once(child, 'exit'),
    ),
  );
  const { storage, notices } = launcher(root);
  assert.equal([storage.book('maze').overall.won, notices], [120, []]);
});

test.run();
