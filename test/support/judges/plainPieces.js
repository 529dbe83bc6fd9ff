// Holds the maze's solvers to a search that assumes nothing, on small rooms with a given piece in them.
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { DEALT_PIECES } from '../../../src/model/maze/generate/worlds/dealtPieces.ts';
import { RouteSearch } from '../../../src/model/maze/generate/worlds/RouteSearch.ts';
import { WinningRoutes } from '../../../src/model/maze/hints/WinningRoutes.ts';
import { MazeMap } from '../../../src/model/maze/MazeMap.ts';
import { MazeRules } from '../../../src/model/maze/MazeRules.ts';
import { Move } from '../../../src/model/maze/Move.ts';
import { BoundedSearch } from '../../../src/model/maze/solve/BoundedSearch.ts';
import { MoveBound } from '../../../src/model/maze/solve/MoveBound.ts';
import { range } from '../../../src/model/numbers.ts';
import { Random } from '../../../src/model/Random.ts';
import { room } from '../rules.js';

/** The most gold that can be carried out and the fewest moves that do it, by making every move. */
function plainBest(start) {
  if (start.ending) return start.ending === 'exit' ? [start.gold, 0] : undefined;
  const seen = new Set();
  let best;
  for (let wave = [start], moves = 1; wave.length > 0; moves++)
    wave = wave.flatMap(Move.allFrom).filter(({ map, runner, actors, stamina, gold, ending }) => {
      if (ending === 'exit' && gold > (best?.[0] ?? -1)) best = [gold, moves];
      const key = JSON.stringify([map.letters, runner, actors, stamina, gold]);
      return !ending && seen.size < seen.add(key).size;
    });
  return best;
}

/** A 4 x 4 room with the piece, some classic ones, and some of its edition, which it may need. */
function roomWith(piece, pieces, random) {
  const some = ({ letter, most = 4 }) => letter.repeat(random.whole(1, Math.min(most, 4)));
  const others = pieces.editions.flat().filter((other) => other !== piece);
  const kin = pieces.editions.find((edition) => edition.includes(piece)) ?? [];
  const company = others.filter((other) => random.chance(kin.includes(other) ? 0.5 : 0.1));
  const classic = [...'GGATWW'].filter((letter) => letter !== piece.letter && random.chance(0.7));
  const own = 'SE.'.includes(piece.letter) ? '' : some(piece);
  const letters = ['E', own, ...classic, ...company.map(some)].join('').padEnd(15, '.');
  const cells = random.sample([...letters.slice(0, 15)], 15).toSpliced(12, 0, 'S');
  return room(...range(4).map((row) => cells.slice(4 * row, 4 * row + 4).join('')));
}

export function checkSolvers(pieces, tile, rooms) {
  const rules = new MazeRules(pieces);
  const random = new Random(1, `solvers with ${tile}`);
  for (let left = rooms; left > 0; left--) {
    const board = roomWith(pieces.named(tile), pieces, random);
    const maze = rules.start(rules.ownSetup(board, 'file'));
    const { position, map } = maze;
    const best = plainBest(position);
    const agrees = (solver, answer, wanted = best) =>
      assert.equal(answer, wanted, `${solver} is wrong with ${tile} on\n${board.join('\n')}`);
    const parOf = (job) => {
      const found = finish(job);
      return found && [found.gold, found.route?.length];
    };

    agrees('BoundedSearch', parOf(new BoundedSearch(position, new MoveBound(map)).solve()));
    if (rules.grades.covers(maze))
      agrees(
        'RouteSearch',
        parOf(new RouteSearch(Move.startOn(MazeMap.of(board, DEALT_PIECES)), Infinity).solve()),
      );
    const routes = best && finish(WinningRoutes.from(position, best[0]));
    for (const next of routes ? Move.allFrom(position) : [])
      agrees('WinningRoutes', routes.includes(next), plainBest(next)?.[0] === best[0]);
    // On a classic room this is MazeSolver.
    for (const way of finish(rules.solver.advise(maze)).line ?? []) maze.apply(way);
    agrees('the advice', maze.outcome === 'won' ? [maze.gold, maze.moves] : undefined);
  }
}
