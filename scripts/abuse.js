// npm run abuse [-- monkey | kill]: a million random events with no window, and 200 kills of the real program.
import assert from 'node:assert/strict';
import { range } from '../src/model/numbers.ts';
import { Killer } from '../test/support/window/Killer.js';
import { EVERY_SCREEN, MonkeyRun } from '../test/support/arcade/MonkeyRun.js';

const parts = {
  async monkey() {
    const { seen, arcade, growth } = await new MonkeyRun(1).run(1_000_000);
    assert.equal([...seen].sort().join(' '), EVERY_SCREEN);
    assert.deepEqual(arcade.notices, []);
    const results = arcade.storage.files.records.all.length;
    console.log(
      `A million events reached ${seen.size} screens and ended ${results} games. The heap grew by ${growth.toFixed(1)} MB.`,
    );
  },

  async kill() {
    const killer = new Killer(1);
    for (const round of range(200))
      await killer[['inPlay', 'inEditor', 'inMigration'][round % 3]]();
    console.log(
      `200 kills damaged no file. The oldest change lost was ${killer.oldestLoss.toFixed(0)} ms old, and ${killer.halfMigrated} kills fell inside a migration.`,
    );
  },
};

for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts))
  await parts[name]();
process.exit();
