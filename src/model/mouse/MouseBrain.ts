import type { Difficulty, Memo } from '../Game.ts';
import { finish, type Job } from '../Job.ts';
import type { Random } from '../Random.ts';
import type { Board } from './Board.ts';
import type { Cube } from './HexGrid.ts';
import type { Search } from './Search.ts';

/** Chooses the mouse's step. Each difficulty is a way to rank the steps; chance breaks ties. */
export class MouseBrain {
  private static readonly DITHER_CHANCE = 0.2;

  constructor(
    private readonly difficulty: Difficulty,
    private readonly random: Random,
    private readonly search: Search,
    private readonly memo: Memo,
    private readonly start: Board,
  ) {}

  /** Does the searching that `choose` will need, in slices. */
  *ponder(board: Board): Job<void> {
    const steps = board.mouseSteps();
    if (this.difficulty !== 'hard' || steps.some((cube) => board.grid.isEdge(cube))) return;
    for (const cube of steps) yield* this.worthOf(board.withMouse(cube));
  }

  /** Where the mouse goes. Walled in, it stays. */
  choose(board: Board): Cube {
    const steps = board.mouseSteps();
    if (steps.length === 0) return board.mouse;
    if (this.difficulty === 'easy') return this.random.pick(steps);

    const exits = steps.filter((cube) => board.grid.isEdge(cube));
    if (exits.length > 0) return this.random.pick(exits);
    const dithers = this.difficulty === 'normal' && this.random.chance(MouseBrain.DITHER_CHANCE);
    const worth = steps.map((cube) => {
      const after = board.withMouse(cube);
      if (this.difficulty === 'hard')
        return 1000 * finish(this.worthOf(after)) + this.promise(after);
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
  private *worthOf(board: Board): Job<number> {
    // The order of the snakes steers the bounded search, so it is part of the key.
    const key = [
      board.mouse,
      ...board.snakes.slice(this.start.snakes.length),
      ...board.piecesKey,
    ].join();
    let worth = this.memo.get(key);
    if (worth === undefined) {
      const result = yield* this.search.solve(board);
      if (result.verdict === 'win') worth = result.clicks;
      else worth = result.verdict === 'loss' ? 100 - result.escapeSteps : this.search.maxClicks + 1;
      this.memo.set(key, worth);
    }
    return worth;
  }
}
