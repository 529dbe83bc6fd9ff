import { range } from '../numbers.ts';
import { TextGrid } from '../puzzle/reader/TextGrid.ts';
import { HexGrid, type Cube } from './HexGrid.ts';

export type ClickRefusal = 'already-snake' | 'no-snake-near-cube' | 'no-snake-near-mouse';

/** An immutable position in Catch the Mouse: where the snakes and the mouse are. */
export class Board {
  private readonly occupied: ReadonlySet<Cube>;

  constructor(
    readonly grid: HexGrid,
    readonly mouse: Cube,
    readonly snakes: readonly Cube[],
  ) {
    this.occupied = new Set(snakes);
  }

  /** Reads a board file's text, or fails with the line, the column and the cause. */
  static parse(text: string): Board {
    const file = new TextGrid(text, {
      symbols: 'MS.',
      minSize: HexGrid.MIN_SIZE,
      maxSize: HexGrid.MAX_SIZE,
    });
    const grid = HexGrid.ofSize(file.size);
    const mouse = file.expect('M', 'mouse', 1, 1).map((cell) => grid.cubeAt(cell))[0] as Cube;
    if (grid.isEdge(mouse))
      file.refuse(grid.placeOf(mouse), 'the mouse (M) cannot start on the edge');
    const snakes = file.expect('S', 'snake', 1, Infinity).map((cell) => grid.cubeAt(cell));
    return new Board(grid, mouse, snakes);
  }

  /** From rows as `rows` gives them, unchecked. */
  static of(rows: readonly string[]): Board {
    const grid = HexGrid.ofSize(rows.length);
    const text = rows.join('');
    return new Board(
      grid,
      text.indexOf('M'),
      grid.cubes.filter((cube) => text[cube] === 'S'),
    );
  }

  get hasMouseEscaped(): boolean {
    return this.grid.isEdge(this.mouse);
  }

  isSnake(cube: Cube): boolean {
    return this.occupied.has(cube);
  }

  isNextToSnake(cube: Cube): boolean {
    return this.grid.neighbours(cube).some((other) => this.isSnake(other));
  }

  stepsToSnake(cube: Cube): number {
    return Math.min(...this.snakes.map((snake) => this.grid.distance(cube, snake)));
  }

  /** Why a click on this cube would do nothing, if it would. */
  refusalOf(cube: Cube): ClickRefusal | undefined {
    if (this.isSnake(cube)) return 'already-snake';
    if (this.isNextToSnake(cube)) return undefined;
    return cube === this.mouse ? 'no-snake-near-mouse' : 'no-snake-near-cube';
  }

  legalClicks(): Cube[] {
    return this.grid.cubes.filter((cube) => !this.refusalOf(cube));
  }

  mouseSteps(): Cube[] {
    return this.grid.neighbours(this.mouse).filter((cube) => !this.isSnake(cube));
  }

  /** The steps after which the mouse is not caught at once: onto the edge, or next to no snake. */
  safeSteps(): Cube[] {
    return this.mouseSteps().filter((cube) => this.grid.isEdge(cube) || !this.isNextToSnake(cube));
  }

  withSnake(cube: Cube): Board {
    return new Board(this.grid, this.mouse, [...this.snakes, cube]);
  }

  withoutSnake(cube: Cube): Board {
    return new Board(
      this.grid,
      this.mouse,
      this.snakes.filter((snake) => snake !== cube),
    );
  }

  withMouse(cube: Cube): Board {
    return new Board(this.grid, cube, this.snakes);
  }

  rows(): string[] {
    const { size, cubes } = this.grid;
    const text = cubes
      .map((cube) => (cube === this.mouse ? 'M' : this.isSnake(cube) ? 'S' : '.'))
      .join('');
    return range(size).map((y) => text.slice(y * size, (y + 1) * size));
  }
}
