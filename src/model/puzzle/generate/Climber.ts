import type { Job } from '../../Job.ts';
import type { Random } from '../../Random.ts';

/**
 * Looks for a board by making small changes to it, and keeping each that does no harm. Chance alone seldom
 * gives a board on which a new piece matters. A board is its letters, one for each cell.
 */
export abstract class Climber {
  constructor(
    protected readonly random: Random,
    /** It gives up after this many changes with no gain. */
    private readonly patience: number,
  ) {}

  /**
   * Gives nothing if it gets stuck. `faultOf` says how far a board is from what is wanted, or 0 if it will do. It
   * may stop counting once it is past `limit`.
   */
  *climb(faultOf: (cells: string, limit: number) => Job<number>): Job<string | undefined> {
    let cells = this.scatter();
    let fault = yield* faultOf(cells, Infinity);
    for (let idle = 0; fault > 0 && idle < this.patience; idle++) {
      yield;
      const next = this.change(cells);
      const nextFault = next === cells ? Infinity : yield* faultOf(next, fault);
      if (nextFault < fault) idle = 0;
      if (nextFault <= fault) [cells, fault] = [next, nextFault];
    }
    return fault === 0 ? cells : undefined;
  }

  protected static swapped(cells: string, one: number, other: number): string {
    return Climber.put(Climber.put(cells, one, cells.charAt(other)), other, cells.charAt(one));
  }

  protected static put(cells: string, at: number, letter: string): string {
    return cells.slice(0, at) + letter + cells.slice(at + 1);
  }

  protected abstract scatter(): string;
  protected abstract change(cells: string): string;
}
