import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { Board } from '../../../src/model/mouse/Board.ts';
import { HexGrid } from '../../../src/model/mouse/HexGrid.ts';
import { MouseSolver } from '../../../src/model/mouse/solve/MouseSolver.ts';
import { WORLD_PIECES } from '../../../src/model/mouse/pieces/pieces.ts';
import { range } from '../../../src/model/numbers.ts';
import { Random } from '../../../src/model/Random.ts';
import { property, seeds } from '../../support/games.js';
import { plainMouse } from '../../support/judges/plainSearch.js';
import { RULES } from '../../support/rules.js';
import { isSweepWhole, sweepCount, swept } from '../../support/sweep.js';

const solve = (board) => finish(new MouseSolver(board).solve());
const deal = (size, seed, kind = 'fair', difficulty = 'normal') =>
  finish(RULES.mouse.deal({ size, deal: kind, difficulty }, seed));
const boardOf = ({ board }) => Board.parse(board.join('\n'), WORLD_PIECES);

/** The mouse anywhere off the edge, with snakes near it but not next to it. */
function randomBoard(size, seed) {
  const random = new Random(seed, 'test board');
  const grid = HexGrid.ofSize(size);
  const inside = grid.cubes.filter((cube) => !grid.isEdge(cube));
  const mouse = random.pick(random.chance(0.6) ? grid.centre() : inside);
  const near = grid.cubes.filter(
    (cube) => grid.distance(cube, mouse) > 1 && grid.distance(cube, mouse) < 6,
  );
  return new Board(grid, mouse, random.sample(near, random.whole(2, 7)));
}

function checkAgainstPlain(board, limit) {
  const result = solve(board);
  const plain = plainMouse(board.rows());
  assert.is(
    result.clicks <= limit ? result.clicks : undefined,
    plain.par(limit),
    board.rows().join('\n'),
  );
  if (result.clicks <= limit) assert.ok(plain.firstClickWins(result.first, result.clicks));
  return result;
}

test('solves the known boards', () => {
  assert.equal(solve(Board.parse('.....\n.....\n..M..\n..S..\n.....', WORLD_PIECES)), {
    verdict: 'win',
    clicks: 1,
    first: 12,
  });
  assert.is(
    solve(Board.parse('....S.\nS.....\n...M..\n......\n....SS\n.S....', WORLD_PIECES)).clicks,
    3,
  );
  assert.is(solve(Board.parse('....\n.M..\n....\n...S', WORLD_PIECES)).verdict, 'loss');
});

test('agrees with a plain search to six clicks on small boards, and to four at every size', () => {
  const pars = new Set();
  property(sweepCount(60), fc.integer({ min: 5, max: 6 }), seeds, (size, seed) => {
    pars.add(checkAgainstPlain(randomBoard(size, seed), 6).clicks);
  });
  for (let size = 4; size <= 20; size++)
    for (const seed of range(sweepCount(8)))
      pars.add(checkAgainstPlain(randomBoard(size, seed * 31 + size), 4).clicks);
  if (isSweepWhole) assert.ok([undefined, 2, 3, 4].every((par) => pars.has(par)));
});

test('agrees with a plain search on deep wins', () => {
  const pars = swept([7, 7, 7, 7, 8, 9, 20]).map(
    (size, seed) =>
      checkAgainstPlain(boardOf(deal(size, seed, 'fair', 'hard')), size < 9 ? 6 : 5).clicks,
  );
  if (isSweepWhole) assert.ok(pars.includes(5) && pars.includes(6), pars.join());
});

test('a loss is claimed only where the mouse escapes against every click', () => {
  const escapes = (board, steps) =>
    steps > 0 &&
    !board.isNextToSnake(board.mouse) &&
    board.legalClicks().every((click) => {
      const grown = board.withSnake(click);
      return grown
        .mouseSteps()
        .some((step) => board.grid.isEdge(step) || escapes(grown.withMouse(step), steps - 1));
    });
  const losses = range(150)
    .map((seed) => randomBoard(6 + (seed % 3), seed))
    .map((board) => [board, solve(board)])
    .filter(([, { escapeSteps }]) => escapeSteps <= 3);
  assert.ok(losses.filter(([, { escapeSteps }]) => escapeSteps === 3).length > 3);
  for (const [board, { escapeSteps }] of losses) assert.ok(escapes(board, escapeSteps));
});

test('says unknown where it can prove nothing', () => {
  const grid = HexGrid.ofSize(20);
  const ring = new Board(
    grid,
    210,
    grid.cubes.filter((cube) => grid.distance(cube, 210) === 8),
  );
  assert.equal(solve(ring), { verdict: 'unknown' });
});

test('its advice beats every mouse within par, and the hard mouse holds out for all of it', () => {
  property(
    sweepCount(40),
    fc.integer({ min: 5, max: 20 }),
    seeds,
    fc.constantFrom('easy', 'normal', 'hard'),
    (size, seed, level) => {
      const game = RULES.mouse.start(deal(size, seed, 'fair', level));
      const par = solve(game.board).clicks;
      while (game.outcome === 'unfinished')
        game.apply(finish(RULES.mouse.solver.advise(game)).move);
      assert.is(game.outcome, 'won');
      assert.ok(level === 'hard' ? game.score === par : game.score <= par);
    },
  );
});

test('the hard mouse escapes once an escape is proved', () => {
  let proved = 0;
  for (const seed of range(40)) {
    const game = RULES.mouse.start({
      difficulty: 'hard',
      seed,
      board: randomBoard(7 + (seed % 8), seed).rows(),
    });
    const { escapeSteps } = solve(game.board);
    if (!escapeSteps) continue;
    proved++;
    while (game.outcome === 'unfinished') {
      const { grid, mouse } = game.board;
      game.apply(
        grid.placeOf(
          game.board
            .legalClicks()
            .sort((a, b) => grid.distance(a, mouse) - grid.distance(b, mouse))[0],
        ),
      );
    }
    assert.equal([game.outcome, game.score <= escapeSteps], ['lost', true]);
  }
  assert.ok(proved > 10);
});

test('the hard mouse can think in slices, and that changes none of its steps', () => {
  let pauses = 0;
  for (const seed of range(10)) {
    const setup = deal(12, seed, 'fair', 'hard');
    const [plain, prepared] = [RULES.mouse.start(setup), RULES.mouse.start({ ...setup })];
    pauses += [...prepared.prepare(prepared.board.grid.placeOf(prepared.board.snakes[0]))].length;
    while (plain.outcome === 'unfinished') {
      const { move } = finish(RULES.mouse.solver.advise(plain));
      pauses += [...prepared.prepare(move)].length;
      assert.equal([...prepared.prepare(move)], []);
      assert.equal(prepared.apply(move), plain.apply(move));
    }
  }
  assert.ok(pauses > 10);
});

test('deals obey the placement rules at every size and difficulty', () => {
  for (let size = 4; size <= 20; size++) {
    const middle =
      size % 2 ? [-1, 0, 1].map((step) => (size - 1) / 2 + step) : [size / 2 - 1, size / 2];
    for (const [level, least] of [
      ['easy', 2],
      ['normal', 3],
      ['hard', 4],
    ]) {
      for (const kind of ['plain', 'plain', 'fair', 'fair'].entries()) {
        const setup = deal(size, size * 100 + least * 10 + kind[0], kind[1], level);
        const board = boardOf(setup);
        const { x, y } = board.grid.placeOf(board.mouse);
        assert.ok(middle.includes(x) && middle.includes(y));
        assert.ok(board.snakes.length >= 1 && board.snakes.length <= 5);
        assert.is(setup.deal, size === 4 ? 'plain' : kind[1]);
        if (setup.deal === 'fair') assert.ok(solve(board).clicks >= (size === 5 ? 2 : least));
      }
    }
  }
});

test('the plain deal keeps five snakes uniformly, and one in ten on a small board', () => {
  const snakes = range(300).flatMap((seed) => boardOf(deal(20, seed, 'plain')).snakes);
  const lowerHalf = snakes.filter((cube) => cube >= 200).length / snakes.length;
  assert.is(snakes.length, 1500);
  assert.ok(Math.abs(lowerHalf - 0.5) < 0.05);
  // 15 cubes at 10%, with one added for the 20.6% that get none.
  const mean =
    range(1000).reduce((sum, seed) => sum + boardOf(deal(4, seed, 'plain')).snakes.length, 0) /
    1000;
  assert.ok(Math.abs(mean - 1.7) < 0.1, String(mean));
  assert.is(new Set(range(200).map((seed) => boardOf(deal(9, seed, 'plain')).mouse)).size, 9);
});

test('fair boards vary, with spare snakes far from the mouse', () => {
  const boards = range(40).map((seed) => boardOf(deal(20, seed)));
  assert.is(new Set(boards.map((board) => board.rows().join())).size, 40);
  assert.ok(
    boards.filter(({ grid, mouse, snakes }) =>
      snakes.some((snake) => grid.distance(snake, mouse) > 6),
    ).length >= 8,
  );
});

test.run();
