import type { Point } from '../../../Point.ts';
import { DIRECTIONS } from '../../cells.ts';
import { MazeMap } from '../../MazeMap.ts';

/** The walls of a map before anything is put on it, and the kinds of place that they make. */
export class FloorPlan {
  private static readonly SIDES = Object.values(DIRECTIONS);

  /** Every cell that is neither a wall nor the entrance. */
  readonly floor: readonly Point[];
  /** Cells between two walls, or a wall and the edge, where a trap bars the way. */
  readonly doorways: readonly Point[];
  private readonly isWall: readonly boolean[];
  private readonly distances = new Map<Point, Int8Array>();
  private readonly neighbours = MazeMap.CELLS.map((): Point[] | undefined => undefined);

  constructor(readonly walls: readonly Point[]) {
    const indexes = new Set(walls.map(MazeMap.indexOf));
    this.isWall = MazeMap.CELLS.map((_, index) => indexes.has(index));
    this.floor = MazeMap.CELLS.filter(
      (cell) => this.isOpen(cell) && !cell.equals(MazeMap.ENTRANCE),
    );
    this.doorways = this.floor.filter((cell) => {
      const [up, down, left, right] = FloorPlan.SIDES.map((side) => this.isOpen(cell.plus(side)));
      return up === down && left === right && up !== left;
    });
  }

  /** Whether two walls touch only at a corner, which looks like a gap and is none. */
  get hasPinch(): boolean {
    return this.walls.some((wall) =>
      [-1, 1].some((x) => {
        const isBeside = this.isOpen(wall.shifted(x, 0)) && this.isOpen(wall.shifted(0, 1));
        return isBeside && !this.isOpen(wall.shifted(x, 1));
      }),
    );
  }

  /** Whether all the floor can be reached from the entrance, without walking through the exit. */
  isConnected(exit?: Point): boolean {
    const steps = this.stepsFrom(MazeMap.ENTRANCE, exit);
    return (
      this.isOpen(MazeMap.ENTRANCE) &&
      this.floor.every((cell) => steps[MazeMap.indexOf(cell)] !== -1)
    );
  }

  /** The open cells beside a cell. */
  around(cell: Point): readonly Point[] {
    return (this.neighbours[MazeMap.indexOf(cell)] ??= FloorPlan.SIDES.map((side) =>
      cell.plus(side),
    )
      .filter((next) => this.isOpen(next))
      .map((next) => MazeMap.CELLS[MazeMap.indexOf(next)] as Point));
  }

  /** The fewest steps between two cells of a connected plan. */
  distance(from: Point, to: Point): number {
    const steps = this.distances.get(from) ?? this.stepsFrom(from);
    this.distances.set(from, steps);
    return steps[MazeMap.indexOf(to)] as number;
  }

  /** The number of steps to each cell, by its index; -1 where there is no way. */
  private stepsFrom(start: Point, exit?: Point): Int8Array {
    const steps = new Int8Array(MazeMap.CELLS.length).fill(-1);
    steps[MazeMap.indexOf(start)] = 0;
    const queue = [start];
    for (const cell of queue) {
      if (exit?.equals(cell)) continue;
      for (const next of this.around(cell)) {
        if (steps[MazeMap.indexOf(next)] !== -1) continue;
        steps[MazeMap.indexOf(next)] = (steps[MazeMap.indexOf(cell)] as number) + 1;
        queue.push(next);
      }
    }
    return steps;
  }

  private isOpen(cell: Point): boolean {
    return MazeMap.contains(cell) && !this.isWall[MazeMap.indexOf(cell)];
  }
}
