import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { MazeSolver } from '../../../src/model/maze/generate/prizes/MazeSolver.ts';
import { DirectPlayer } from '../../../src/model/maze/generate/worlds/DirectPlayer.ts';
import { RouteSearch } from '../../../src/model/maze/generate/worlds/RouteSearch.ts';
import { Maze } from '../../../src/model/maze/Maze.ts';
import { MazeMap } from '../../../src/model/maze/MazeMap.ts';
import { BoundedSearch } from '../../../src/model/maze/solve/BoundedSearch.ts';
import { MoveBound } from '../../../src/model/maze/solve/MoveBound.ts';
import { range } from '../../../src/model/numbers.ts';
import { Point } from '../../../src/model/Point.ts';
import { Random } from '../../../src/model/Random.ts';
import { readRows, refuses, SPRAWLING_MAZE } from '../../support/games.js';
import { mazeStart, mazeStep, plainWorldMaze } from '../../support/judges/plainWorlds.js';
import { room, RULES } from '../../support/rules.js';
import { PIECES } from '../../../src/model/maze/pieces/pieces.ts';
import { ClickToWalk } from '../../../src/model/maze/walk/ClickToWalk.ts';

const mazeOf = (board) => new Maze({ difficulty: 0, deal: 'file', seed: 0, board }, PIECES);

const searchOf = ({ position, map }, limit) =>
  new BoundedSearch(position, new MoveBound(map), limit);

function after(route, ...rows) {
  const maze = mazeOf(room(...rows));
  const answers = Array.from(route, (way) => maze.apply(way));
  const actors = maze.position.actors.map(({ cell }) => cell);
  return { maze, at: maze.position.runner, actors, last: answers.at(-1) };
}

/** A 5 x 5 room with any mix of pieces. */
function mixedRoom(random, letters = 'GGAATTWWWIIIIIICCCBBY') {
  const kept = [...letters].filter(() => random.chance(0.6)).join('');
  const cells = random.sample([...`E${kept}`.padEnd(24, '.')], 24).toSpliced(20, 0, 'S');
  return room(...range(5).map((row) => cells.slice(5 * row, 5 * row + 5).join('')));
}

test('a slide costs one stamina, and ends on floor, before anything solid, or on the guard', () => {
  const { maze, at } = after('R', 'SIIIG.E');
  assert.equal([at, maze.stamina, maze.gold, maze.moves], [94, 11, 1, 1]);
  assert.is(after('R', 'SIIWE').at, 92);
  assert.equal([after('R', 'SIIB.E').at, after('R', 'SIIB.E').actors], [92, [93]]);
  assert.is(after('R', 'SIIY.E').maze.ending, 'guard');
  assert.is(after('R', 'E', 'SIIIIIIIII').at, 99);
});

test('cracked floor becomes a pit behind the runner, and a pit is refused at no cost', () => {
  const { maze, last } = after('RRL', 'SC..E');
  assert.equal([last, maze.stamina, maze.map.tileAt(91)], ['pit', 10, 'pit']);
});

test('a crate goes only onto plain floor, ice or a trap, which it fills', () => {
  for (const beyond of 'WGACBYE') assert.is(after('R', `SB${beyond}`).last, 'crate', beyond);
  const { maze, actors, at } = after('R', 'SBIIT.E');
  assert.equal([actors, at, maze.map.tileAt(94)], [[], 91, 'empty']);
  assert.equal([after('RR', 'SBIIGE').actors, after('RR', 'SBIIGE').at], [[93], 92]);
});

test('the guard steps sideways first, stays still on a refusal, and guards the exit', () => {
  assert.equal(after('R', '...Y', '....', 'S..E').actors, [72]);
  assert.equal(after('R', '..WY', '....', 'S..E').actors, [83]);
  assert.equal(after('L', '...Y', '....', 'S..E').actors, [73]);
  assert.is(after('RR', 'S.EY').maze.ending, 'guard');
  assert.is(after('R', 'SEY').maze.ending, 'exit');
});

test('each move agrees with a second statement of the rules', () => {
  const random = new Random(1, 'mixed moves');
  for (let boards = 0; boards < 400; boards++) {
    const rows = mixedRoom(random);
    const maze = mazeOf(rows);
    for (let plain = mazeStart(rows), tries = 0; !plain.end && tries < 40; tries++) {
      const way = random.pick([...'UDLR']);
      const next = mazeStep(plain, way);
      assert.is(typeof maze.apply(way) === 'string', !next);
      plain = next ?? plain;
      const { runner, actors, stamina, gold, map } = maze.position;
      const cells = (tile) => actors.flatMap((one) => (one.tile === tile ? one.cell : []));
      assert.equal(
        [
          runner,
          stamina,
          gold,
          map.letters.replace('S', '.'),
          cells('crate'),
          cells('guard')[0],
          maze.outcome,
        ],
        [
          plain.at,
          plain.stamina,
          plain.gold,
          plain.floor.join(''),
          plain.crates,
          plain.guard,
          plain.end || 'unfinished',
        ],
        rows.join('\n'),
      );
    }
  }
});

test('the search finds the par that a plain one does, by a route that wins', () => {
  const random = new Random(2, 'mixed rooms');
  for (let boards = 0; boards < 150; boards++) {
    const maze = mazeOf(mixedRoom(random));
    const best = finish(searchOf(maze).solve());
    assert.equal(finish(new RouteSearch(maze.position, Infinity).solve()), best);
    assert.equal(
      best && { gold: best.gold, moves: best.route.length },
      plainWorldMaze(maze.setup.board),
    );
    for (const way of best?.route ?? '') maze.apply(way);
    if (best) assert.equal([maze.outcome, maze.gold], ['won', best.gold]);
  }
});

test('on classic rooms it agrees with the solver of those', () => {
  const random = new Random(3, 'classic rooms');
  for (let boards = 0; boards < 100; boards++) {
    const maze = mazeOf(mixedRoom(random, 'GGGGAATTTWWWWW'));
    const [ours, theirs] = [searchOf(maze), new MazeSolver(maze)].map((one) => finish(one.solve()));
    assert.equal([ours?.gold, ours?.route.length], [theirs?.gold, theirs?.route.length]);
  }
});

test('the search gives up at its limit', () => {
  const { position } = mazeOf(room('.G.G.', '.B.B.', 'S...E'));
  assert.is(finish(new RouteSearch(position, 20).solve()), 'too-large');
  assert.is(finish(searchOf({ position, map: position.map }, 20).solve()), 'too-large');
});

test('on dealt maps it agrees with the solver of those, also from the middle of a game', () => {
  for (const seed of range(22)) {
    const maze = mazeOf(MazeMap.deal(seed % 11, new Random(seed, 'dealt')).rows());
    const bound = new MoveBound(maze.map);
    for (const way of 'URUL') {
      const [ours, theirs] = [new BoundedSearch(maze.position, bound), new MazeSolver(maze)].map(
        (one) => finish(one.solve()),
      );
      assert.equal([ours?.gold, ours?.route.length], [theirs?.gold, theirs?.route.length]);
      maze.apply(way);
      if (maze.ending) break;
    }
  }
});

test('a whole map with every apple, crack and crate is solved', () => {
  const maze = mazeOf(SPRAWLING_MAZE);
  const { prize, line } = finish(RULES.maze.solver.advise(maze));
  for (const way of line) maze.apply(way);
  assert.equal([maze.outcome, maze.gold, prize, line.length], ['won', 3, 3, 15]);
});

test('a player without detours fails where the guard must be lured', () => {
  const stepsAway = (gold, ...rows) =>
    finish(new DirectPlayer(mazeOf(room(...rows)).position, gold).stepsAway(3));
  assert.equal(
    [stepsAway(2, 'G.E..', 'G.WY.', 'SW...'), stepsAway(2, 'G.E..', 'G.W..', 'SW...')],
    [1, 0],
  );
});

test('a click walks by the rules, but pushes only a crate that is next to the runner', () => {
  const moves = (x, ...rows) => ClickToWalk.movesTo(mazeOf(room(...rows)), new Point(x, 9));
  assert.equal(moves(5, 'SIII..E'), ['R', 'R']);
  assert.equal([moves(2, 'SIII..E'), moves(1, 'SIII..E')], ['no-slide', ['R']]);
  assert.equal([moves(1, 'SB..E'), moves(2, 'S.B..E')], [['R'], 'no-way']);
  assert.is(moves(3, 'S....YE'), 'too-risky');
});

test('a click finds no detour over ice, although the keys can walk it', () => {
  const maze = mazeOf(room('...WE', 'SIII.'));
  const ice = new Point(2, 9);
  assert.is(ClickToWalk.movesTo(maze, ice), 'no-slide');
  assert.equal(maze.forecast(['U', 'R', 'R', 'D']).at(-1).cell, ice);
});

test('a board that breaks a limit is refused with its line and the cause', () => {
  for (const [row, cause] of [
    ['SCCCCCCCE', /line 10, column 8: one cracked floor \(C\) too many; a board has at most 6/],
    ['SBBBE', /line 10, column 4: one crate \(B\) too many/],
    ['SYYE', /line 10, column 3: one guard \(Y\) too many/],
    ['S.O.E', /line 10, column 3: "O" is not a cell/],
  ])
    refuses(() => readRows(RULES.maze, room(row).join('\n')), cause);
});

test('a title that is spelt in the new letters is still a title', () => {
  const rows = room('SI.CE');
  for (const title of ['ICY CITY', 'Ice', 'Icy stages'])
    assert.equal(RULES.maze.read([title, ...rows].join('\n')), rows);
});

test.run();
