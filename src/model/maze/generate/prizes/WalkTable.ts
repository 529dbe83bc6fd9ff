import type { Point } from '../../../Point.ts';
import { DIRECTIONS } from '../../cells.ts';
import { MazeMap } from '../../MazeMap.ts';
import { COINS } from '../../classic.ts';
import { Walk } from './Walk.ts';

/** Finds the walks worth taking between cells: the shortest, and each longer one with fewer traps. */
export class WalkTable {
  /** A purse never holds more, so a walk across more traps is always fatal. */
  private static readonly MAX_TRAPS = COINS;
  private static readonly STEPS = MazeMap.CELLS.map((cell) =>
    Object.entries(DIRECTIONS)
      .filter(([, offset]) => MazeMap.contains(cell.plus(offset)))
      .map(([letter, offset]) => ({ letter, cell: MazeMap.indexOf(cell.plus(offset)) })),
  );

  private readonly steps;
  private readonly tiles;
  private readonly walksFrom = MazeMap.CELLS.map((): (readonly Walk[])[] | undefined => undefined);

  /** Of equal walks it gives the one that goes up or down first, unless `isAcrossFirst`. */
  constructor(map: MazeMap, isAcrossFirst = false) {
    this.steps = isAcrossFirst
      ? WalkTable.STEPS.map((steps) => steps.toReversed())
      : WalkTable.STEPS;
    this.tiles = MazeMap.CELLS.map((cell) => map.at(cell));
  }

  /** Shortest first. None leads through the exit or into a wall. */
  between(from: Point, to: Point): readonly Walk[] {
    const walks = (this.walksFrom[MazeMap.indexOf(from)] ??= this.explore(from));
    return walks[MazeMap.indexOf(to)] as readonly Walk[];
  }

  private explore(from: Point): Walk[][] {
    const walks = this.tiles.map((): Walk[] => []);
    const start = new Walk(MazeMap.indexOf(from));
    walks[start.end]?.push(start);
    // Breadth first: the loop also visits what is pushed while it runs.
    const queue = [start];
    for (const walk of queue) {
      if (this.tiles[walk.end] === 'exit') continue;
      for (const { letter, cell } of this.steps[walk.end] as (typeof WalkTable.STEPS)[number]) {
        if (this.tiles[cell] === 'wall') continue;
        const traps = walk.traps + (this.tiles[cell] === 'trap' ? 1 : 0);
        const known = walks[cell] as Walk[];
        if (traps >= (known.at(-1)?.traps ?? WalkTable.MAX_TRAPS + 1)) continue;
        const longer = new Walk(cell, walk.route + letter, traps, walk);
        known.push(longer);
        queue.push(longer);
      }
    }
    return walks;
  }
}
