import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { range } from '../../../src/model/numbers.ts';
import { Appraiser } from '../../../src/model/puzzle/solve/Appraiser.ts';
import { dealtWith } from '../../support/dealtWith.js';
import { plainWorldMaze } from '../../support/judges/plainWorlds.js';
import { RULES } from '../../support/rules.js';
import { sweepCount } from '../../support/sweep.js';

const { solver } = RULES.maze;
const KINDS = ['BB', 'Y', 'IIIIIIIIII', 'CCCCCC'];

/** Plays the solver's route, which must win what it says. */
function playedPar(maze) {
  const { verdict, prize, line } = finish(solver.advise(maze));
  if (verdict === 'loss') return undefined;
  assert.is(verdict, 'win', maze.setup.board.join('\n'));
  for (const way of line) maze.apply(way);
  assert.equal([maze.outcome, maze.gold], ['won', prize]);
  return { gold: maze.gold, moves: maze.moves };
}

test('a dealt map of any difficulty with two crates added has a par', () => {
  for (const difficulty of range(11))
    for (const seed of range(sweepCount(8)))
      assert.ok(playedPar(dealtWith('BB', difficulty, seed)));
});

test('with few apples, the par of a dealt map with added pieces is that of a plain search', () => {
  for (const letters of KINDS)
    for (const difficulty of [7, 8, 9, 10])
      for (const seed of range(sweepCount(8))) {
        const maze = dealtWith(letters, difficulty, seed);
        const { board } = maze.setup;
        assert.equal(playedPar(maze), plainWorldMaze(board), board.join('\n'));
      }
});

test('a dealt map with two crates has reasons for a hint, and all that the editor tells', () => {
  const maze = dealtWith('BB', 4, 0);
  assert.ok(finish(solver.reasons(maze)).length > 0);
  const { par, grade, ways, idle } = finish(new Appraiser(RULES.maze, maze.setup.board).run());
  assert.equal([par.prize, par.moves, grade, ways.length], [4, 21, 2, 4]);
  assert.equal([idle.cells.length, idle.unsure], [9, []]);
});

test.run();
