import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish, ready } from '../../../src/model/Job.ts';
import { MazeAdviser } from '../../../src/model/maze/solve/MazeAdviser.ts';
import { Board } from '../../../src/model/mouse/Board.ts';
import { HexGrid } from '../../../src/model/mouse/HexGrid.ts';
import { range } from '../../../src/model/numbers.ts';
import { Playthrough } from '../../../src/model/Playthrough.ts';
import { Point } from '../../../src/model/Point.ts';
import { Analysis } from '../../../src/model/puzzle/solve/Analysis.ts';
import { Review } from '../../../src/model/puzzle/solve/Review.ts';
import { mazeAfter, mouseSetup } from '../../support/games.js';
import { RULES } from '../../support/rules.js';

const PAR_3 = '....S.\nS.....\n...M..\n......\n....SS\n.S....';
const reviewOf = (playthrough, solver = playthrough.rules.solver) =>
  new Review(new Analysis(solver, playthrough), playthrough, 0);
function filled(...args) {
  const review = reviewOf(...args);
  finish(review.fill());
  return review;
}
const judgements = (...args) => filled(...args).moves.map(({ judgement }) => judgement);

/** The maze's solver, but it counts its searches, and gives up on those that `isTooLarge`. */
function watched(isTooLarge = () => false) {
  const solver = new MazeAdviser();
  solver.searches = 0;
  solver.reasons = undefined;
  solver.advise = (maze) => {
    solver.searches++;
    return isTooLarge(maze) ? ready({ verdict: 'too-large' }) : RULES.maze.solver.advise(maze);
  };
  return solver;
}

test('review marks the move that lost a coin, and the one that lost the maze', () => {
  assert.equal(judgements(mazeAfter('RLRRR', 'S.GE')), ['best', 'slower', 'best', 'best', 'best']);
  assert.equal(judgements(mazeAfter('R', 'G\nSE')), ['lost-prize']);
  assert.equal(judgements(mazeAfter('U')), ['lost-win']);
  const wandered = mazeAfter('RUUUUUUUULLD', 'S......E');
  assert.equal(judgements(wandered).slice(0, 5), ['best', 'slower', 'slower', 'lost-win', 'lost']);
  assert.equal(filled(wandered).mistakes, [3]);
  assert.is(finish(reviewOf(wandered).lastWinnable()), 3);
  assert.is(finish(reviewOf(mazeAfter('U', 'T.E\nST')).lastWinnable()), 'never');
});

test('the par, the hints and the review of a game search no position twice', () => {
  const [solver, playthrough] = [
    watched(),
    mazeAfter(finish(RULES.maze.solver.advise(mazeAfter('').game)).line),
  ];
  const analysis = new Analysis(solver, playthrough);
  finish(analysis.par());
  const review = new Review(analysis, playthrough, 0);
  finish(review.fill());
  finish(review.lastWinnable());
  assert.equal([solver.searches, review.mistakes, review.unjudged], [1, [], 0]);

  const [other, wandered] = [watched(), mazeAfter('RUUUUUUUULLD', 'S......E')];
  finish(filled(wandered, other).lastWinnable());
  assert.ok(other.searches <= wandered.length + 1, `${other.searches} searches`);
});

test('a search that gives up judges nothing, and never says that there was no win', () => {
  const wandered = () => mazeAfter('RUUUUU', 'S......E');
  const early = watched(({ moves }) => moves < 4);
  assert.equal(judgements(wandered(), early), [...Array(4).fill('too-large'), 'lost', 'lost']);
  assert.is(finish(reviewOf(wandered(), early).lastWinnable()), 'unknown');
  const review = filled(
    wandered(),
    watched(({ moves }) => moves === 4),
  );
  assert.equal([review.moves[3].judgement, review.mistakes], ['too-large', []]);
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
  assert.equal([judgements(playthrough), filled(playthrough).mistakes], [['unclear'], [0]]);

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
  assert.equal(
    ['unknown', 'too-large'].map((verdict) => RULES.mouse.starsWithout({ verdict })),
    [3, 1],
  );
});

test('a game is analysed under the version of the rules that it was begun under', () => {
  const versions = new Set();
  const start = (setup, _memo, version) => (versions.add(version), RULES.maze.start(setup));
  const rules = Object.assign(Object.create(RULES.maze), { start });
  finish(
    new Analysis(rules.solver, new Playthrough(rules, mazeAfter('').setup, { version: 1 })).par(),
  );
  assert.equal([...versions], [1]);
});

test.run();
