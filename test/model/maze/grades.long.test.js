import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { FloorPlanner } from '../../../src/model/maze/generate/graded/FloorPlanner.ts';
import { GradedMazeDealer } from '../../../src/model/maze/generate/graded/GradedMazeDealer.ts';
import { MazeGrader } from '../../../src/model/maze/generate/MazeGrader.ts';
import { MazeMap } from '../../../src/model/maze/MazeMap.ts';
import { range } from '../../../src/model/numbers.ts';
import { GRADES } from '../../../src/model/puzzle/Grade.ts';
import { Random } from '../../../src/model/Random.ts';
import { fixture } from '../../support/cli.js';
import { mazeSetup, property, seeds } from '../../support/games.js';
import { MAZE_JUDGES, ruleOfThumb, shareSolved } from '../../support/judges/mazeJudges.js';
import { plainMaze } from '../../support/judges/plainSearch.js';

const grader = new MazeGrader();
const mapOf = (rows) => MazeMap.parse(rows.join('\n'));
const gradeOf = (rows) => finish(grader.grade(mapOf(rows)));
const deal = (grade, seed) => finish(new GradedMazeDealer().deal(grade, seed));
const without = (symbol, rows) => rows.map((row) => row.replaceAll(symbol, '.'));

const dealt = [];
/** The puzzles of the first seeds, dealt once for all the tests. */
const puzzlesOf = (grade) =>
  (dealt[grade] ??= range(20)
    .map((seed) => deal(grade, seed))
    .map((rows) => ({ rows, par: finish(grader.par(mapOf(rows))).gold })));

/** The cells that cannot be walked to, other than walls. */
function sealedOff(rows) {
  const cells = rows.map((row) => [...row]);
  const flood = (x, y) => {
    const cell = cells[y]?.[x] ?? 'W';
    if (cell === 'W') return;
    cells[y][x] = 'W';
    if (cell === 'E') return;
    for (const step of [-1, 1]) {
      flood(x + step, y);
      flood(x, y + step);
    }
  };
  flood(0, 9);
  return cells.flat().filter((cell) => cell !== 'W');
}

for (const [name, picture, grade] of [
  ['no way out', '..W\nSWEW', undefined],
  ['nothing but an exit', 'S.E', 1],
  ['coins in a row', 'S.G.A.G.E', 1],
  ['a tie that the rule of thumb may break badly', 'G\n.\nS.G.G.G.E', 2],
  ['a toll that is not worth paying', 'W\nGW\nTW\nSG..E', 1],
  ['a toll that is worth paying', 'WWWWWW\nWWGGGE\nWWTWW.\nSG....', 2],
]) {
  test(`grades ${name}`, () => assert.is(gradeOf(mazeSetup(picture).board), grade));
}

test('any map has a grade if and only if it has a way out', () => {
  const grades = new Set();
  property(150, fc.integer({ min: 0, max: 10 }), seeds, (difficulty, seed) => {
    const random = new Random(seed, 'walls');
    const rows = MazeMap.deal(difficulty, random)
      .rows()
      .map((row) => row.replaceAll('.', () => (random.chance(0.2) ? 'W' : '.')));
    const grade = gradeOf(rows);
    assert.is(grade === undefined, plainMaze(rows) === undefined);
    grades.add(grade);
  });
  for (const grade of [undefined, 1, 2, 3, 4]) assert.ok(grades.has(grade), `grade ${grade}`);
});

test('a dealt map has its grade, 3 to 5 gold, walls of its own, and nothing sealed off', () => {
  for (const grade of GRADES) {
    const puzzles = puzzlesOf(grade);
    for (const { rows, par } of puzzles) {
      assert.is(gradeOf(rows), grade);
      assert.ok(par >= 3);
      assert.equal(sealedOff(rows), []);
    }
    const walls = new Set(puzzles.map(({ rows }) => rows.join('').replace(/[^W]/g, '.')));
    assert.ok(walls.size >= 0.8 * puzzles.length);
  }
});

test('the rule of thumb solves grade 1, and nothing from grade 3', () => {
  assert.equal(
    [1, 3, 4, 5].map((grade) => shareSolved(ruleOfThumb, puzzlesOf(grade))),
    [100, 0, 0, 0],
  );
});

test('at grade 5 the traps and the walls each cost gold, and stamina is tight', () => {
  for (const { rows, par } of puzzlesOf(5).slice(0, 5)) {
    assert.is(plainMaze(rows).gold, par);
    assert.ok(plainMaze(without('T', rows)).gold > par);
    assert.ok(plainMaze(without('W', rows)).gold > par);
    assert.ok((plainMaze(rows, { stamina: 10 })?.gold ?? -1) < par);
  }
});

test('other players solve fewer at each grade', () => {
  const judges = Object.values(MAZE_JUDGES);
  const shares = GRADES.map(
    (grade) =>
      judges.reduce((sum, judge) => sum + shareSolved(judge, puzzlesOf(grade)), 0) / judges.length,
  );
  assert.ok(
    shares.every((share, index) => index === 0 || share < shares[index - 1]),
    `${shares}`,
  );
  assert.ok(shares[0] >= 70 && shares[4] <= 10, `${shares}`);
});

test('every style of walls leaves the floor in one piece', () => {
  const planner = new FloorPlanner(new Random(1, 'plans'));
  for (const style of FloorPlanner.STYLES) {
    for (let count = 0; count < 20; count++) {
      const rows = MazeMap.holding({ wall: finish(planner.plan(style)).walls }).rows();
      assert.equal(sealedOff(rows), [], style);
    }
  }
});

test('a deal that runs out of plans gives the map of a spare seed, and those never run out', () => {
  const { SPARE_SEEDS } = GradedMazeDealer;
  for (const grade of GRADES) {
    for (const seed of range(SPARE_SEEDS)) {
      const rows = finish(new GradedMazeDealer(0).deal(grade, seed + 7 * SPARE_SEEDS));
      assert.equal(rows, puzzlesOf(grade)[seed].rows);
    }
  }
});

// Users keep seeds. If this fails, mend the dealer: never the fixture.
test('a seed gives the graded map that it always has', () => {
  const pinned = JSON.parse(readFileSync(fixture('graded-maze.json'), 'utf8'));
  assert.is(pinned.length, 15);
  for (const { grade, seed, board } of pinned) assert.is(deal(grade, seed).join('/'), board);
});

test.run();
