import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BoardTrail } from '../../../src/model/BoardTrail.ts';
import { range } from '../../../src/model/numbers.ts';
import { Campaign } from '../../../src/model/puzzle/Campaign.ts';
import { LevelFiles } from '../../../src/storage/LevelFiles.ts';
import { modeOf, RULES } from '../../support/rules.js';

const LEVELS = Array.from({ length: 16 }, (_, index) => ({
  number: index + 1,
  region: 1 + (index >> 3),
  opensAfter: index < 8 ? [] : [1],
}));
const solved = (...numbers) => numbers.map((level) => ({ level, stars: 2 }));

test('five solved levels open the next chapter', () => {
  const four = new Campaign(LEVELS, solved(1, 2, 3, 5, 5));
  assert.equal([four.lacking(1), four.isOpen(LEVELS[8]), four.suggested.number], [1, false, 4]);
  const five = new Campaign(LEVELS, solved(1, 2, 3, 5, 8));
  assert.equal([five.lacking(1), five.isOpen(LEVELS[8]), five.solved], [0, true, 5]);
});

test('a level keeps its most stars, and no other game adds to them', () => {
  const campaign = new Campaign(LEVELS, [
    ...solved(12),
    { level: 12, won: false },
    { grade: 1, stars: 3 },
  ]);
  assert.equal([campaign.totalStars, campaign.isOpen(LEVELS[11])], [2, true]);
});

test('a history turns between its games, and keeps the latest twenty', () => {
  const history = new BoardTrail(['a']);
  history.add('b');
  history.turn(1);
  assert.is(history.current, 'b');
  history.turn(-1);
  history.add('c');
  assert.equal([history.all, history.index], [['a', 'c'], 1]);
  for (let game = 1; game <= 30; game++) history.add(game);
  assert.equal([history.all.length, history.all[0], history.neighbour(-1)], [20, 11, 29]);
});

test('Endless rises after two clean solves, falls after a miss, and counts a board once', () => {
  const gradeAfter = (letters, boardOf = (index) => index) =>
    modeOf('maze', 'endless').standing(
      [...letters].map((letter, index) => ({
        mode: modeOf('maze', 'endless'),
        board: boardOf(index),
        won: letter !== 'L',
        assisted: letter === 'H',
      })),
    ).grade;
  assert.equal(
    ['W', 'WW', 'WHW', 'WWWWL', 'LL', 'W'.repeat(20)].map((letters) => gradeAfter(letters)),
    [1, 2, 1, 2, 1, 5],
  );
  assert.is(
    gradeAfter('WW', () => 'same'),
    1,
  );
});

test('the first worlds open after chapter 1, and the last waits for two others', () => {
  const levels = new LevelFiles().of(RULES.maze);
  const firstFive = (...starts) =>
    starts.flatMap((start) => solved(...range(start + 6, start + 1)));
  const open = (...starts) => {
    const campaign = new Campaign(levels, firstFive(...starts));
    return campaign.regions.filter((region) => campaign.isOpen(campaign.firstOf(region))).join(' ');
  };
  assert.equal(
    [open(), open(0), open(0, 100, 300), open(0, 100, 200, 300, 400)],
    ['1', '1 2 ice cracks', '1 2 ice cracks crates', '1 2 ice cracks crates guard mixed'],
  );
  const chapterDone = new Campaign(levels, solved(...range(9, 1)));
  assert.is(chapterDone.suggested.id, 'maze-ice-01');
});

test.run();
