import type { Job } from '../../Job.ts';
import type { Cell } from '../cells.ts';
import { Distances } from './Distances.ts';
import type { MazeMap } from '../MazeMap.ts';
import { Move, type Position } from '../Move.ts';
import { PairTable } from './PairTable.ts';
import { Assumptions } from './Assumptions.ts';

/**
 * The fewest moves in which a position might carry out so much gold. It solves an easier maze exactly: one with no
 * actors, no traps and no pits to come, where all that opens is open and a slide stops wherever it likes. If it
 * `holds`, no real route is ever shorter.
 *
 * What it works out holds for every position of one board, so the searches of one game share it.
 */
export class MoveBound {
  static readonly NEVER = 255;
  private static readonly STEPS_PER_PAUSE = 2000;
  /** Past this many answers it starts afresh, which costs time and changes no result. */
  private static readonly MAX_KNOWN = 600_000;

  /** Whether the pieces on the board allow it. If not, it must not be asked. */
  readonly holds: boolean;
  /** Coins first, and then meals. A set of them is one bit for each. */
  private readonly prizes: readonly Cell[];
  /** The stamina that each prize gives. */
  private readonly gifts: readonly number[];
  private readonly coins: number;
  private readonly exit: Cell;
  private readonly distances: Distances;
  /** One more than each answer of `tour`, or 0 until it is worked out. */
  private readonly tours = new Uint16Array(128 * 32 * 8);
  private known = new PairTable();
  private answers: Int32Array = new Int32Array(128);
  private stepsLeft = MoveBound.STEPS_PER_PAUSE;

  constructor(readonly board: MazeMap) {
    const { hold, coins, meals } = new Assumptions(Move.startOn(board));
    this.holds = hold;
    this.coins = coins.length;
    this.prizes = [...coins, ...meals.map(({ cell }) => cell)];
    this.gifts = [...coins.map(() => 0), ...meals.map(({ stamina }) => stamina)];
    this.exit = board.cellsOf('exit')[0] as Cell;
    this.distances = new Distances(board, true, [this.exit]);
  }

  /** Undefined if it needs a pause first. Then `settle` gives the answer. */
  peek({ map, runner, stamina, gold }: Position, wanted: number): number | undefined {
    const { prizes, board } = this;
    let left = 0;
    for (let prize = 0; prize < prizes.length; prize++) {
      const cell = prizes[prize] as Cell;
      if (map.letters.charCodeAt(cell) === board.letters.charCodeAt(cell)) left |= 1 << prize;
    }
    return this.fewest(runner, left, Math.max(0, wanted - gold), stamina);
  }

  *settle(position: Position, wanted: number): Job<number> {
    if (this.known.size > MoveBound.MAX_KNOWN) this.known = new PairTable();
    for (;;) {
      const moves = this.peek(position, wanted);
      if (moves !== undefined) return moves;
      yield;
      this.stepsLeft = MoveBound.STEPS_PER_PAUSE;
    }
  }

  /** Tries each order of the prizes. When it runs out of steps, what it has finished is kept for the next try. */
  private fewest(from: Cell, left: number, needed: number, stamina: number): number | undefined {
    const { prizes, gifts, coins } = this;
    const least = this.tour(from, left, needed);
    if (least <= stamina) return least;
    let reach = stamina;
    for (let prize = coins; prize < prizes.length; prize++)
      if (left & (1 << prize)) reach += gifts[prize] as number;
    if (least > reach) return MoveBound.NEVER;

    const key = (((stamina << 3) | needed) << 7) | from;
    const index = this.known.indexOf(left, key);
    if (index >= 0) return this.answers[index];
    if (--this.stepsLeft < 0) return undefined;

    let best = MoveBound.NEVER;
    for (let prize = needed > 0 ? 0 : coins; prize < prizes.length && best > least; prize++) {
      if (!(left & (1 << prize))) continue;
      const cell = prizes[prize] as Cell;
      const moves = this.distances.between(from, cell);
      const isCoin = prize < coins;
      const rest = stamina - moves + (gifts[prize] as number);
      const others = left & ~(1 << prize);
      const more = isCoin ? needed - 1 : needed;
      if (moves > stamina || rest === 0 || moves + this.tour(cell, others, more) >= best) continue;
      const onward = this.fewest(cell, others, more, rest);
      if (onward === undefined) return undefined;
      best = Math.min(best, moves + onward);
    }
    this.answers = PairTable.withRoom(this.answers, this.known.size);
    this.answers[this.known.add(left, key)] = best;
    return best;
  }

  /** The fewest moves through any `needed` of the coins that are left to the exit, stamina aside. */
  private tour(from: Cell, left: number, needed: number): number {
    const coins = left & ((1 << this.coins) - 1);
    const key = (((coins << 3) | needed) << 7) | from;
    const known = this.tours[key] as number;
    if (known > 0) return known - 1;
    let best = needed === 0 ? this.distances.between(from, this.exit) : MoveBound.NEVER;
    for (let coin = 0; needed > 0 && coin < this.coins; coin++) {
      if (!(coins & (1 << coin))) continue;
      const cell = this.prizes[coin] as Cell;
      const onward = this.tour(cell, coins & ~(1 << coin), needed - 1);
      best = Math.min(best, this.distances.between(from, cell) + onward);
    }
    this.tours[key] = best + 1;
    return best;
  }
}
