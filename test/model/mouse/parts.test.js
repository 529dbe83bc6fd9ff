import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { Board } from '../../../src/model/mouse/Board.ts';
import { WorldMouseDealer } from '../../../src/model/mouse/generate/WorldMouseDealer.ts';
import { MouseGame } from '../../../src/model/mouse/MouseGame.ts';
import { WORLD_PIECES } from '../../../src/model/mouse/pieces/pieces.ts';
import { MouseSolver } from '../../../src/model/mouse/solve/MouseSolver.ts';
import { range } from '../../../src/model/numbers.ts';
import { Random } from '../../../src/model/Random.ts';
import { refuses } from '../../support/games.js';
import { sweepCount } from '../../support/sweep.js';

const STUMP = { letter: 'T', isSolid: true };
const DEPTH = 4;

/** A board that a file could hold, with some of each of these pieces, on which the mouse is not yet caught. */
function boardWith(kinds, random) {
  for (;;) {
    const size = random.whole(5, 7);
    const pieces = Object.values(kinds).map(({ letter, most = 3 }) =>
      letter.repeat(random.whole(1, Math.min(most, 3))),
    );
    const all = `M${'S'.repeat(random.whole(1, 4))}${pieces.join('')}`.padEnd(size * size, '.');
    const cells = random.sample([...all], all.length);
    const rows = range(size).map((y) => cells.slice(y * size, (y + 1) * size).join(''));
    const board = Board.of(rows, kinds);
    if (!board.flaw && board.grid.stepsToEdge(board.mouse) > 1 && !board.isNextToSnake(board.mouse))
      return board;
  }
}

/** Tries every click and every step, and knows of the pieces only what `Board` does with them. */
function wins(board, clicks) {
  if (board.hasMouseEscaped) return false;
  if (board.isNextToSnake(board.mouse)) return true;
  return clicks > 1 && board.legalClicks().some((click) => clickWins(board, click, clicks));
}

function clickWins(board, click, clicks) {
  const grown = board.withSnake(click);
  const steps = grown.mouseSteps();
  if (steps.length === 0) return wins(grown, clicks - 1);
  return steps.every((step) => wins(grown.withMouse(step), clicks - 1));
}

for (const [name, kinds] of [
  ...Object.entries(WORLD_PIECES).map(([name, piece]) => [name, { [name]: piece }]),
  ['every piece', WORLD_PIECES],
]) {
  test(`with ${name}, the solver finds the par and the first clicks that a plain search does`, () => {
    const random = new Random(1, name);
    // Only a board that can be won tries the first clicks, so only those count.
    for (let won = 0; won < sweepCount(40);) {
      const board = boardWith(kinds, random);
      const picture = board.rows().join(' ');
      const par = range(DEPTH + 1, 1).find((clicks) => wins(board, clicks));
      assert.is(finish(new MouseSolver(board).par(DEPTH)), par, picture);
      if (!par) continue;
      won++;
      const winners = board.legalClicks().filter((click) => clickWins(board, click, par));
      const found = finish(new MouseSolver(board).winningClicks(par)).sort((a, b) => a - b);
      assert.equal(found, winners, picture);
      assert.ok(winners.includes(finish(new MouseSolver(board).winWithin(par))), picture);
    }
  });
}

test('a game knows just the pieces that it is handed', () => {
  const board = ['ST..', '..M.', '....', '....'];
  refuses(() => Board.parse(board.join('\n'), {}), /line 1, column 2/);
  const setup = { difficulty: 'hard', deal: 'file', seed: 0, board };
  const game = new MouseGame(setup, { pieces: { STUMP }, search: MouseSolver.SEARCH });
  assert.is(game.apply({ x: 1, y: 0 }), 'solid');
});

test('the released dealer refuses a world whose piece is not on its list', () => {
  const world = { name: 'stumps', letter: STUMP.letter, after: [] };
  refuses(() => finish(new WorldMouseDealer().deal(world, 1, 1)), /stumps has no graded puzzles/);
});

test.run();
