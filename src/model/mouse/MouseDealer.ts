import type { Difficulty } from '../Game.ts';
import type { Job } from '../Job.ts';
import type { Random } from '../Random.ts';
import { Board } from './Board.ts';
import { HexGrid } from './HexGrid.ts';
import type { Search } from './Search.ts';

/** Deals boards of one size. What it draws from its stream, and in which order, fixes what a seed gives. */
export class MouseDealer {
  private static readonly SNAKE_CHANCE = 0.1;
  private static readonly MAX_SNAKES = 5;
  private static readonly LEAST_PAR: Record<Difficulty, number> = { easy: 2, normal: 3, hard: 4 };
  /** A fair deal draws most snakes from within this many steps of the mouse. */
  private static readonly NEAR = 4;

  constructor(
    private readonly grid: HexGrid,
    private readonly random: Random,
  ) {}

  static canBeFair(size: number): boolean {
    return size > HexGrid.MIN_SIZE;
  }

  plain(): Board {
    const mouse = this.random.pick(this.grid.centre());
    const others = this.grid.cubes.filter((cube) => cube !== mouse);
    const drawn = others.filter(() => this.random.chance(MouseDealer.SNAKE_CHANCE));
    const snakes =
      drawn.length > 0
        ? this.random.sample(drawn, MouseDealer.MAX_SNAKES)
        : [this.random.pick(others)];
    return new Board(this.grid, mouse, snakes);
  }

  *fair(difficulty: Difficulty, search: Search): Job<Board> {
    const leastPar =
      this.grid.size === 5 ? MouseDealer.LEAST_PAR.easy : MouseDealer.LEAST_PAR[difficulty];
    for (;;) {
      const board = this.candidate();
      const isTooEasy = (yield* search.winWithin(board, leastPar - 1)) !== undefined;
      if (!isTooEasy && (yield* search.winWithin(board, search.maxClicks)) !== undefined)
        return board;
      yield;
    }
  }

  /**
   * A plain board with its snakes drawn in toward the mouse, since on a large board hardly any plain
   * deal can be won. Up to two stay wherever the plain deal put them.
   */
  private candidate(): Board {
    const { mouse, snakes } = this.plain();
    const spare = snakes.slice(0, this.random.whole(0, 2));
    const near = this.grid.cubes.filter((cube) => {
      const steps = this.grid.distance(mouse, cube);
      return steps > 1 && steps <= MouseDealer.NEAR && !spare.includes(cube);
    });
    return new Board(this.grid, mouse, [
      ...spare,
      ...this.random.sample(near, snakes.length - spare.length),
    ]);
  }
}
