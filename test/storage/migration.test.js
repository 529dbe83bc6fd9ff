import fs, { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { GAME_RULES } from '../../src/model/games.ts';
import { finish } from '../../src/model/Job.ts';
import { range } from '../../src/model/numbers.ts';
import { CalendarRecord } from '../../src/model/puzzle/modes/CalendarRecord.ts';
import { DataFolder } from '../../src/storage/files/DataFolder.ts';
import { Storage } from '../../src/storage/Storage.ts';
import { NodeDisk } from '../../src/storage/node/NodeDisk.ts';
import { GAME_WORDS } from '../../src/view/text/games.ts';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { fixture } from '../support/cli.js';
import { filesIn } from '../support/disk.js';
import { replays } from '../support/rules.js';
import { swept } from '../support/sweep.js';
import { temporaryFolder } from '../support/temporary.js';

const RUN = readFileSync(fixture('v1/records/run.json'), 'utf8');

function copyOf(...folders) {
  const root = temporaryFolder();
  for (const folder of folders) cpSync(folder, root, { recursive: true });
  return root;
}

function withRuns(root, count, text = RUN) {
  mkdirSync(join(root, 'records'), { recursive: true });
  for (const run of range(count))
    writeFileSync(
      join(root, `records/run${run}.json`),
      text.replaceAll('1800014400000', 1800014400001 + run),
    );
  return root;
}

const open = (root) =>
  new Storage(GAME_RULES, {
    disk: new NodeDisk(root),
    now: () => new Date(),
    notify: assert.unreachable,
  });

/** Every save and count in a folder, after any migration has been stored. */
async function contentsOf(root) {
  const storage = open(root);
  const saves = Array.from(storage.files.saves.list(), (save) => {
    const { all, current } = finish(storage.files.saves.restore(save));
    return `${save.game} ${current.position}/${current.length} of ${all.length}${current.isAssisted ? ' assisted' : ''}`;
  });
  const played = GAME_RULES.map(({ name }) => storage.book(name).overall.played);
  await storage.flush();
  return { saves, played };
}

test('a version 1 save of several boards becomes a save for each unfinished one', async () => {
  const root = copyOf(fixture('v1-boards'));
  const expected = ['maze 0/0 of 5', 'maze 3/3 of 5', 'maze 2/2 of 5 assisted', 'maze 1/1 of 5'];
  for (let start = 0; start < 2; start++) assert.equal((await contentsOf(root)).saves, expected);
  assert.equal(
    filesIn(root, 'saves').map((path) => JSON.parse(readFileSync(path)).version),
    [2, 2, 2, 2],
  );
});

test('a migration that is killed after any step is finished by the next start, with nothing lost or doubled', async () => {
  const root = withRuns(copyOf(fixture('v1'), fixture('v1-boards')), 33);
  // What is on the disk after each rename and each deletion is what a kill would leave there.
  const moments = [];
  const [{ renameSync }, { rm }] = [fs, fs.promises];
  const note = (path) => path.startsWith(root) && moments.push(copyOf(root));
  fs.renameSync = (from, to) => note(renameSync(from, to) ?? to);
  fs.promises.rm = (path, options) => rm(path, options).then(() => note(path));
  const whole = await contentsOf(root).finally(() => {
    [fs.renameSync, fs.promises.rm] = [renameSync, rm];
  });
  assert.equal(
    [whole.played, whole.saves.length >= 6, moments.length > 40],
    [[34, 34, 34], true, true],
  );
  const sorted = ({ saves, played }) => [saves.toSorted(), played];
  for (const moment of swept(moments)) {
    assert.equal(sorted(await contentsOf(moment)), sorted(whole));
    assert.is(filesIn(moment, 'saves').length, whole.saves.length);
  }
});

test('after a migration, a start reads one save a game and the merged records', async () => {
  const root = withRuns(copyOf(fixture('v1'), fixture('v1-boards')), 200);
  await contentsOf(root);
  const read = [];
  const real = DataFolder.prototype.read;
  DataFolder.prototype.read = function (name, format) {
    read.push(name.split(/[/.]/)[0]);
    return real.call(this, name, format);
  };
  const storage = open(root);
  for (const rules of GAME_RULES)
    [storage.unfinished(rules.name).next(), storage.progress(rules)].at(0);
  DataFolder.prototype.read = real;
  assert.equal(read.sort(), ['records', 'saves', 'saves', 'saves', 'settings']);
});

test('a result of an unknown game is passed over and kept, and the rest of its file counts', async () => {
  const text = RUN.replace('[{', '[{"game":"chess","rating":1500.5},{');
  const root = withRuns(temporaryFolder(), 40, text);
  assert.equal((await contentsOf(root)).played, [40, 40, 40]);
  assert.ok(filesIn(root).every((path) => readFileSync(path, 'utf8').includes('1500.5')));
  assert.is(filesIn(root).length, 40);
});

test('the version 2 sample opens whole: saves, results, a kept board and a draft', async () => {
  const root = copyOf(fixture('v2'));
  const { saves, played } = await contentsOf(root);
  assert.equal(saves, ['pong 600/600 of 1', 'mouse 2/2 of 1', 'maze 3/3 of 1 assisted']);
  assert.equal(played, [0, 1, 1]);
  const arcade = new HeadlessArcade(opening.launcher, { root });
  for (const game of [1, 2]) assert.match(arcade.visit('Campaign', game - 1).text, / 3 of \d{3} /);
  assert.match(arcade.visit('My boards').text, /My board 2.*My board 1|My board 1.*My board 2/);
  assert.equal(arcade.notices, []);
});

test('the sample of version 2 rules opens whole: new pieces, ratings, the smash and the assists', async () => {
  const root = copyOf(fixture('rules-v2'));
  const { saves, played } = await contentsOf(root);
  assert.equal(
    [saves, played],
    [
      ['mouse 2/2 of 1', 'maze 2/2 of 1'],
      [1, 2, 2],
    ],
  );
  const { settings, results } = open(root);
  const { speed, largePaddle, largeText, musicVolume } = settings.current;
  assert.equal([speed, largePaddle, largeText, musicVolume], [80, true, true, 3]);
  assert.equal(
    results.flatMap(({ assists, rating }) => assists ?? rating ?? []),
    ['80% speed, large paddle', 712, 700],
  );
  const outcomes = filesIn(root, 'history').map((path) => replays.open(path).game.outcome);
  assert.equal(outcomes, Array(5).fill('won'));
});

test('a merge archives all but the milestones, and progress is the same without the archive', async () => {
  const root = withRuns(copyOf(fixture('v2')), 200);
  const progress = (storage) =>
    GAME_RULES.slice(1).map((rules) => {
      const known = storage.progress(rules);
      const offers = rules.modes.flatMap((mode) => mode.offers?.(known) ?? []);
      return [
        new CalendarRecord(known.results).bestStreak,
        known.results.at(-1).id,
        offers.map((offer) => GAME_WORDS[rules.name].offer(offer).detail),
      ];
    });
  const first = open(root);
  const before = progress(first);
  await first.flush();
  const second = open(root);
  assert.equal(progress(second), before);
  assert.ok(second.progress(GAME_RULES[2]).results.length <= 3);
  assert.is(second.results.length, 602);
});

test("a sync tool's copy of a save or of a records file counts once, in either version", async () => {
  for (const sample of ['v1', 'v1-boards', 'v2']) {
    const [clean, synced] = range(2).map(() => copyOf(fixture(sample)));
    for (const path of [...filesIn(synced, 'saves'), ...filesIn(synced, 'records')])
      cpSync(path, path.replace('.json', ' (conflicted copy 2027-01-16).json'));
    const sorted = ({ saves, played }) => [saves.sort(), played];
    const expected = sorted(await contentsOf(clean));
    for (let start = 0; start < 2; start++)
      assert.equal(sorted(await contentsOf(synced)), expected, sample);
  }
});

test('of a save and its conflicted copy, the later one is kept', async () => {
  for (const [later, expected] of [
    [1000, 'maze 1/3 of 1 assisted'],
    [-1000, 'maze 3/3 of 1 assisted'],
  ]) {
    const root = copyOf(fixture('v2'));
    const path = filesIn(root, 'saves').find((name) => name.includes('maze.'));
    const file = JSON.parse(readFileSync(path));
    file.savedAt += later;
    file.playthroughs[0].position = 1;
    writeFileSync(path.replace('.json', '.sync-conflict-1.json'), JSON.stringify(file));
    assert.equal(
      (await contentsOf(root)).saves.filter((save) => save.startsWith('maze')),
      [expected],
    );
  }
});

test('help that a version 1 save holds stays with its game, whichever try had it', async () => {
  const root = copyOf(fixture('v1-boards'));
  const path = join(root, 'saves/maze.json');
  const file = JSON.parse(readFileSync(path));
  const [first, , helped] = file.rounds;
  const hinted = { ...first, commands: [], position: 0, assisted: true };
  const rounds = [hinted, helped, { ...helped, assisted: false }];
  writeFileSync(path, JSON.stringify({ ...file, current: 2, rounds }));
  assert.equal((await contentsOf(root)).saves, ['maze 2/2 of 3 assisted']);
});

test.run();
