import type { Level } from '../Game.ts';
import type { Random } from '../Random.ts';
import type { Board } from './Board.ts';
import type { Cube } from './HexGrid.ts';
import { MouseSolver } from './MouseSolver.ts';

const DITHER_CHANCE = 0.2;

/** Chooses the mouse's step. Each level is a way to rank the steps; chance breaks ties. */
export class MouseBrain {
  constructor(
    private readonly level: Level,
    private readonly random: Random,
  ) {}

  /** Where the mouse goes. Walled in, it stays. */
  choose(board: Board): Cube {
    const steps = board.mouseSteps();
    if (steps.length === 0) return board.mouse;
    if (this.level === 'easy') return this.random.pick(steps);

    const exits = steps.filter((cube) => board.grid.isEdge(cube));
    if (exits.length > 0) return this.random.pick(exits);
    const dithers = this.level === 'normal' && this.random.chance(DITHER_CHANCE);
    const worth = steps.map((cube) => {
      const after = board.withMouse(cube);
      if (this.level === 'hard') return 1000 * this.searched(after) + this.promise(after);
      if (after.isNextToSnake(cube)) return -1000;
      return dithers ? 0 : this.promise(after);
    });
    const best = Math.max(...worth);
    return this.random.pick(steps.filter((_, index) => worth[index] === best));
  }

  /** Near the edge above all, then far from snakes. */
  private promise(board: Board): number {
    return board.stepsToSnake(board.mouse) - 40 * board.grid.stepsToEdge(board.mouse);
  }

  /** The quickest proved escape, then no known capture, then the slowest capture. */
  private searched(board: Board): number {
    const result = new MouseSolver(board).solve();
    if (result.verdict === 'win') return result.clicks;
    return result.verdict === 'loss' ? 100 - result.escapeSteps : MouseSolver.MAX_CLICKS + 1;
  }
}
