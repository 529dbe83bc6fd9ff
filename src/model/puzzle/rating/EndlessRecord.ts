import type { Result } from '../../Mode.ts';
import type { PuzzleSetup } from '../PuzzleGame.ts';
import { PlayerRating } from './PlayerRating.ts';

/** What a player's whole history of one game says about Endless. A puzzle counts once. */
export class EndlessRecord {
  static readonly COMES_BACK_AFTER_MS = 3 * 24 * 60 * 60 * 1000;
  private static readonly known = new WeakMap<readonly Result[], EndlessRecord>();

  readonly rating: PlayerRating;
  /** The latest miss of each board that has not been solved since on a later visit. */
  readonly missed: readonly Result[];
  /** By board. */
  private readonly counted = new Map<string | undefined, Result>();

  private constructor(history: readonly Result[]) {
    const missed = new Map<string | undefined, Result>();
    const ended = new Set<string | undefined>();
    for (const result of history) {
      const { board, puzzle, won, at, counts, mode } = result;
      const earlier = this.counted.get(board);
      // A result that does not say how it counts did so if it was its board's first.
      const doesCount = counts ? counts !== 'no' && !earlier : mode.isRated && !ended.has(board);
      ended.add(board);
      if (doesCount) this.counted.set(board, result);
      if (earlier && won && at - earlier.at >= EndlessRecord.COMES_BACK_AFTER_MS)
        missed.delete(board);
      else if (puzzle && (doesCount || missed.has(board))) missed.set(board, result);
    }
    this.missed = [...missed.values()];
    this.rating = new PlayerRating([...this.counted.values()]);
  }

  /** A screen asks at every repaint, so each history is gone through only once. */
  static of(history: readonly Result[]): EndlessRecord {
    const record = EndlessRecord.known.get(history) ?? new EndlessRecord(history);
    EndlessRecord.known.set(history, record);
    return record;
  }

  /** The result by which a board has counted, if it has. */
  resultOn(board: string | undefined): Result | undefined {
    return this.counted.get(board);
  }

  /** Whether this puzzle is one that was missed. */
  isBack({ board, seed }: PuzzleSetup): boolean {
    return this.missed.some(
      ({ puzzle }) => puzzle?.seed === seed && puzzle.board.join() === board.join(),
    );
  }
}
