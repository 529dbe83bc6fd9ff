import { range } from '../numbers.ts';
import { Point } from '../Point.ts';

/** A cube's number on its board, in reading order. Numbers keep the solver's inner loop fast. */
export type Cube = number;

/** The shape of an n x n board whose 2nd, 4th, ... rows sit half a cube to the right. */
export class HexGrid {
  static readonly MIN_SIZE = 4;
  static readonly MAX_SIZE = 20;

  private static readonly bySize = new Map<number, HexGrid>();

  readonly cubes: readonly Cube[];
  // The solver asks for these millions of times, so they are worked out once.
  private readonly adjacent: readonly (readonly Cube[])[];
  private readonly rows: readonly number[];
  /** Columns counted along the slanted axis, on which the offset between rows vanishes. */
  private readonly slants: readonly number[];
  private readonly edgeSteps: readonly number[];

  /** The two cubes of a `link` are neighbours, however far apart they lie. */
  private constructor(
    readonly size: number,
    readonly link?: readonly [Cube, Cube],
  ) {
    this.cubes = range(size * size);
    const places = this.cubes.map((cube) => this.placeOf(cube));
    this.rows = places.map(({ y }) => y);
    this.slants = places.map(({ x, y }) => x - (y >> 1));
    const straight = places.map(({ x, y }) => Math.min(x, y, size - 1 - x, size - 1 - y));
    this.edgeSteps = straight.map((steps, cube) =>
      Math.min(
        steps,
        ...(link ?? []).map((end) => this.distance(cube, end) + (straight[end] as number)),
      ),
    );
    this.adjacent = this.cubes.map((cube) =>
      [-size - 1, -size, -size + 1, -1, 1, size - 1, size, size + 1]
        .map((offset) => cube + offset)
        .filter((other) => other in this.cubes && this.stepsOverland(cube, other) === 1)
        .concat(
          link?.includes(cube) ? link.filter((end) => this.stepsOverland(cube, end) > 1) : [],
        ),
    );
  }

  static ofSize(size: number): HexGrid {
    const grid = HexGrid.bySize.get(size) ?? new HexGrid(size);
    HexGrid.bySize.set(size, grid);
    return grid;
  }

  linked(one: Cube, other: Cube): HexGrid {
    return new HexGrid(this.size, [one, other]);
  }

  contains({ x, y }: Point): boolean {
    return [x, y].every((place) => Number.isInteger(place) && place >= 0 && place < this.size);
  }

  cubeAt({ x, y }: Point): Cube {
    return y * this.size + x;
  }

  /** The column and row of a cube. */
  placeOf(cube: Cube): Point {
    return new Point(cube % this.size, Math.floor(cube / this.size));
  }

  neighbours(cube: Cube): readonly Cube[] {
    return this.adjacent[cube] as readonly Cube[];
  }

  /** The number of steps between two cubes. */
  distance(a: Cube, b: Cube): number {
    if (!this.link) return this.stepsOverland(a, b);
    const [one, other] = this.link;
    return Math.min(
      this.stepsOverland(a, b),
      this.stepsOverland(a, one) + 1 + this.stepsOverland(other, b),
      this.stepsOverland(a, other) + 1 + this.stepsOverland(one, b),
    );
  }

  /** Where a cube lands if the board is turned by sixths about `from`, which then slides to `to`. */
  carried(cube: Cube, from: Cube, to: Cube, sixths: number): Cube | undefined {
    let down = (this.rows[cube] as number) - (this.rows[from] as number);
    let across = (this.slants[cube] as number) - (this.slants[from] as number);
    for (let turn = 0; turn < sixths; turn++) [across, down] = [-down, across + down];
    const y = (this.rows[to] as number) + down;
    const place = new Point((this.slants[to] as number) + across + (y >> 1), y);
    return this.contains(place) ? this.cubeAt(place) : undefined;
  }

  stepsToEdge(cube: Cube): number {
    return this.edgeSteps[cube] as number;
  }

  isEdge(cube: Cube): boolean {
    return this.stepsToEdge(cube) === 0;
  }

  /** The sides of the board on which a cube lies: two for a corner. */
  sidesOf(cube: Cube): ('top' | 'bottom' | 'left' | 'right')[] {
    const { x, y } = this.placeOf(cube);
    const steps = { top: y, bottom: this.size - 1 - y, left: x, right: this.size - 1 - x };
    return (['top', 'bottom', 'left', 'right'] as const).filter((side) => steps[side] === 0);
  }

  /** The central four cubes of an even board, or nine of an odd one. */
  centre(): Cube[] {
    return this.cubes.filter((cube) => this.stepsToEdge(cube) >= (this.size >> 1) - 1);
  }

  private stepsOverland(a: Cube, b: Cube): number {
    const down = (this.rows[b] as number) - (this.rows[a] as number);
    const across = (this.slants[b] as number) - (this.slants[a] as number);
    return (Math.abs(down) + Math.abs(across) + Math.abs(down + across)) >> 1;
  }
}
