import type { Job } from '../../Job.ts';
import { WAYS } from '../cells.ts';
import { BROKEN, type Claim, followed, KEPT } from './Claim.ts';
import { Move, type Position } from '../Move.ts';
import { PositionQueue } from '../solve/PositionQueue.ts';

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
    const queue = new PositionQueue(this.start, claim.start);
    for (let index = 0; index < queue.size && this.searched < this.limit; index++) {
      if (++this.searched % Temptations.POSITIONS_PER_PAUSE === 0) yield;
      const before = queue.at(index);
      for (const way of WAYS) {
        const position = Move.make(before, way);
        if (typeof position === 'string' || (position.ending ?? 'exit') !== 'exit') continue;
        const state = followed(claim, queue.tagAt(index), position);
        if (state === KEPT) continue;
        if (state === BROKEN || (position.ending && !claim.isProhibition)) return true;
        if (!position.ending) queue.add(position, index, way, state);
      }
    }
    return false;
  }

  /** Whether the runner can get out, or walk until its stamina is gone, without keeping the claim. */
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
