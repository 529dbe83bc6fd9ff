import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { range } from '../../../src/model/numbers.ts';
import { EndlessRecord } from '../../../src/model/puzzle/rating/EndlessRecord.ts';
import { chanceOf } from '../../../src/model/puzzle/rating/rating.ts';
import { Random } from '../../../src/model/Random.ts';
import { LevelFiles } from '../../../src/storage/boards/LevelFiles.ts';
import { mazeSetup } from '../../support/games.js';
import { modeOf, RULES } from '../../support/rules.js';
import { isSweepWhole, sweepCount } from '../../support/sweep.js';

const mode = modeOf('maze', 'endless');
const results = (...list) =>
  list.map((more, board) => ({ mode, board, won: true, at: 0, rating: 800, ...more }));
const ratingIn = (played) => EndlessRecord.of([...played]).rating;
const after = (...list) => ratingIn(results(...list)).value;
const progress = (played, day = 0) => ({
  results: played,
  history: () => played,
  levels: new LevelFiles().of(RULES.maze),
  now: new Date(day * 86_400_000),
  takeSeed: () => day,
});

test('only a clean first solve raises the rating', () => {
  assert.ok(after({}) > after());
  for (const miss of [{ won: false }, { assisted: true }]) assert.ok(after(miss) < after());
  assert.is(after({ won: false }, { board: 0 }), after({ won: false }));
  assert.is(after({ mode: modeOf('maze', 'file') }, { board: 0 }), after());
});

test('a player of the last release starts from their grade', () => {
  const old = (count) => after(...Array(count).fill({ rating: undefined }));
  assert.equal([old(0), old(2), old(4), old(20)], [855, 1155, 1355, 1655]);
});

test('players of four strengths end in their order, and then solve about two in three', () => {
  const ends = [900, 1150, 1400, 1650].map((strength) => {
    const [random, played] = [new Random(strength, 'rating'), []];
    for (const board of range(125)) {
      const rating = ratingIn(played).wanted;
      played.push({ mode, board, rating, won: random.chance(chanceOf(strength, rating)) });
    }
    const solved = played.slice(25).filter(({ won }) => won).length;
    assert.ok(solved >= 55 && solved <= 80, `${strength}: ${solved}%`);
    return ratingIn(played).value;
  });
  assert.equal(
    ends,
    ends.toSorted((a, b) => a - b),
  );
});

test('a harder grade has a higher rating, and a board with no win has none', () => {
  for (const rules of [RULES.maze, RULES.mouse]) {
    const [easy, hard] = [1, 4].map((grade) =>
      finish(rules.rate(finish(rules.dealGraded(grade, 1, 'graded')))),
    );
    assert.ok(easy + 200 < hard, `${easy} and ${hard}`);
  }
  assert.is(finish(RULES.maze.rate(mazeSetup('TE\nST'))), undefined);
});

test('an ice maze is rated as easy if clicks solve it, and as hard if it needs detours', () => {
  const [easy, hard] = [1, 5].map((grade) => {
    const setup = finish(RULES.maze.dealGraded(grade, 0, 'endless', RULES.maze.worlds[0]));
    return finish(RULES.maze.rate(setup));
  });
  assert.ok(easy < 1100 && hard > 1400, `${easy}, ${hard}`);
});

test('Endless deals only from open worlds, and brings a miss back after three days until it is solved', () => {
  const dealt = (played, day) => finish(mode.newBoard(undefined, progress(played, day))).board;
  const chapter = range(6, 1).map((level) => ({
    mode: modeOf('maze', 'level'),
    board: `level ${level}`,
    level,
    stars: 3,
  }));
  const letters = (played) =>
    range(sweepCount(8))
      .flatMap((day) => dealt(played, day))
      .join();
  assert.not.match(letters([]), /[ICBY]/);
  const opened = letters(chapter);
  assert.not.match(opened, /[BY]/);
  if (isSweepWhole) assert.match(opened, /[IC]/);

  const { board } = mazeSetup('S.G.E');
  const miss = { won: false, grade: 1, puzzle: { board, seed: 0 } };
  const isBack = (day, ...later) => dealt(results(miss, ...later, {}), day) === board;
  assert.equal(
    [isBack(2), isBack(3), isBack(9, { board: 0, at: 4 * 86_400_000 })],
    [false, true, false],
  );
});

test.run();
