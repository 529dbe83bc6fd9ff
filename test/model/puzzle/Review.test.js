import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { Board } from '../../../src/model/mouse/Board.ts';
import { HexGrid } from '../../../src/model/mouse/HexGrid.ts';
import { range } from '../../../src/model/numbers.ts';
import { Playthrough } from '../../../src/model/Playthrough.ts';
import { Point } from '../../../src/model/Point.ts';
import { Review } from '../../../src/model/puzzle/Review.ts';
import { mazeAfter, mouseSetup } from '../../support/games.js';
import { RULES } from '../../support/rules.js';

const PAR_3 = '....S.\nS.....\n...M..\n......\n....SS\n.S....';
const judgements = (playthrough) =>
  finish(Review.of(playthrough.rules.solver, playthrough, 0)).moves.map(
    ({ judgement }) => judgement,
  );

test('review marks the move that lost a coin, and the one that lost the maze', () => {
  assert.equal(judgements(mazeAfter('RLRRR', 'S.GE')), ['best', 'slower', 'best', 'best', 'best']);
  assert.equal(judgements(mazeAfter('R', 'G\nSE')), ['lost-prize']);
  assert.equal(judgements(mazeAfter('U')), ['lost-win']);
  const wandered = mazeAfter('RUUUUUUUULLD', 'S......E');
  assert.equal(judgements(wandered).slice(0, 5), ['best', 'slower', 'slower', 'lost-win', 'lost']);
  assert.equal(finish(Review.of(RULES.maze.solver, wandered, 0)).mistakes, [3]);
  assert.is(finish(Review.lastWinnable(RULES.maze.solver, wandered, 0)), 3);
  assert.is(
    finish(Review.lastWinnable(RULES.maze.solver, mazeAfter('U', 'T.E\nST'), 0)),
    undefined,
  );
});

test('review judges a click against the best reply, whatever the mouse did', () => {
  for (const seed of range(12)) {
    const playthrough = new Playthrough(RULES.mouse, mouseSetup(PAR_3, 'easy', seed));
    playthrough.play(new Point(0, 5));
    assert.equal(judgements(playthrough), ['lost-win']);
  }
  const perfect = new Playthrough(RULES.mouse, mouseSetup(PAR_3));
  while (!perfect.isOver) perfect.play(finish(RULES.mouse.solver.advise(perfect.game)).move);
  assert.equal(judgements(perfect), ['best', 'best', 'best']);
});

test('review claims no loss where the solver has no proof, but marks where the sure win ended', () => {
  const grid = HexGrid.ofSize(20);
  const ring = grid.cubes.filter((cube) => grid.distance(cube, 210) === 8);
  const playthrough = new Playthrough(
    RULES.mouse,
    mouseSetup(new Board(grid, 210, [...ring, 211]).rows().join('\n'), 'easy'),
  );
  playthrough.play(grid.placeOf(ring[0] - 1));
  assert.equal(
    [judgements(playthrough), finish(Review.of(RULES.mouse.solver, playthrough, 0)).mistakes],
    [['unclear'], [0]],
  );

  const open = new Playthrough(
    RULES.mouse,
    mouseSetup(new Board(grid, 210, ring).rows().join('\n'), 'easy'),
  );
  open.play(grid.placeOf(ring[0] - 1));
  assert.equal(judgements(open), ['unknown']);
});

test('stars compare a win with par', () => {
  const par = { verdict: 'win', moves: 6, prize: 2 };
  assert.equal(
    ['RRURRD', 'RLRRURRD', 'RRRR'].map((route) => RULES.maze.stars(mazeAfter(route).game, par)),
    [3, 2, 1],
  );
  assert.equal(
    [5, 6, 8, 9].map((score) => RULES.mouse.stars({ score }, par)),
    [3, 3, 2, 1],
  );
  assert.is(RULES.mouse.stars({ score: 9 }, { verdict: 'unknown' }), 3);
});

test.run();
