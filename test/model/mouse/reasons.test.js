import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { Board } from '../../../src/model/mouse/Board.ts';
import { WORLD_PIECES } from '../../../src/model/mouse/pieces/pieces.ts';
import { LevelFiles } from '../../../src/storage/boards/LevelFiles.ts';
import { plainWorldMouse } from '../../support/judges/plainWorlds.js';
import { worstClick } from '../../support/arcade/play.js';
import { RULES } from '../../support/rules.js';

const { mouse: rules } = RULES;
const levels = new LevelFiles().of(rules);
const reasonsOf = (level, tried) =>
  finish(rules.solver.reasons(rules.start(rules.levelSetup(level)), tried));

/** Each kind, checked by the plain search on the board's letters. */
function checks({ start, clicks, grow, replies, canWin, clickWins }, par) {
  const refutes = (click, step) =>
    replies(grow(start, click)).some((next) => next[step] === 'M' && !canWin(next, par - 1));
  const winsWithout = (cells, cube, within, left) =>
    within === 0 ||
    canWin(cells, 1) ||
    clicks(cells).some(
      (click) =>
        clickWins(cells, click, left) &&
        grow(cells, click)[cube] !== 'S' &&
        replies(grow(cells, click)).every((next) => winsWithout(next, cube, within - 1, left - 1)),
    );
  const right = clicks(start).filter((click) => clickWins(start, click, par));
  return {
    reply: ({ cells }) => refutes(...cells),
    steps: ({ cells }) =>
      clicks(start).every(
        (click) => right.includes(click) || cells.some((step) => refutes(click, step)),
      ),
    wait: ({ cells }) => right.every((click) => grow(start, click)[cells[0]] !== 'S'),
    snake: ({ cells, times }) => !winsWithout(start, cells[0], times, par),
  };
}

test('every kind of reason holds in a plain search', () => {
  const kinds = new Set();
  for (const level of levels.filter(({ number, board }) => number > 100 && board.length <= 7)) {
    const plain = plainWorldMouse(level.board);
    const check = checks(plain, plain.par(6));
    const moves = [worstClick({ board: Board.of(level.board, WORLD_PIECES) })];
    for (const reason of reasonsOf(level, { moves, played: 0 })) {
      assert.ok(check[reason.claim](reason), `${level.id}: ${JSON.stringify(reason)}`);
      kinds.add(reason.claim);
    }
  }
  assert.equal([...kinds].sort(), ['reply', 'snake', 'steps', 'wait']);
});

test('every level past the teaching ones has a reason', () => {
  for (const level of levels.filter(({ number }) => number > 8 && number % 100 > 1))
    assert.ok(reasonsOf(level).length > 0, level.id);
});

test('a wrong click is answered first, but only in the position in which it was tried', () => {
  const moves = [worstClick({ board: Board.of(levels[20].board, WORLD_PIECES) })];
  const kinds = [{ moves, played: 0 }, { moves }, undefined].map(
    (tried) => reasonsOf(levels[20], tried)[0].claim,
  );
  assert.equal([kinds[0], kinds[1] === 'reply', kinds[2]], ['reply', false, 'steps']);
});

test('on a crowded board the search for reasons has a bound', () => {
  const rows =
    'S...S....S..S ............. ..S....C...S. S.S.......... ....C.......S .S.....S..... ......M...C.. S...........S ...C......... .S......C..S. ............. S..S..S...S.. ........S...S';
  const game = RULES.mouse.start(RULES.mouse.ownSetup(rows.split(' '), 'file'));
  let pauses = 0;
  for (const job = RULES.mouse.solver.reasons(game); !job.next().done;) pauses++;
  assert.ok(pauses > 3000 && pauses < 6100, `${pauses} pauses`);
});

test.run();
