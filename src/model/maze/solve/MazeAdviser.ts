import { bounded, type Job } from '../../Job.ts';
import type { Reason, Try } from '../../puzzle/solve/Reason.ts';
import { type Advice, Solver } from '../../puzzle/solve/Solver.ts';
import type { Direction } from '../cells.ts';
import { type MazeSolution, MazeSolver } from '../generate/prizes/MazeSolver.ts';
import { MazeReasoner } from '../hints/MazeReasoner.ts';
import type { Maze } from '../Maze.ts';
import { MazeMap } from '../MazeMap.ts';
import { BoundedSearch } from './BoundedSearch.ts';
import { MoveBound } from './MoveBound.ts';
import { PieceSet } from '../PieceSet.ts';

/** `winnable` is null if the search gave up. */
export type MazeReport =
  | {
      readonly winnable: true;
      readonly gold: number;
      readonly moves: number;
      readonly route: string;
    }
  | { readonly winnable: false | null };

/** Puts the best route as hints and reports. */
export class MazeAdviser extends Solver<Maze> {
  private static readonly REASONING_PAUSES = 5000;

  /** That of the board that was searched last. */
  private bound: MoveBound | undefined;

  override *reasons(maze: Maze, tried?: Try<Direction>): Job<Reason[] | undefined> {
    const best = yield* this.search(maze);
    if (typeof best !== 'object') return best ? undefined : [];
    return yield* bounded(
      new MazeReasoner(maze).reasons(best, tried),
      MazeAdviser.REASONING_PAUSES,
    );
  }

  *advise(maze: Maze): Job<Advice<Direction>> {
    const solution = yield* this.search(maze);
    if (!solution) return { verdict: 'loss' };
    if (solution === 'too-large') return { verdict: solution };
    const { route, gold } = solution;
    const line = Array.from(route) as Direction[];
    return { verdict: 'win', move: line[0] as Direction, line, moves: line.length, prize: gold };
  }

  override *report(maze: Maze): Job<MazeReport> {
    const best = yield* this.search(maze);
    if (best === 'too-large') return { winnable: null };
    if (!best) return { winnable: false };
    const { gold, route } = best;
    return { winnable: true, gold, moves: route.length, route };
  }

  /** Without new pieces only the order of the prizes matters, and that is far quicker to search. */
  private search(maze: Maze): Job<MazeSolution | 'too-large' | undefined> {
    const board = MazeMap.of(maze.setup.board, maze.map.pieces);
    if (board.isMadeOf(PieceSet.CLASSIC)) return new MazeSolver(maze).solve();
    if (this.bound?.board.letters !== board.letters) this.bound = new MoveBound(board);
    return new BoundedSearch(maze.position, this.bound).solve();
  }
}
