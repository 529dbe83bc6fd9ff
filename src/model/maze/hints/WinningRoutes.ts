import type { Job } from '../../Job.ts';
import { type Direction, WAYS } from '../cells.ts';
import { BROKEN, type Claim, followed, holdsAtEnd, KEPT } from './Claim.ts';
import type { Position } from '../Move.ts';
import { MoveBound } from '../solve/MoveBound.ts';
import { PairTable } from '../solve/PairTable.ts';
import { Assumptions } from '../solve/Assumptions.ts';
import { Search } from '../solve/Search.ts';

/** Every route from a position that carries out enough gold. It holds them as the stamina that each position needs. */
export class WinningRoutes {
  private static readonly MOVES_PER_PAUSE = 65_536;
  private static readonly NEVER = 255;

  private readonly search: Search;
  /** By place in the queue. */
  private needs = new Uint8Array();

  private constructor(
    private readonly start: Position,
    private readonly gold: number,
    maxPositions: number,
  ) {
    this.search = new Search(start, {
      aim: { bound: new MoveBound(start.map), gold },
      givesUp: ({ size }) => size > maxPositions,
    });
  }

  /** Undefined if there are more positions than that, or a piece of which nothing may be assumed. */
  static *from(
    start: Position,
    gold: number,
    maxPositions = 200_000,
  ): Job<WinningRoutes | undefined> {
    if (!new Assumptions(start).hold) return undefined;
    const routes = new WinningRoutes(start, gold, maxPositions);
    const exits = yield* routes.explore();
    if (!exits) return undefined;
    yield* routes.findNeeds(exits);
    return routes;
  }

  /** Whether one of the routes passes through this position, which follows from the start. */
  includes(position: Position): boolean {
    if (position.ending) return position.ending === 'exit' && position.gold >= this.gold;
    return position.stamina >= (this.needs[this.search.queue.indexOf(position)] ?? Infinity);
  }

  /** The moves of a route of which the claim is true, or with `isTrue` false, of one that disproves it. */
  *find(claim: Claim, isTrue: boolean, state = claim.start): Job<Direction[] | undefined> {
    const { start } = this;
    if (start.ending)
      return this.includes(start) && holdsAtEnd(claim, state) === isTrue ? [] : undefined;
    const search = new Search(start, { tag: state });
    const found = yield* search.run((after) => {
      if (!this.includes(after)) return undefined;
      const next = followed(claim, search.tag, after);
      if (next === (isTrue ? BROKEN : KEPT)) return undefined;
      if (after.ending) return holdsAtEnd(claim, next) === isTrue ? search.route : undefined;
      search.keep(after, next);
      return undefined;
    });
    return found === 'too-large' ? undefined : found;
  }

  /**
   * Gives a number for each move from each position: 0 if it leads nowhere, -1 if it wins, and otherwise where it
   * leads, counted from 1, with the stamina that it gains in the low four bits, counted from -1.
   */
  private *explore(): Job<Int32Array | undefined> {
    const { search } = this;
    let exits: Int32Array = new Int32Array(128);
    if (this.start.ending) return exits;
    const end = yield* search.run<never>((after, least) => {
      const { moveNumber, before } = search;
      exits = PairTable.withRoom(exits, moveNumber);
      if (after.ending) exits[moveNumber] = this.includes(after) ? -1 : 0;
      else if (least < MoveBound.NEVER)
        exits[moveNumber] = ((search.keep(after) + 1) << 4) | (after.stamina - before.stamina + 1);
      return undefined;
    });
    return end ? undefined : exits;
  }

  /** Back from the exit, again and again, until no position is found to need less. */
  private *findNeeds(exits: Int32Array): Job<void> {
    const { NEVER, MOVES_PER_PAUSE } = WinningRoutes;
    const needs = (this.needs = new Uint8Array(this.search.queue.size).fill(NEVER));
    for (let hasChanged = true; hasChanged;) {
      hasChanged = false;
      for (let at = needs.length * WAYS.length - 1; at >= 0; at--) {
        if (at % MOVES_PER_PAUSE === 0) yield;
        const [from, exit] = [Math.floor(at / WAYS.length), exits[at] ?? 0];
        const onward = exit > 0 ? (needs[(exit >> 4) - 1] as number) : NEVER;
        const need =
          exit < 0 ? 1 : onward === NEVER ? NEVER : Math.max(1, onward + 1 - (exit & 15));
        if (need >= (needs[from] as number)) continue;
        needs[from] = need;
        hasChanged = true;
      }
    }
  }
}
