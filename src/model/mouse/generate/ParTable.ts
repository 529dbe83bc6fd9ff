import type { Job } from '../../Job.ts';
import type { Board } from '../Board.ts';
import { MouseSolver } from '../solve/MouseSolver.ts';

/** Remembers the pars of positions on one grid, since the players of the ladder meet the same ones. */
export class ParTable {
  private readonly pars = new Map<string, number | undefined>();

  /** The fewest clicks that force a win, if six are enough. */
  *parOf(board: Board): Job<number | undefined> {
    if (board.hasMouseEscaped) return undefined;
    if (board.isNextToSnake(board.mouse)) return 1;
    const key = [
      board.mouse,
      ...[...board.snakes].sort((a, b) => a - b),
      ...board.piecesKey,
    ].join();
    if (!this.pars.has(key)) {
      yield;
      this.pars.set(key, yield* new MouseSolver(board).par());
    }
    return this.pars.get(key);
  }

  /**
   * The positions after the steps that hold out longest, or undefined if a step leaves the player
   * no proved win. The hard mouse takes one of these steps, whatever its seed.
   */
  *bestReplies(board: Board): Job<Board[] | undefined> {
    const { grid } = board;
    const steps = board.mouseSteps().sort((a, b) => grid.stepsToEdge(a) - grid.stepsToEdge(b));
    if (steps.length === 0) return [board];
    const pars: number[] = [];
    for (const step of steps) {
      const par = yield* this.parOf(board.withMouse(step));
      if (par === undefined) return undefined;
      pars.push(par);
    }
    const longest = Math.max(...pars);
    return steps.filter((_, index) => pars[index] === longest).map((step) => board.withMouse(step));
  }
}
