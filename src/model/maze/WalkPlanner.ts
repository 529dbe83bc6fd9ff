import type { Point } from '../Point.ts';
import { DIRECTIONS, MazeMap, type Direction } from './MazeMap.ts';

interface Plan {
  readonly cell: Point;
  readonly moves: Direction[];
  /** Apples and coins picked up on the way. */
  readonly finds: number;
}

/** Plans the walk that a click asks for. It never crosses a trap or the exit, though it may end on one. */
export class WalkPlanner {
  constructor(private readonly map: MazeMap) {}

  /** The shortest walk, and of those the one that picks up most. */
  between(from: Point, to: Point): Direction[] | undefined {
    const best = new Map<number, Plan>([
      [MazeMap.indexOf(from), { cell: from, moves: [], finds: 0 }],
    ]);
    // Breadth first: the loop also visits what is added while it runs.
    for (const plan of best.values()) {
      if (plan.cell.equals(to)) return plan.moves;
      if (plan.moves.length > 0 && ['trap', 'exit'].includes(this.map.at(plan.cell))) continue;
      for (const next of this.stepsFrom(plan)) {
        const known = best.get(MazeMap.indexOf(next.cell));
        if (!known || (known.moves.length === next.moves.length && known.finds < next.finds))
          best.set(MazeMap.indexOf(next.cell), next);
      }
    }
    return undefined;
  }

  private stepsFrom({ cell: from, moves, finds }: Plan): Plan[] {
    return (Object.keys(DIRECTIONS) as Direction[]).flatMap((move) => {
      const cell = from.plus(DIRECTIONS[move]);
      if (!MazeMap.contains(cell) || this.map.at(cell) === 'wall') return [];
      // An apple may decide whether the walk is survived, so it counts for more than all the coins.
      const found = { apple: 10, gold: 1 }[this.map.at(cell) as string] ?? 0;
      return { cell, moves: [...moves, move], finds: finds + found };
    });
  }
}
