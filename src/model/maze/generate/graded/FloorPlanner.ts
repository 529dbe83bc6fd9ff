import type { Job } from '../../../Job.ts';
import { range } from '../../../numbers.ts';
import { Point } from '../../../Point.ts';
import type { Random } from '../../../Random.ts';
import { Rect } from '../../../Rect.ts';
import { FloorPlan } from './FloorPlan.ts';
import { MazeMap } from '../../MazeMap.ts';

export type Style = (typeof FloorPlanner.STYLES)[number];

/** Draws walls in one of several styles, so that a map looks built and not scattered. */
export class FloorPlanner {
  static readonly STYLES = [
    'rooms',
    'corridors',
    'spiral',
    'keep',
    'shelves',
    'islands',
    'pinwheel',
    'hall',
  ] as const;
  private static readonly LAST = MazeMap.SIZE - 1;
  private static readonly WALLS = { least: 16, most: 42 };

  constructor(private readonly random: Random) {}

  /** A plan in that style, turned any way, whose floor is all in one piece. */
  *plan(style: Style): Job<FloorPlan> {
    const { least, most } = FloorPlanner.WALLS;
    for (;;) {
      const turns = this.random.whole(0, 3);
      const isMirrored = this.random.chance(0.5);
      const drawn = this[style]().map((cell) =>
        FloorPlanner.turned(isMirrored ? FloorPlanner.mirrored(cell) : cell, turns),
      );
      const indexes = new Set(drawn.filter(MazeMap.contains).map(MazeMap.indexOf));
      const plan = new FloorPlan(MazeMap.CELLS.filter((_, index) => indexes.has(index)));
      const isFilled = indexes.size >= least && indexes.size <= most && plan.doorways.length >= 4;
      if (isFilled && !plan.hasPinch && plan.isConnected()) return plan;
      yield;
    }
  }

  /** A long wall, with each side of it divided into two or three rooms. */
  private rooms(): Point[] {
    const { random } = this;
    const x = random.whole(3, 6);
    const cuts = (): number[] =>
      random.chance(0.5) ? [random.whole(3, 6)] : [random.whole(2, 3), random.whole(6, 7)];
    return [
      ...this.withDoors(FloorPlanner.block(x, 0, 1, MazeMap.SIZE), random.whole(2, 3)),
      ...cuts().flatMap((y) => this.withDoors(FloorPlanner.block(0, y, x, 1), 1)),
      ...cuts().flatMap((y) =>
        this.withDoors(FloorPlanner.block(x + 1, y, FloorPlanner.LAST - x, 1), 1),
      ),
    ];
  }

  /** A hedge maze with loops: a lattice of posts, each joined to a neighbour or to the edge. */
  private corridors(): Point[] {
    const lines = (): number[] =>
      this.random.pick([
        [1, 3, 5, 8],
        [1, 3, 6, 8],
        [2, 4, 6, 8],
      ]);
    const [columns, rows] = [
      [-1, ...lines(), MazeMap.SIZE],
      [-1, ...lines(), MazeMap.SIZE],
    ];
    const post = (x: number, y: number): Point =>
      new Point(columns[x] as number, rows[y] as number);
    return range(5, 1).flatMap((x) =>
      range(5, 1).flatMap((y) => {
        const way = this.random.pick([-1, 1]);
        const other = this.random.chance(0.5) ? post(x + way, y) : post(x, y + way);
        return FloorPlanner.line(post(x, y), other);
      }),
    );
  }

  /** One wall that winds inward, breached here and there. */
  private spiral(): Point[] {
    const corners = this.random.pick([
      [0, 1, 8, 8, 1, 3, 6, 6, 3, 5],
      [1, 1, 8, 8, 1, 3, 6, 6, 4],
      [0, 2, 7, 7, 2, 4, 5],
      [0, 1, 8, 7, 2, 3, 6, 5, 4],
      [2, 1, 7, 8, 1, 4, 5, 6, 3],
    ]);
    // Each number after the first two is the next corner's column or row, in turn.
    let at = new Point(corners[0] as number, corners[1] as number);
    const wall = corners.slice(2).flatMap((place, index) => {
      const from = at;
      at = index % 2 === 0 ? new Point(place, at.y) : new Point(at.x, place);
      return FloorPlanner.line(from, at);
    });
    return this.withDoors(wall, this.random.whole(2, 4));
  }

  /** A walled yard with gates, and a block in the middle if there is room. */
  private keep(): Point[] {
    const { random } = this;
    const [left, top] = [random.whole(1, 2), random.whole(1, 2)];
    const [right, bottom] = [random.whole(7, 8), random.whole(6, 8)];
    const corners = [
      new Point(left, top),
      new Point(right, top),
      new Point(right, bottom),
      new Point(left, bottom),
    ];
    const gateless = random.whole(0, 5);
    const ring = corners.flatMap((corner, side) => {
      const wall = FloorPlanner.line(corner, corners[(side + 1) % 4] as Point);
      return [corner, ...this.withDoors(wall.slice(1, -1), side === gateless ? 0 : 1)];
    });
    const inset = right - left > 5 && bottom - top > 5 ? 3 : 2;
    const [width, height] = [right - left + 1 - 2 * inset, bottom - top + 1 - 2 * inset];
    return [...ring, ...FloorPlanner.block(left + inset, top + inset, width, height)];
  }

  /** Long walls side by side, each with a gap or two. */
  private shelves(): Point[] {
    const rows = this.random.pick([
      [2, 4, 7],
      [1, 4, 7],
      [2, 5, 8],
      [1, 3, 6, 8],
      [2, 4, 6, 8],
      [3, 6],
    ]);
    return rows.flatMap((y) =>
      this.withDoors(FloorPlanner.block(0, y, MazeMap.SIZE, 1), this.random.whole(2, 3)),
    );
  }

  /** Thick blocks with streets between them. */
  private islands(): Point[] {
    const { random } = this;
    const blocks: Rect[] = [];
    for (let tries = 0; tries < 30 && blocks.length < 6; tries++) {
      const [width, height] = random.pick([
        [2, 2],
        [2, 3],
        [3, 2],
        [2, 4],
        [4, 2],
        [3, 3],
      ] as const);
      const [left, top] = [
        random.whole(0, MazeMap.SIZE - width),
        random.whole(0, MazeMap.SIZE - height),
      ];
      const block = new Rect(left, top, width, height);
      const isClear = blocks.every(
        (other) =>
          other.left > block.right ||
          left > other.right ||
          other.top > block.bottom ||
          top > other.bottom,
      );
      if (isClear) blocks.push(block);
    }
    return MazeMap.CELLS.filter((cell) => blocks.some((block) => block.contains(cell)));
  }

  /** A bent wall, repeated at each quarter turn. */
  private pinwheel(): Point[] {
    const arm = this.bentWall();
    return range(4).flatMap((turns) => arm.map((cell) => FloorPlanner.turned(cell, turns)));
  }

  /** Bent walls, mirrored from left to right. */
  private hall(): Point[] {
    const half = [
      ...this.bentWall(),
      ...this.bentWall().map((cell) => FloorPlanner.turned(cell, 3)),
    ];
    return [...half, ...half.map(FloorPlanner.mirrored)];
  }

  /** An L with its corner in the top left quarter. */
  private bentWall(): Point[] {
    const { random } = this;
    const corner = new Point(random.whole(1, 3), random.whole(1, 3));
    const reach = (): number => random.pick([-1, 1, 1]) * random.whole(2, 3);
    return [corner.shifted(reach(), 0), corner.shifted(0, reach())].flatMap((end) =>
      FloorPlanner.line(corner, end),
    );
  }

  private withDoors(wall: readonly Point[], count: number): Point[] {
    const doors: Point[] = [];
    for (const cell of this.random.sample(wall, wall.length))
      if (doors.length < count && doors.every((door) => door.distanceTo(cell) > 2))
        doors.push(cell);
    return wall.filter((cell) => !doors.some((door) => door.equals(cell)));
  }

  private static block(left: number, top: number, width: number, height: number): Point[] {
    return range(top + height, top).flatMap((y) =>
      range(left + width, left).map((x) => new Point(x, y)),
    );
  }

  private static line(from: Point, to: Point): Point[] {
    const { left, top, width, height } = Rect.enclosing([from, to]);
    return FloorPlanner.block(left, top, width + 1, height + 1);
  }

  private static mirrored({ x, y }: Point): Point {
    return new Point(FloorPlanner.LAST - x, y);
  }

  private static turned(cell: Point, turns: number): Point {
    return turns === 0
      ? cell
      : FloorPlanner.turned(new Point(FloorPlanner.LAST - cell.y, cell.x), turns - 1);
  }
}
