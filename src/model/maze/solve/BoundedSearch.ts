import type { Job } from '../../Job.ts';
import { WAYS } from '../cells.ts';
import type { MazeSolution } from '../generate/prizes/MazeSolver.ts';
import { Move, type Position } from '../Move.ts';
import { MoveBound } from './MoveBound.ts';
import { PositionQueue } from './PositionQueue.ts';

/**
 * Finds the most gold that can be carried out and the fewest moves that do it, whatever the pieces. It aims at the
 * most gold first, and makes every move that might still get that out within a limit, which it raises as it fails.
 */
export class BoundedSearch {
  /** By `PositionQueue.weight`. That many take about 40 MB. */
  private static readonly MAX_POSITIONS = 1_350_000;
  private static readonly POSITIONS_PER_PAUSE = 256;

  constructor(
    private readonly start: Position,
    private readonly bound: MoveBound,
    private readonly maxPositions = BoundedSearch.MAX_POSITIONS,
  ) {}

  /** Undefined if there is no way out. */
  *solve(): Job<MazeSolution | 'too-large' | undefined> {
    const { start, bound } = this;
    for (let gold = start.gold + start.map.cellsOf('gold').length; gold >= 0; gold--) {
      const least = yield* bound.settle(start, gold);
      for (let limit = least; limit < MoveBound.NEVER;) {
        const found = yield* this.within(limit, gold);
        if (typeof found !== 'number') return found;
        limit = Math.max(found, limit + ((limit - least) >> 1));
      }
    }
    return undefined;
  }

  /** Breadth first. If it finds no route, it gives the least limit that would let it go further. */
  private *within(limit: number, gold: number): Job<MazeSolution | 'too-large' | number> {
    const { bound } = this;
    const queue = new PositionQueue(this.start);
    let nextLimit = MoveBound.NEVER;
    for (let index = 0, moves = 0, waveEnd = 0; index < queue.size; index++) {
      if (index === waveEnd) [moves, waveEnd] = [moves + 1, queue.size];
      if (queue.weight > this.maxPositions) return 'too-large';
      if (index % BoundedSearch.POSITIONS_PER_PAUSE === 0) yield;
      const before = queue.at(index);
      for (const way of WAYS) {
        const position = Move.make(before, way);
        if (typeof position === 'string') continue;
        if (position.ending === 'exit' && position.gold >= gold)
          return { gold, route: [...queue.movesTo(index), way].join('') };
        if (position.ending) continue;
        const least = moves + (bound.peek(position, gold) ?? (yield* bound.settle(position, gold)));
        if (least <= limit) queue.add(position, index, way);
        else nextLimit = Math.min(nextLimit, least);
      }
    }
    return nextLimit;
  }
}
