import type { Board } from '../Board.ts';
import type { Cube, HexGrid } from '../HexGrid.ts';
import type { Piece } from '../Piece.ts';

/** A board in the solver's form: it is changed in place, and changed back. A test holds its rules equal to `Board`'s. */
export class SolverBoard {
  readonly snakes: Cube[] = [];
  /** The cubes of the eggs that it began with. */
  readonly eggs: readonly Cube[];
  private readonly grid: HexGrid;
  private readonly pieces: (Piece | undefined)[];
  /** 1 for a snake or a solid piece. */
  private readonly isTaken: Uint8Array;
  /** For each cube, how many snakes are next to it. */
  private readonly threats: Uint8Array;
  /** The cubes next to a snake, in the order they became so. Some hold snakes themselves. */
  private readonly frontier: Cube[] = [];
  private readonly hasLures: boolean;

  constructor({ grid, snakes, pieces }: Board) {
    this.grid = grid;
    this.pieces = grid.cubes.map((cube) => pieces.get(cube));
    this.isTaken = Uint8Array.from(this.pieces, (piece) => (piece?.isSolid ? 1 : 0));
    this.threats = new Uint8Array(grid.cubes.length);
    this.eggs = [...pieces].flatMap(([cube, { hatches }]) => (hatches ? cube : []));
    this.hasLures = [...pieces.values()].some(({ isLure }) => isLure);
    for (const snake of snakes) this.place(snake);
  }

  isNextToSnake(cube: Cube): boolean {
    return this.threats[cube] !== 0;
  }

  isLure(cube: Cube): boolean {
    return this.hasLures && this.pieces[cube]?.isLure === true;
  }

  clicks(): Cube[] {
    return this.frontier.filter((cube) => !this.isTaken[cube]);
  }

  /** Where the mouse may be after its turn. Walled in, it stays. */
  stepsFrom(mouse: Cube): Cube[] {
    const steps = this.grid.neighbours(mouse).filter((cube) => !this.isTaken[cube]);
    if (this.hasLures && steps.some((cube) => this.isLure(cube)))
      return steps.filter((cube) => this.isLure(cube));
    return steps.length > 0 ? steps : [mouse];
  }

  /** Gives the piece that was there, for `putBack`. */
  eat(cube: Cube): Piece | undefined {
    const piece = this.pieces[cube];
    this.pieces[cube] = undefined;
    return piece;
  }

  putBack(cube: Cube, piece: Piece | undefined): void {
    this.pieces[cube] = piece;
  }

  /** Gives how many snakes there were, for `liftTo`. */
  grow(cube: Cube): number {
    const { snakes } = this;
    const count = snakes.length;
    this.place(cube);
    for (let born = count; this.eggs.length > 0 && born < snakes.length; born++) {
      for (const other of this.grid.neighbours(snakes[born] as Cube))
        if (this.pieces[other]?.hatches && !snakes.includes(other)) this.place(other);
    }
    return count;
  }

  liftTo(count: number): void {
    while (this.snakes.length > count) {
      const snake = this.snakes.pop() as Cube;
      this.isTaken[snake] = this.pieces[snake]?.isSolid ? 1 : 0;
      for (const cube of this.grid.neighbours(snake)) {
        if (--(this.threats[cube] as number) === 0) this.frontier.pop();
      }
    }
  }

  private place(snake: Cube): void {
    this.snakes.push(snake);
    this.isTaken[snake] = 1;
    for (const cube of this.grid.neighbours(snake)) {
      if ((this.threats[cube] as number)++ === 0) this.frontier.push(cube);
    }
  }
}
