import type { Job } from '../../Job.ts';
import { type Direction, WAYS } from '../cells.ts';
import { BROKEN, type Claim, followed, holdsAtEnd, KEPT } from './Claim.ts';
import { Move, type Position } from '../Move.ts';
import { MoveBound } from '../solve/MoveBound.ts';
import { PairTable } from '../solve/PairTable.ts';
import { PositionQueue } from '../solve/PositionQueue.ts';

/** Every route from a position that carries out enough gold. It holds them as the stamina that each position needs. */
export class WinningRoutes {
  private static readonly POSITIONS_PER_PAUSE = 256;
  private static readonly NEVER = 255;

  private readonly queue: PositionQueue;
  /** By place in the queue. */
  private needs = new Uint8Array();

  private constructor(
    private readonly start: Position,
    private readonly gold: number,
  ) {
    this.queue = new PositionQueue(start);
  }

  /** Undefined if there are more positions than that. */
  static *from(
    start: Position,
    gold: number,
    maxPositions = 200_000,
  ): Job<WinningRoutes | undefined> {
    const routes = new WinningRoutes(start, gold);
    const exits = yield* routes.explore(maxPositions);
    if (!exits) return undefined;
    yield* routes.findNeeds(exits);
    return routes;
  }

  /** Whether one of the routes passes through this position, which follows from the start. */
  includes(position: Position): boolean {
    if (position.ending) return position.ending === 'exit' && position.gold >= this.gold;
    return position.stamina >= (this.needs[this.queue.indexOf(position)] ?? Infinity);
  }

  /** The moves of a route of which the claim is true, or with `isTrue` false, of one that disproves it. */
  *find(claim: Claim, isTrue: boolean, state = claim.start): Job<Direction[] | undefined> {
    const { start } = this;
    if (start.ending)
      return this.includes(start) && holdsAtEnd(claim, state) === isTrue ? [] : undefined;
    const queue = new PositionQueue(start, state);
    for (let index = 0; index < queue.size; index++) {
      if (index % WinningRoutes.POSITIONS_PER_PAUSE === 0) yield;
      const before = queue.at(index);
      for (const way of WAYS) {
        const position = Move.make(before, way);
        if (typeof position === 'string' || !this.includes(position)) continue;
        const next = followed(claim, queue.tagAt(index), position);
        if (next === (isTrue ? BROKEN : KEPT)) continue;
        if (!position.ending) queue.add(position, index, way, next);
        else if (holdsAtEnd(claim, next) === isTrue) return [...queue.movesTo(index), way];
      }
    }
    return undefined;
  }

  /**
   * Gives a number for each move from each position: 0 if it leads nowhere, -1 if it wins, and otherwise where it
   * leads, counted from 1, with the stamina that it gains in the low four bits, counted from -1.
   */
  private *explore(maxPositions: number): Job<Int32Array | undefined> {
    const { queue, gold, start } = this;
    const bound = new MoveBound(start.map);
    let exits: Int32Array = new Int32Array(128);
    for (let index = 0; index < queue.size && !start.ending; index++) {
      if (queue.size > maxPositions) return undefined;
      if (index % WinningRoutes.POSITIONS_PER_PAUSE === 0) yield;
      const before = queue.at(index);
      let exit = index * WAYS.length - 1;
      exits = PairTable.withRoom(exits, exit + 1);
      for (const way of WAYS) {
        const position = Move.make(before, way);
        exit++;
        if (typeof position === 'string') continue;
        if (position.ending) exits[exit] = this.includes(position) ? -1 : 0;
        else if (
          (bound.peek(position, gold) ?? (yield* bound.settle(position, gold))) < MoveBound.NEVER
        )
          exits[exit] =
            ((queue.add(position, index, way) + 1) << 4) | (position.stamina - before.stamina + 1);
      }
    }
    return exits;
  }

  /** Back from the exit, again and again, until no position is found to need less. */
  private *findNeeds(exits: Int32Array): Job<void> {
    const { NEVER, POSITIONS_PER_PAUSE } = WinningRoutes;
    const needs = (this.needs = new Uint8Array(this.queue.size).fill(NEVER));
    for (let hasChanged = true; hasChanged;) {
      hasChanged = false;
      for (let at = needs.length * WAYS.length - 1; at >= 0; at--) {
        if (at % (256 * POSITIONS_PER_PAUSE) === 0) yield;
        const [from, exit] = [Math.floor(at / WAYS.length), exits[at] as number];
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
