import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { Board } from '../../../src/model/mouse/Board.ts';
import { GradedMouseDealer } from '../../../src/model/mouse/generate/GradedMouseDealer.ts';
import { HexGrid } from '../../../src/model/mouse/HexGrid.ts';
import { LadderPlayer } from '../../../src/model/mouse/generate/LadderPlayer.ts';
import { MouseGrader } from '../../../src/model/mouse/generate/MouseGrader.ts';
import { MouseSolver } from '../../../src/model/mouse/solve/MouseSolver.ts';
import { ParTable } from '../../../src/model/mouse/generate/ParTable.ts';
import { SnakeScatterer } from '../../../src/model/mouse/generate/SnakeScatterer.ts';
import { WORLD_PIECES } from '../../../src/model/mouse/pieces/pieces.ts';
import { range } from '../../../src/model/numbers.ts';
import { GRADES } from '../../../src/model/puzzle/Grade.ts';
import { Random } from '../../../src/model/Random.ts';
import { JUDGES, ruleOfThumb, shareSolved } from '../../support/judges/mouseJudges.js';
import { mouseShapeOf } from '../../support/judges/mouseShapes.js';
import { plainMouse } from '../../support/judges/plainSearch.js';
import { RULES } from '../../support/rules.js';

const PINNED = JSON.parse(
  readFileSync(new URL('../../fixtures/graded-mouse.json', import.meta.url), 'utf8'),
);
const parse = (rows) => Board.parse(rows.join('\n'), WORLD_PIECES);
const gradeOf = (board) => finish(new MouseGrader().grade(board));
const deal = (grade, seed) => finish(new GradedMouseDealer().deal(grade, seed));
const dealt = new Map();

function boardsOf(grade) {
  if (!dealt.has(grade))
    dealt.set(
      grade,
      range(12).map((seed) => deal(grade, seed)),
    );
  return dealt.get(grade);
}

test('a seed gives the board that it always gave', () => {
  assert.equal([...new Set(PINNED.map(({ grade }) => grade))], GRADES);
  for (const { grade, seed, board } of PINNED) assert.equal(deal(grade, seed), board);
});

test('a dealt board has its grade, few snakes, and none next to the mouse', () => {
  for (const grade of GRADES) {
    const boards = boardsOf(grade).map(parse);
    for (const board of boards) {
      assert.is(gradeOf(board), grade, board.rows().join('\n'));
      assert.ok(board.grid.size >= 7 && board.grid.size <= 11 && board.snakes.length <= 12);
      assert.not.ok(board.isNextToSnake(board.mouse));
    }
    assert.is(new Set(boards.map(mouseShapeOf)).size, boards.length);
  }
});

test('at grade 5 par is five or six, and one first click alone keeps a win within six', () => {
  for (const board of boardsOf(5).map(parse)) {
    assert.ok(finish(new MouseSolver(board).solve()).clicks >= 5);
    const keepsWin = (click) => {
      const grown = board.withSnake(click);
      return grown
        .mouseSteps()
        .map((step) => grown.withMouse(step))
        .every((next) => !next.hasMouseEscaped && finish(new MouseSolver(next).winWithin(5)) >= 0);
    };
    assert.is(board.legalClicks().filter(keepsWin).length, 1, board.rows().join('\n'));
  }
});

test('the rule of thumb solves all of grade 1, and nothing from grade 3', () => {
  assert.equal(
    [1, 3, 4, 5].map((grade) => shareSolved(ruleOfThumb, boardsOf(grade))),
    [100, 0, 0, 0],
  );
});

test('other players solve fewer boards at each grade', () => {
  // Twelve boards are too few to judge by one player, so the judges pool their results.
  const judges = Object.values(JUDGES);
  const shares = GRADES.map(
    (grade) =>
      judges.reduce((sum, judge) => sum + shareSolved(judge, boardsOf(grade)), 0) / judges.length,
  );
  assert.ok(shares[0] >= 70 && shares[4] <= 10, String(shares));
  assert.ok(
    shares.slice(1).every((share, index) => share < shares[index]),
    String(shares),
  );
});

test('the grader takes any valid board', () => {
  const gradeOfText = (text) => gradeOf(Board.parse(text, WORLD_PIECES));
  assert.is(gradeOfText('....\n.MS.\n....\n....'), 1);
  assert.is(gradeOfText('SSSS\nSMSS\nSSSS\nSSSS'), 1);
  assert.is(gradeOfText('.....\n.M...\n.....\n.....\n....S'), undefined);
  const grid = HexGrid.ofSize(20);
  const ring = grid.cubes.filter((cube) => grid.distance(cube, 210) === 3);
  assert.ok(GRADES.includes(gradeOf(new Board(grid, 210, ring))));
});

test('a ladder player counts its ties as equal chances, and a longer sight as a sure catch', () => {
  const board = parse(boardsOf(3)[0]);
  const odds = (sight) => finish(new LadderPlayer(sight, new ParTable()).odds(board));
  assert.equal(
    [odds(2), odds(4)],
    [
      { worst: 0, best: 0 },
      { worst: 1, best: 1 },
    ],
  );
  const chances = boardsOf(2).map((rows) =>
    finish(new LadderPlayer(2, new ParTable()).odds(parse(rows))),
  );
  assert.ok(chances.every(({ worst, best }) => worst < 1 && worst <= best));
  assert.ok(chances.some(({ best }) => best > 0 && best < 1));
});

test('the hard mouse takes one of the replies that the grader allows for, whatever its seed', () => {
  for (const rows of boardsOf(3)) {
    const board = parse(rows);
    const { first } = finish(new MouseSolver(board).solve());
    const replies = finish(new ParTable().bestReplies(board.withSnake(first)));
    for (const seed of range(4)) {
      const game = RULES.mouse.start({ difficulty: 'hard', deal: 'file', seed, board: rows });
      game.apply(board.grid.placeOf(first));
      assert.ok(replies.some(({ mouse }) => mouse === game.board.mouse));
    }
  }
});

test('the winning clicks are those that plain search finds', () => {
  const scatterer = new SnakeScatterer(new Random(1, 'test boards'));
  let found = 0;
  for (const board of range(40).map(() => scatterer.scatter(7, 9))) {
    const plain = plainMouse(board.rows());
    const solver = new MouseSolver(board);
    const expected = board.legalClicks().filter((click) => plain.firstClickWins(click, 4));
    assert.equal(
      finish(solver.winningClicks(4)).sort((a, b) => a - b),
      expected,
    );
    assert.equal(
      board.grid.cubes.filter((cube) => finish(solver.clickWins(cube, 4))),
      expected,
    );
    assert.is(finish(solver.par(4)), plain.par(4));
    found += expected.length;
  }
  assert.ok(found > 40);
});

test('turning and sliding keeps the distances between cubes', () => {
  const grid = HexGrid.ofSize(11);
  const cubes = [60, ...grid.neighbours(60), 62, 38];
  const turns = range(6).map((sixths) => cubes.map((cube) => grid.carried(cube, 60, 49, sixths)));
  const distances = (all) => all.flatMap((a) => all.map((b) => grid.distance(a, b)));
  for (const turned of turns) assert.equal([turned[0], distances(turned)], [49, distances(cubes)]);
  assert.is(new Set(turns.map(String)).size, 6);
  assert.is(grid.carried(58, 60, 12, 0), undefined);
});

test.run();
