import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { Maze } from '../../../src/model/maze/Maze.ts';
import { MazeSolver } from '../../../src/model/maze/generate/prizes/MazeSolver.ts';
import { range } from '../../../src/model/numbers.ts';
import { Random } from '../../../src/model/Random.ts';
import { mazeSetup, property, seeds } from '../../support/games.js';
import { plainMaze } from '../../support/judges/plainSearch.js';
import { RULES } from '../../support/rules.js';
import { isSweepWhole, sweepCount } from '../../support/sweep.js';

function after(maze, move) {
  const next = maze.copy();
  next.apply(move);
  return next;
}

const deal = (difficulty, seed, kind) => finish(RULES.maze.deal({ difficulty, deal: kind }, seed));

/** The solver's answer, after checking that its route really does what it says. */
function solved(maze) {
  const best = finish(new MazeSolver(maze).solve());
  if (!best) return undefined;
  const end = Array.from(best.route).reduce((game, move) => after(game, move), maze);
  assert.equal(
    [end.outcome, end.gold, end.moves],
    ['won', best.gold, maze.moves + best.route.length],
  );
  return { gold: best.gold, moves: best.route.length };
}

const KNOWN = {
  'the exit on the last step': ['......E\n.\n.\n...G\n.\n.\nS', { gold: 1, moves: 12 }],
  'the exit one too far': ['.......E\n.\n.\n...G\n.\n.\nS', undefined],
  'an apple on the last step': ['........E\n......A\n.\n.\n.\n.\n.\nS.G', { gold: 1, moves: 15 }],
  'a trap with no gold': ['...E\n..G\nT\nST', undefined],
  'traps in and out': ['....TTT\n...ETGGT\nSG..TGGT', { gold: 3, moves: 10 }],
  'a way round a wall': ['.G.\n.W.\nSWE', { gold: 1, moves: 6 }],
  'a walled-in coin': ['..W\n.WGW\nSEW', { gold: 0, moves: 1 }],
  'a walled-in exit': ['..W\nSWEW', undefined],
  'the exit blocking the way': ['T\nSEG', { gold: 0, moves: 1 }],
};
for (const [name, [picture, answer]] of Object.entries(KNOWN)) {
  test(`solves ${name}`, () => assert.equal(solved(new Maze(mazeSetup(picture))), answer));
}

test('agrees with a plain search from any position, with any number of traps', () => {
  const walks = fc.array(fc.constantFrom('U', 'R', 'U', 'R', 'D', 'L'), { maxLength: 10 });
  property(
    sweepCount(250),
    fc.integer({ min: 1, max: 10 }),
    seeds,
    walks,
    fc.constantFrom(0, 0, 0.15, 0.35),
    (difficulty, seed, route, share) => {
      const random = new Random(seed, 'more traps');
      const setup = deal(difficulty, seed, 'plain');
      let maze = new Maze({
        ...setup,
        board: setup.board.map((row) =>
          row.replaceAll('.', () => (random.chance(share) ? 'T' : '.')),
        ),
      });
      for (const move of route)
        if (after(maze, move).outcome === 'unfinished') maze = after(maze, move);
      assert.equal(
        solved(maze),
        plainMaze(maze.map.rows(), { ...maze.runner, stamina: maze.stamina, gold: maze.gold }),
      );
    },
  );
});

test('agrees with a plain search among walls', () => {
  const answers = new Set();
  const walks = fc.array(fc.constantFrom('U', 'R', 'U', 'R', 'D', 'L'), { maxLength: 6 });
  const shares = fc.constantFrom(0.1, 0.2, 0.3, 0.4);
  property(
    sweepCount(400),
    fc.integer({ min: 0, max: 7 }),
    seeds,
    walks,
    shares,
    (difficulty, seed, route, share) => {
      const random = new Random(seed, 'walls');
      const board = deal(difficulty, seed, 'plain').board.map((row) =>
        row.replaceAll('.', () => (random.chance(share) ? 'W' : '.')),
      );
      let maze = new Maze({ board });
      for (const move of route)
        if (after(maze, move).outcome === 'unfinished') maze = after(maze, move);
      const best = solved(maze);
      assert.equal(
        best,
        plainMaze(maze.map.rows(), { ...maze.runner, stamina: maze.stamina, gold: maze.gold }),
      );
      answers.add(best?.gold);
    },
  );
  if (isSweepWhole) assert.is(answers.size, 7, 'no way out, and every amount of gold');
});

test('agrees with a plain search with ten apples', () => {
  for (const seed of range(sweepCount(6))) {
    const setup = deal(0, seed, 'plain');
    assert.equal(solved(new Maze(setup)), plainMaze(setup.board));
  }
});

test('deals obey the placement rules at every difficulty, and a coin can leave a fair one', () => {
  for (const difficulty of range(11)) {
    property(12, seeds, fc.constantFrom('plain', 'fair'), (seed, kind) => {
      const { board } = deal(difficulty, seed, kind);
      const count = (symbol) => board.join('').split(symbol).length - 1;
      assert.equal(
        [board[9][0], ...Array.from('SEGTA.', count)],
        ['S', 1, 1, 5, difficulty, 10 - difficulty, 83],
      );
      if (kind === 'fair') assert.ok(solved(new Maze({ board })).gold >= 1);
    });
  }
});

test('a plain deal may be hopeless, and its fair twin never is', () => {
  const hopeless = range(60).filter((seed) => !plainMaze(deal(10, seed, 'plain').board));
  assert.ok(hopeless.length > 4);
  for (const seed of hopeless) assert.ok(plainMaze(deal(10, seed, 'fair').board).gold >= 1);
});

test.run();
