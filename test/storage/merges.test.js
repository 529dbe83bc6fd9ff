import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { GAME_RULES } from '../../src/model/games.ts';
import { range } from '../../src/model/numbers.ts';
import { Tour } from '../../src/model/pong/tour/Tour.ts';
import { Campaign } from '../../src/model/puzzle/campaign/Campaign.ts';
import { CalendarRecord } from '../../src/model/puzzle/modes/CalendarRecord.ts';
import { EndlessRecord } from '../../src/model/puzzle/rating/EndlessRecord.ts';
import { Random } from '../../src/model/Random.ts';
import { HeadToHead } from '../../src/model/records/HeadToHead.ts';
import { DataFolder } from '../../src/storage/files/DataFolder.ts';
import { FileWriter } from '../../src/storage/files/FileWriter.ts';
import { NodeDisk } from '../../src/storage/node/NodeDisk.ts';
import { RecordFiles } from '../../src/storage/records/RecordFiles.ts';
import { Storage } from '../../src/storage/Storage.ts';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { EVERY_MODE, madeUpResults, withResults } from '../support/arcade/history.js';
import { playOut } from '../support/arcade/play.js';
import { filesIn } from '../support/disk.js';
import { temporaryFolder } from '../support/temporary.js';

const now = new Date('2026-12-01T12:00:00Z');
const open = (root) =>
  new Storage(GAME_RULES, { disk: new NodeDisk(root), now: () => now, notify: assert.unreachable });

/** All that the screens work out from a game's results. */
function standing(levels, results, history) {
  const { rating, missed } = EndlessRecord.of(history);
  const [campaign, tour] = [new Campaign(levels, results), new Tour(results)];
  const days = new CalendarRecord(results);
  return {
    ratings: rating.history,
    missed: missed.map(({ id }) => id),
    stars: levels.map((level) => [campaign.stars(level), campaign.isHelped(level)]),
    suggested: campaign.suggested?.id,
    streaks: [days.streak(now), days.bestStreak],
    rivals: range(17, 1).map((one) => [tour.isPassed(one), tour.bestLead(one), tour.medals(one)]),
    tonight: new HeadToHead(results, now.getTime()).winsOf('left'),
    hasWon: results.some(({ won }) => won),
  };
}

test('the same results give the same rating and progress, however they are filed and merged', async () => {
  for (const seed of range(6)) {
    const random = new Random(seed, 'filing');
    const results = madeUpResults(100 + 120 * seed, { seed, boards: 10 + 30 * seed });
    const whole = open(withResults(results));
    const root = temporaryFolder();
    // The files arrive in any order, as from a sync tool, and some results come twice.
    const shuffled = random.sample(results, results.length);
    for (let from = 0; from < shuffled.length;) {
      for (let files = random.whole(20, 45); files > 0; files--) {
        const part = shuffled.slice(from, (from += random.whole(0, 8)));
        withResults([...part, random.pick(results)], { root });
      }
      const run = open(root);
      if (random.chance(0.5)) run.book('maze');
      else run.progress(GAME_RULES[0]);
      await run.flush();
    }
    for (const rules of GAME_RULES) {
      const { levels, results: milestones, history } = open(root).progress(rules);
      const all = whole.book(rules.name).results;
      assert.equal(standing(levels, milestones, history()), standing(levels, all, all), `${seed}`);
    }
    assert.ok(seed === 0 || filesIn(root, 'archive').length > 0);
  }
});

test('a long history is archived by the first start, and the home screen reads none of it', async () => {
  const root = withResults(madeUpResults(10_000));
  await new HeadlessArcade(opening.launcher, { root }).close();
  assert.is(open(root).results.length, 10_000);
  const { storage } = new HeadlessArcade(opening.launcher, { root });
  const files = new RecordFiles(
    new DataFolder(new FileWriter(new NodeDisk(root)), assert.unreachable),
    GAME_RULES,
  );
  assert.ok(files.read('records').results.length < 2500);
  // What had been read by now would still be known.
  rmSync(join(root, 'archive'), { recursive: true });
  assert.is(storage.results.length, files.read('records').results.length);
});

test("a long history's rating is known without the archive, until another result arrives", async () => {
  const [, , maze] = GAME_RULES;
  const modes = EVERY_MODE.filter(({ rules }) => rules === maze);
  const results = madeUpResults(3000, { modes, boards: 2500 });
  const root = temporaryFolder();
  const start = async (known) => {
    const storage = open(root);
    const rating = storage.progress(maze).rating();
    await storage.flush();
    assert.is(rating, open(withResults(known)).progress(maze).rating());
    return storage.files.records.isAllRead;
  };
  const first = results.slice(40);
  withResults(first, { root });
  assert.equal([await start(first), await start(first)], [true, false]);
  // Earlier results, as from another machine, in enough files for a merge.
  for (const result of results.slice(0, 40)) withResults([result], { root });
  assert.equal([await start(results), await start(results)], [true, false]);

  const arcade = playOut(new HeadlessArcade(opening.launcher, { root }).visit('Endless', 1));
  await arcade.close();
  assert.is(await start(arcade.storage.results), false);
});

test.run();
