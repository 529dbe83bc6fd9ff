import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { RULES } from '../../../src/model/catalogue.ts';
import { finish } from '../../../src/model/Job.ts';
import { Board } from '../../../src/model/mouse/Board.ts';
import { HexGrid } from '../../../src/model/mouse/HexGrid.ts';
import { range } from '../../../src/model/numbers.ts';
import { Playthrough } from '../../../src/model/Playthrough.ts';
import { Point } from '../../../src/model/Point.ts';
import { Review } from '../../../src/model/puzzle/Review.ts';
import { Sitting } from '../../../src/model/puzzle/Sitting.ts';
import { mazeAfter, mazeSetup, mouseSetup } from '../../support/games.js';

const PAR_3 = '....S.\nS.....\n...M..\n......\n....SS\n.S....';
const judgements = (playthrough) =>
  finish(Review.of(playthrough.rules, playthrough)).moves.map(({ judgement }) => judgement);

test('undo takes back a whole turn, and the same move gets the same reply', () => {
  for (const seed of range(20)) {
    const sitting = new Sitting([new Playthrough(RULES.mouse, mouseSetup(PAR_3, 'easy', seed))]);
    const start = sitting.playthrough.game.fingerprint();
    const reply = sitting.play(new Point(0, 0));
    sitting.undo();
    assert.is(sitting.playthrough.game.fingerprint(), start);
    sitting.play(new Point(5, 0));
    sitting.undo();
    finish(RULES.mouse.advise(sitting.playthrough.game));
    assert.equal(sitting.play(new Point(0, 0)), reply);
  }
});

test('undo and redo work after a loss, and mark the game as assisted', () => {
  const sitting = new Sitting([mazeAfter('U')]);
  assert.equal(
    [
      sitting.playthrough.game.outcome,
      sitting.playthrough.isAssisted,
      sitting.resumeAt !== undefined,
    ],
    ['lost', false, false],
  );
  sitting.undo();
  assert.equal(
    [
      sitting.playthrough.game.outcome,
      sitting.playthrough.isAssisted,
      sitting.canUndo,
      sitting.resumeAt !== undefined,
    ],
    ['unfinished', true, false, true],
  );
  assert.is(sitting.redo().at(-1).type, 'lost');
  assert.equal([sitting.canRedo, sitting.redo()], [false, []]);
});

test('undo takes back a new deal, which is no help, and redo brings it back', () => {
  const sitting = new Sitting([mazeAfter('RR')]);
  const first = sitting.playthrough;
  sitting.begin(mazeSetup('SE'));
  assert.equal([sitting.resumeAt !== undefined, sitting.canUndo], [true, true]);
  sitting.undo();
  assert.is(sitting.playthrough, first);
  assert.equal([first.position, first.isAssisted], [2, false]);
  sitting.redo();
  assert.is(sitting.playthrough.setup.board[9], 'SE........');
  sitting.undo();
  sitting.play('R');
  assert.not(sitting.canRedo);
});

test('help stays with a board that is tried again, and history is bounded', () => {
  const sitting = new Sitting([mazeAfter('R')]);
  sitting.playthrough.markAssisted();
  sitting.begin(sitting.playthrough.setup);
  assert.ok(sitting.playthrough.isAssisted);
  for (let dealt = 0; dealt < 30; dealt++) sitting.begin(mazeSetup('SE'));
  assert.equal([sitting.playthrough.isAssisted, sitting.rounds.length], [false, 21]);
  assert.is(sitting.rounds[0].position, 1, 'the unfinished game is kept beyond the twenty');
});

test('a game left by a new deal is still there to continue when the new one ends', () => {
  const sitting = new Sitting([mazeAfter('RR')]);
  sitting.begin(mazeSetup('SE'));
  assert.is(sitting.resumeAt, 1);
  sitting.play('R');
  assert.is(sitting.resumeAt, 0);
});

test('an attempt is given up by starting its board again, and help reaches back to it', () => {
  const sitting = new Sitting([mazeAfter('RR')]);
  sitting.begin(sitting.playthrough.setup);
  sitting.markAssisted();
  sitting.play('U');
  assert.equal([sitting.rounds[0].isAssisted, sitting.resumeAt], [true, undefined]);
});

test('review marks the move that lost a coin, and the one that lost the maze', () => {
  assert.equal(judgements(mazeAfter('RLRRR', 'S.GE')), ['best', 'slower', 'best', 'best', 'best']);
  assert.equal(judgements(mazeAfter('R', 'G\nSE')), ['lost-prize']);
  assert.equal(judgements(mazeAfter('U')), ['lost-win']);
  const wandered = mazeAfter('RUUUUUUUULLD', 'S......E');
  assert.equal(judgements(wandered).slice(0, 5), ['best', 'slower', 'slower', 'lost-win', 'lost']);
  assert.equal(finish(Review.of(RULES.maze, wandered)).mistakes, [3]);
  assert.is(finish(Review.lastWinnable(RULES.maze, wandered)), 3);
  assert.is(finish(Review.lastWinnable(RULES.maze, mazeAfter('U', 'T.E\nST'))), undefined);
});

test('review judges a click against the best reply, whatever the mouse did', () => {
  for (const seed of range(12)) {
    const playthrough = new Playthrough(RULES.mouse, mouseSetup(PAR_3, 'easy', seed));
    playthrough.play(new Point(0, 5));
    assert.equal(judgements(playthrough), ['lost-win']);
  }
  const perfect = new Playthrough(RULES.mouse, mouseSetup(PAR_3));
  while (!perfect.isOver) perfect.play(finish(RULES.mouse.advise(perfect.game)).move);
  assert.equal(judgements(perfect), ['best', 'best', 'best']);
});

test('review claims no loss where the solver has no proof', () => {
  const grid = HexGrid.ofSize(20);
  const ring = grid.cubes.filter((cube) => grid.distance(cube, 210) === 8);
  const playthrough = new Playthrough(
    RULES.mouse,
    mouseSetup(new Board(grid, 210, [...ring, 211]).rows().join('\n'), 'easy'),
  );
  playthrough.play(grid.placeOf(ring[0] - 1));
  assert.equal(
    [judgements(playthrough), finish(Review.of(RULES.mouse, playthrough)).mistakes],
    [['unclear'], []],
  );

  const open = new Playthrough(
    RULES.mouse,
    mouseSetup(new Board(grid, 210, ring).rows().join('\n'), 'easy'),
  );
  open.play(grid.placeOf(ring[0] - 1));
  assert.equal(judgements(open), ['unknown']);
});

test.run();
