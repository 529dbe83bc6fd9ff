import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../src/model/numbers.ts';
import { fixture } from '../support/cli.js';
import { filesIn } from '../support/disk.js';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { bestMove, playOut } from '../support/arcade/play.js';
import { temporaryFolder } from '../support/temporary.js';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));

function edited(sample, folder, change) {
  const root = temporaryFolder();
  cpSync(fixture(sample), root, { recursive: true });
  for (const path of filesIn(root).filter((one) => one.startsWith(join(root, folder)))) {
    const file = read(path);
    change(file);
    writeFileSync(path, JSON.stringify(file));
  }
  return new HeadlessArcade(opening.launcher, { root });
}

test('settings are rewritten as version 2, with the keys and every unknown field', async () => {
  const arcade = edited('v2-pong', 'settings', (file) => {
    Object.assign(file, { later: [1], pong: { ...file.pong, later: 2 } });
  });
  assert.not('later' in arcade.visit('Free play').press('RETURN').game.setup);
  await arcade.close();
  const { version, later, pong, controls } = read(join(arcade.root, 'settings.json'));
  assert.equal([version, later, pong.later, controls.hint], [2, [1], 2, 'K']);
});

test('the sample of version 2 settings and a window place opens whole', () => {
  const { storage, notices, director } = edited('v2-settings', 'nothing');
  const { x, y } = storage.windowPlace.read();
  assert.equal([notices, director.context.devices.keys.cap('hint'), x, y], [[], 'K', 121, 80]);
});

test('a save that is played on keeps its unknown fields', async () => {
  const arcade = edited('v2', 'saves', (file) => {
    Object.assign(file, { later: 1 }).playthroughs[0].later = { a: 2 };
  });
  await playOut(arcade.visit('Campaign', 1).press('RETURN'), bestMove, 1).close();
  const { later, playthroughs } = read(
    filesIn(arcade.root, 'saves').find((path) => /maze\.\d/.test(path)),
  );
  assert.equal([later, playthroughs[0].later, playthroughs[0].position], [1, { a: 2 }, 4]);
});

test('a merge of records keeps their unknown fields', async () => {
  const { root } = edited('v2', 'records', (file) =>
    file.results.forEach((one) => (one.later = 3)),
  );
  const empty = { format: 'arcade-records', version: 2, results: [] };
  for (const name of range(40))
    writeFileSync(join(root, `records/${name}.json`), JSON.stringify(empty));
  writeFileSync(join(root, 'records/later.json'), JSON.stringify({ ...empty, later: 4 }));
  await new HeadlessArcade(opening.launcher, { root }).close();
  const files = filesIn(root, 'records').map(read);
  assert.equal(
    files.flatMap((file) => file.later ?? file.results.map(({ later }) => later)).sort(),
    [3, 3, 4],
  );
  assert.is(files.length, 2);
});

test.run();
