import type { Job } from '../Job.ts';
import { Solver, type Advice, type SolverReport } from '../puzzle/Solver.ts';
import { counted } from '../text.ts';
import type { Maze } from './Maze.ts';
import type { Direction } from './cells.ts';
import { MazeMap } from './MazeMap.ts';
import { MazeSolver, type MazeSolution } from './MazeSolver.ts';
import { RouteSearch } from './RouteSearch.ts';

/** Puts the best route as hints and reports. */
export class MazeAdviser extends Solver<Maze> {
  /** The next coin or apple on the best route, or else the exit. */
  override *nudge(maze: Maze): Job<number | undefined> {
    const advice = yield* this.advise(maze);
    const line = (advice.verdict === 'win' && advice.line) || [];
    const prize = maze
      .forecast(line)
      .find(({ cell }) => ['gold', 'apple', 'exit'].includes(maze.map.at(cell)));
    return prize && MazeMap.indexOf(prize.cell);
  }

  *advise(maze: Maze): Job<Advice<Direction>> {
    const solution = yield* this.search(maze);
    if (!solution) return { verdict: 'loss' };
    if (solution === 'too-large') return { verdict: 'unknown' };
    const { route, gold } = solution;
    const line = Array.from(route) as Direction[];
    return { verdict: 'win', move: line[0] as Direction, line, moves: line.length, prize: gold };
  }

  override *report(maze: Maze): Job<SolverReport> {
    const best = yield* this.search(maze);
    if (best === 'too-large')
      return { json: { winnable: null }, words: 'Unknown: this maze is too large to search.' };
    if (!best)
      return { json: { winnable: false }, words: 'Not winnable: no route reaches the exit.' };
    const { gold, route } = best;
    return {
      json: { winnable: true, gold, moves: route.length, route },
      words: `Winnable: ${gold} gold in ${counted(route.length, 'move')}.\nRoute (up, down, left, right): ${route}`,
    };
  }

  /** Without new pieces only the order of the prizes matters, and that is far quicker to search. */
  private search(maze: Maze): Job<MazeSolution | 'too-large' | undefined> {
    const { isClassic } = MazeMap.of(maze.setup.board);
    return (isClassic ? new MazeSolver(maze) : new RouteSearch(maze.position)).solve();
  }
}
