import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { Board } from '../../../src/model/mouse/Board.ts';
import { WORLD_PIECES } from '../../../src/model/mouse/pieces/pieces.ts';
import { MouseSolver } from '../../../src/model/mouse/solve/MouseSolver.ts';
import { range } from '../../../src/model/numbers.ts';
import { Random } from '../../../src/model/Random.ts';
import { readRows, refuses } from '../../support/games.js';
import { plainWorldMouse } from '../../support/judges/plainWorlds.js';
import { RULES } from '../../support/rules.js';
import { isSweepWhole, sweepCount } from '../../support/sweep.js';

const parse = (rows) => Board.parse(rows.replaceAll(' ', '\n'), WORLD_PIECES);
const letters = (board) => board.rows().join('').replaceAll('B', '.');

/** Some have so many rocks that the player is short of clicks. */
function mixedBoard(random, size) {
  for (;;) {
    const rocks = 'R'.repeat(random.pick([0, 2, 2 * size]));
    const some = [...'SSCCCCEEEE'].filter(() => random.chance(0.6)).join('');
    const all = `MS${some}${rocks}${random.pick(['', 'BB'])}`.padEnd(size * size, '.');
    const cells = random.sample([...all], all.length);
    const board = Board.of(
      range(size).map((y) => cells.slice(y * size, (y + 1) * size).join('')),
      WORLD_PIECES,
    );
    if (!board.flaw && !board.hasMouseEscaped && !board.isNextToSnake(board.mouse)) return board;
  }
}

test('every mouse takes the cheese, even beside the edge, and the cheese is then gone', () => {
  for (const difficulty of ['easy', 'normal', 'hard']) {
    const game = RULES.mouse.start({
      difficulty,
      deal: 'file',
      seed: 1,
      board: ['.....', '.MC..', '.....', '.....', '....S'],
    });
    game.apply({ x: 3, y: 4 });
    assert.equal(game.board.rows(), ['.....', '..M..', '.....', '.....', '...SS']);
  }
});

test('a snake grows over cheese, hatches a chain of eggs, and is kept off rocks', () => {
  const board = Board.of('SCEE. R.... ..... .M... ....E'.split(' '), WORLD_PIECES);
  assert.equal(board.withSnake(1).rows(), ['SSSS.', 'R....', '.....', '.M...', '....E']);
  assert.is(board.refusalOf(5), 'solid');
});

test('burrows are neighbours for stepping, growing and catching', () => {
  const board = parse('S..... .B.... ...... ...MB. ...... ......');
  const grown = board.withSnake(6).withSnake(7);
  assert.equal(
    [board.withMouse(22).mouseSteps().includes(7), grown.refusalOf(22)],
    [true, undefined],
  );
  assert.ok(grown.withMouse(22).isNextToSnake(22));
});

test('a board that breaks a limit is refused with its line and the cause', () => {
  for (const [rows, cause] of [
    ['S..C .M.. .... ....', /line 1, column 4: the cheese \(C\) cannot be on the edge/],
    ['SE.. ..M. .... ....', /line 1, column 2: the egg \(E\) cannot start next to a snake/],
    ['S... ..M. .B.. ....', /line 3, column 2: the burrow \(B\) needs a second one/],
    ['S... ..M. .B.. .B..', /line 4, column 2: the burrow \(B\) cannot be on the edge/],
    ['S... .BM. .BB. ....', /line 3, column 3: one burrow \(B\) too many/],
  ])
    refuses(() => readRows(RULES.mouse, rows.replaceAll(' ', '\n')), cause);
});

test('each turn agrees with a second statement of the rules', () => {
  const random = new Random(1, 'mixed turns');
  for (let boards = 0; boards < sweepCount(200); boards++) {
    let board = mixedBoard(random, 7);
    const plain = plainWorldMouse(board.rows());
    while (!board.hasMouseEscaped) {
      const clicks = board.legalClicks().filter((cube) => cube !== board.mouse);
      assert.equal(clicks, plain.clicks(letters(board)));
      if (clicks.length === 0) break;
      const click = random.pick(clicks);
      const grown = board.withSnake(click);
      const replies = grown.mouseSteps().map((cube) => grown.withMouse(cube));
      if (replies.length === 0) replies.push(grown);
      assert.equal(
        replies.map(letters).sort(),
        plain.replies(plain.grow(letters(board), click)).sort(),
      );
      board = random.pick(replies);
    }
  }
});

test('the solver finds the par and the first clicks that a plain search does', () => {
  const random = new Random(2, 'mixed boards');
  const pars = new Set();
  for (let boards = 0; boards < sweepCount(400); boards++) {
    const board = mixedBoard(random, random.whole(5, 7));
    const plain = plainWorldMouse(board.rows());
    const par = finish(new MouseSolver(board).par(5));
    assert.is(par, plain.par(5), board.rows().join(' '));
    pars.add(par);
    if (!par) continue;
    const winners = plain
      .clicks(plain.start)
      .filter((click) => plain.clickWins(plain.start, click, par));
    assert.equal(
      finish(new MouseSolver(board).winningClicks(par)).sort((a, b) => a - b),
      winners,
    );
    assert.ok(
      winners.includes(finish(new MouseSolver(board).winWithin(par))),
      board.rows().join(' '),
    );
  }
  if (isSweepWhole) assert.is(pars.size, 5);
});

test.run();
