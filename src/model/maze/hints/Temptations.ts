import type { Job } from '../../Job.ts';
import { BROKEN, type Claim, followed, KEPT } from './Claim.ts';
import { Move, type Position } from '../Move.ts';
import { Search } from '../solve/Search.ts';

/**
 * What a player could do from a position without being killed for it, whether it wins or not. A claim that none of it
 * goes against is true, but tells the player nothing.
 */
export class Temptations {
  private static readonly POSITIONS_PER_PAUSE = 256;
  private static readonly MOST_FOR_A_CLAIM = 30_000;
  private static readonly MOST_IN_ALL = 150_000;

  private searched = 0;
  private limit = 0;

  constructor(private readonly start: Position) {}

  /** False too if the search gives up. */
  *goAgainst(claim: Claim): Job<boolean> {
    this.limit = Math.min(this.searched + Temptations.MOST_FOR_A_CLAIM, Temptations.MOST_IN_ALL);
    return yield* claim.isProhibition || claim.isWaypoint
      ? this.canStray(claim)
      : this.canLastWithout(claim, this.start, claim.start, new Set());
  }

  /** Whether the runner can break the claim and live, or get out without keeping it. */
  private *canStray(claim: Claim): Job<boolean> {
    const givesUp = (): boolean => {
      if (this.searched >= this.limit) return true;
      this.searched++;
      return false;
    };
    const search = new Search(this.start, { tag: claim.start, givesUp });
    const found = yield* search.run((after) => {
      if ((after.ending ?? 'exit') !== 'exit') return undefined;
      const state = followed(claim, search.tag, after);
      if (state === KEPT) return undefined;
      if (state === BROKEN || (after.ending && !claim.isProhibition)) return true;
      if (!after.ending) search.keep(after, state);
      return undefined;
    });
    return found === true;
  }

  /**
   * Whether the runner can get out, or walk until its stamina is gone, without keeping the claim. It goes depth
   * first, since any long walk will do and `Search` would try every short one before it.
   */
  private *canLastWithout(
    claim: Claim,
    position: Position,
    state: number,
    seen: Set<string>,
  ): Job<boolean> {
    const { map, runner, actors, stamina, gold, ending } = position;
    if (state === KEPT) return false;
    if (ending) return ending === 'exit' || ending === 'exhaustion';
    const key = [map.letters, runner, actors.map(({ cell }) => cell), stamina, gold, state].join();
    if (seen.has(key) || this.searched >= this.limit) return false;
    seen.add(key);
    if (++this.searched % Temptations.POSITIONS_PER_PAUSE === 0) yield;
    for (const next of Move.allFrom(position))
      if (yield* this.canLastWithout(claim, next, followed(claim, state, next), seen)) return true;
    return false;
  }
}
