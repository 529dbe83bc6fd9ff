import type { Point } from '../Point.ts';
import { COINS, DIRECTIONS, MazeMap } from './MazeMap.ts';

/** A way from one cell to another, and the number of traps on it. */
export interface Walk {
  readonly route: string;
  readonly traps: number;
}

/** Finds the walks worth taking between cells: the shortest, and each longer one with fewer traps. */
export class WalkFinder {
  /** A purse never holds more, so a walk across more traps is always fatal. */
  private static readonly MAX_TRAPS = COINS;
  private static readonly STEPS = MazeMap.CELLS.map((cell) =>
    Object.entries(DIRECTIONS)
      .filter(([, offset]) => MazeMap.contains(cell.plus(offset)))
      .map(([letter, offset]) => ({ letter, cell: MazeMap.indexOf(cell.plus(offset)) })),
  );

  private readonly tiles;
  private readonly walksFrom = new Map<Point, readonly (readonly Walk[])[]>();

  constructor(map: MazeMap) {
    this.tiles = MazeMap.CELLS.map((cell) => map.at(cell));
  }

  /** Shortest first. None leads through the exit or into a wall. */
  between(from: Point, to: Point): readonly Walk[] {
    const walks = this.walksFrom.get(from) ?? this.explore(from);
    this.walksFrom.set(from, walks);
    return walks[MazeMap.indexOf(to)] as readonly Walk[];
  }

  private explore(from: Point): Walk[][] {
    const walks = this.tiles.map((): Walk[] => []);
    const start = { cell: MazeMap.indexOf(from), route: '', traps: 0 };
    walks[start.cell]?.push(start);
    // Breadth first: the loop also visits what is pushed while it runs.
    const queue = [start];
    for (const walk of queue) {
      if (this.tiles[walk.cell] === 'exit') continue;
      for (const { letter, cell } of WalkFinder.STEPS[
        walk.cell
      ] as (typeof WalkFinder.STEPS)[number]) {
        if (this.tiles[cell] === 'wall') continue;
        const traps = walk.traps + (this.tiles[cell] === 'trap' ? 1 : 0);
        const known = walks[cell] as Walk[];
        if (traps >= (known.at(-1)?.traps ?? WalkFinder.MAX_TRAPS + 1)) continue;
        const longer = { cell, route: walk.route + letter, traps };
        known.push(longer);
        queue.push(longer);
      }
    }
    return walks;
  }
}
