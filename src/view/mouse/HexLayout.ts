import type { Cube, HexGrid } from '../../model/mouse/HexGrid.ts';
import { Point } from '../../model/Point.ts';
import type { Rect } from '../../model/Rect.ts';

/** Where each cube of a board is on the screen. Drawing and hit-testing share it. */
export class HexLayout {
  /** A hexagon's width, for a height of 1. */
  private static readonly CUBE_WIDTH = Math.sqrt(3) / 2;

  /** The height of one cube. */
  readonly size: number;
  /** How far a hovered cube rises. */
  readonly lift: number;
  private readonly first: Point;

  constructor(
    readonly grid: HexGrid,
    area: Rect,
  ) {
    const across = (grid.size + 0.5) * HexLayout.CUBE_WIDTH;
    const down = grid.size * 0.75 + 0.25;
    this.size = Math.min(area.width / across, area.height / down);
    this.lift = Math.max(4, this.size * 0.1);
    this.first = area.centre.plus(
      new Point(HexLayout.CUBE_WIDTH - across, 1 - down).times(this.size / 2),
    );
  }

  centreOf(cube: Cube): Point {
    const { x, y } = this.grid.placeOf(cube);
    return this.first.shifted(
      (x + (y % 2) / 2) * HexLayout.CUBE_WIDTH * this.size,
      y * 0.75 * this.size,
    );
  }

  /** Whether two cubes lie side by side. Two burrows can be neighbours without. */
  touch(one: Cube, other: Cube): boolean {
    return this.centreOf(one).distanceTo(this.centreOf(other)) < this.size;
  }

  /** The cube drawn at a point. A `lifted` one covers a little of the two above it. */
  cubeAt(point: Point, lifted?: Cube): Cube | undefined {
    if (
      lifted !== undefined &&
      lifted in this.grid.cubes &&
      this.covers(lifted, point.shifted(0, this.lift))
    )
      return lifted;
    return this.grid.cubes.find((cube) => this.covers(cube, point));
  }

  private covers(cube: Cube, point: Point): boolean {
    const { x, y } = point.minus(this.centreOf(cube)).times(1 / this.size);
    return (
      Math.abs(x) <= HexLayout.CUBE_WIDTH / 2 &&
      Math.abs(y) + Math.abs(x) / (2 * HexLayout.CUBE_WIDTH) <= 0.5
    );
  }
}
