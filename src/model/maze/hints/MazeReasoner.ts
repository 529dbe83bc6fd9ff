import type { Job } from '../../Job.ts';
import type { Reason, Try } from '../../puzzle/solve/Reason.ts';
import type { Direction } from '../cells.ts';
import type { MazeSolution } from '../generate/prizes/MazeSolver.ts';
import { Maze } from '../Maze.ts';
import type { Position } from '../Move.ts';
import { BROKEN, type Claim, holdsAtEnd, KEPT, stateAfter } from './Claim.ts';
import { ClaimMaker } from './ClaimMaker.ts';
import { Temptations } from './Temptations.ts';
import { WinningRoutes } from './WinningRoutes.ts';

/** Proves what every route that carries out the most gold has in common, and that other play lacks. */
export class MazeReasoner {
  private static readonly MOST_OF_A_KIND = 2;
  /** For the routes that get out with any gold at all, which are many more. */
  private static readonly MAX_WAYS_OUT = 30_000;

  constructor(private readonly maze: Maze) {}

  /**
   * `best` is one such route. Those that the try went against come first, and then the least obvious. Undefined if
   * there are too many routes.
   */
  *reasons(best: MazeSolution, tried?: Try<Direction>): Job<Reason[] | undefined> {
    const { position: start } = this.maze;
    const routes = yield* WinningRoutes.from(start, best.gold);
    if (!routes) return undefined;
    const route = this.routeOf(Array.from(best.route) as Direction[]);
    let open = new ClaimMaker(start, route).all().sort((a, b) => b.worth - a.worth);
    const proved: Claim[] = [];
    for (let claim = open.shift(); claim; claim = open.shift()) {
      const moves = yield* routes.find(claim, false);
      const against = moves && this.routeOf(moves);
      // One route usually disproves many.
      if (against) open = open.filter((other) => holdsAtEnd(other, stateAfter(other, against)));
      else proved.push(claim);
    }
    const judged = tried ? yield* this.judged(proved, tried) : proved;
    const told = yield* this.worthTelling(judged);
    return told.map(({ claim, cells, isOrdered, pieces, times, fate }) => ({
      claim,
      cells,
      isOrdered,
      pieces,
      times,
      fate,
    }));
  }

  /** The first few of each kind that rule something out, and one for a cell. */
  private *worthTelling(claims: readonly Claim[]): Job<Claim[]> {
    const temptations = new Temptations(this.maze.position);
    const told: Claim[] = [];
    for (const one of claims) {
      const isNew =
        told.filter(({ claim }) => claim === one.claim).length < MazeReasoner.MOST_OF_A_KIND &&
        told.every(({ cells }) => cells.at(-1) !== one.cells.at(-1));
      if (isNew && (yield* temptations.goAgainst(one))) told.push(one);
    }
    return told;
  }

  /** The position after each move. */
  private routeOf(moves: readonly Direction[]): Position[] {
    return this.maze.forecast(moves).map(({ after }) => after);
  }

  private *judged(claims: readonly Claim[], { moves, played }: Try<Direction>): Job<Claim[]> {
    const route = new Maze(this.maze.setup, this.maze.map.pieces)
      .forecast(moves)
      .map(({ after }) => after)
      .slice(played);
    const next = played === undefined ? undefined : route[0];
    const waysOut = next && (yield* WinningRoutes.from(next, 0, MazeReasoner.MAX_WAYS_OUT));
    const ranked: { claim: Claim; rank: number }[] = [];
    for (const claim of claims) {
      const breach = route.findIndex(
        (_, index) => stateAfter(claim, route.slice(0, index + 1)) === BROKEN,
      );
      const state = stateAfter(claim, route.slice(0, 1));
      const isImpossible =
        next &&
        state !== KEPT &&
        (breach === 0 ||
          (waysOut && !claim.isProhibition && !(yield* waysOut.find(claim, true, state))));
      if (isImpossible)
        ranked.push({ claim: { ...claim, fate: 'impossible' }, rank: breach === 0 ? -2 : -1 });
      else if (route.length === 0 || holdsAtEnd(claim, stateAfter(claim, route)))
        ranked.push({ claim, rank: 1000 });
      else ranked.push({ claim: { ...claim, fate: 'broken' }, rank: breach < 0 ? 999 : breach });
    }
    return ranked.sort((a, b) => a.rank - b.rank).map(({ claim }) => claim);
  }
}
