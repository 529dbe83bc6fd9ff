import type { Job } from '../../Job.ts';
import { type Direction, WAYS } from '../cells.ts';
import { Move, type Position } from '../Move.ts';
import type { MoveBound } from './MoveBound.ts';
import { PositionQueue } from './PositionQueue.ts';

interface SearchOptions {
  /** A small number that goes along with the start. `keep` gives one to each later position. */
  readonly tag?: number;
  /** With this, each position that is met comes with the fewest moves in which it might carry out the gold. */
  readonly aim?: { readonly bound: MoveBound; readonly gold: number };
  /** Asked before the moves from each position are made. */
  readonly givesUp?: (queue: PositionQueue) => boolean;
}

/**
 * The breadth-first search that the solver and the hints share. It makes every move by the game's own rules, and
 * its user says of each whether to go on from there. The getters describe the move that is being met.
 */
export class Search {
  private static readonly POSITIONS_PER_PAUSE = 256;

  readonly queue: PositionQueue;
  private index = 0;
  private way: Direction = 'U';
  #before: Position;
  #moves = 0;

  constructor(
    start: Position,
    private readonly options: SearchOptions = {},
  ) {
    this.queue = new PositionQueue(start, options.tag);
    this.#before = start;
  }

  get before(): Position {
    return this.#before;
  }

  /** That of the position before it. */
  get tag(): number {
    return this.queue.tagAt(this.index);
  }

  /** From the start, with this one. */
  get moves(): number {
    return this.#moves;
  }

  get route(): Direction[] {
    return [...this.queue.movesTo(this.index), this.way];
  }

  /** Each position in the queue has four numbers in a row, one for each way. */
  get moveNumber(): number {
    return this.index * WAYS.length + WAYS.indexOf(this.way);
  }

  /** Has the search go on from where the move led, unless it has been there. Gives its place in the queue. */
  keep(after: Position, tag = 0): number {
    return this.queue.add(after, this.index, this.way, tag);
  }

  /** Ends with the first answer that `meet` gives, or with none when there are no more moves to make. */
  *run<Answer>(
    meet: (after: Position, least: number) => Answer | undefined,
  ): Job<Answer | 'too-large' | undefined> {
    const { queue } = this;
    const { aim, givesUp } = this.options;
    for (let waveEnd = 0; this.index < queue.size; this.index++) {
      if (this.index === waveEnd) [this.#moves, waveEnd] = [this.#moves + 1, queue.size];
      if (givesUp?.(queue)) return 'too-large';
      if (this.index % Search.POSITIONS_PER_PAUSE === 0) yield;
      this.#before = queue.at(this.index);
      for (const way of WAYS) {
        const after = Move.make(this.#before, way);
        if (typeof after === 'string') continue;
        this.way = way;
        const least =
          aim && !after.ending
            ? (aim.bound.peek(after, aim.gold) ?? (yield* aim.bound.settle(after, aim.gold)))
            : 0;
        const answer = meet(after, least);
        if (answer !== undefined) return answer;
      }
    }
    return undefined;
  }
}
