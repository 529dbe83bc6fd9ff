import type { Job } from '../../Job.ts';
import type { MazeSolution } from '../generate/prizes/MazeSolver.ts';
import type { Position } from '../Move.ts';
import { MoveBound } from './MoveBound.ts';
import type { PositionQueue } from './PositionQueue.ts';
import { Assumptions } from './Assumptions.ts';
import { Search } from './Search.ts';

/**
 * Finds the most gold that can be carried out and the fewest moves that do it, whatever the pieces. It aims at the
 * most gold first, and makes every move that might still get that out within a limit, which it raises as it fails.
 */
export class BoundedSearch {
  /** By `PositionQueue.weight`. That many take about 40 MB. */
  private static readonly MAX_POSITIONS = 1_350_000;

  constructor(
    private readonly start: Position,
    private readonly bound: MoveBound,
    private readonly maxPositions = BoundedSearch.MAX_POSITIONS,
  ) {}

  /** Undefined if there is no way out. */
  *solve(): Job<MazeSolution | 'too-large' | undefined> {
    const { start, bound } = this;
    const { hold, coins } = new Assumptions(start);
    if (!hold || !bound.holds) return yield* this.withoutBound();
    for (let gold = start.gold + coins.length; gold >= 0; gold--) {
      const least = yield* bound.settle(start, gold);
      for (let limit = least; limit < MoveBound.NEVER;) {
        const found = yield* this.within(limit, gold);
        if (typeof found !== 'number') return found;
        limit = Math.max(found, limit + ((limit - least) >> 1));
      }
    }
    return undefined;
  }

  /** If it finds no route, it gives the least limit that would let it go further. */
  private *within(limit: number, gold: number): Job<MazeSolution | 'too-large' | number> {
    const search = new Search(this.start, {
      aim: { bound: this.bound, gold },
      givesUp: this.isFull,
    });
    let nextLimit = MoveBound.NEVER;
    const found = yield* search.run((after, least) => {
      if (after.ending === 'exit' && after.gold >= gold)
        return { gold, route: search.route.join('') };
      if (after.ending) return undefined;
      if (search.moves + least <= limit) search.keep(after);
      else nextLimit = Math.min(nextLimit, search.moves + least);
      return undefined;
    });
    return found ?? nextLimit;
  }

  /** For pieces of which nothing may be assumed, it makes every move. */
  private *withoutBound(): Job<MazeSolution | 'too-large' | undefined> {
    const search = new Search(this.start, { givesUp: this.isFull });
    let best: MazeSolution | undefined;
    const end = yield* search.run<never>((after) => {
      if (!after.ending) search.keep(after);
      else if (after.ending === 'exit' && after.gold > (best?.gold ?? -1))
        best = { gold: after.gold, route: search.route.join('') };
      return undefined;
    });
    return end ?? best;
  }

  private readonly isFull = ({ weight }: PositionQueue): boolean => weight > this.maxPositions;
}
