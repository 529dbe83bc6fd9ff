import type { Result } from '../Mode.ts';
import { PlayerRating } from './PlayerRating.ts';

/** What a player's whole history of one game says about Endless. Only a board's first ending counts, in whatever mode that was. */
export class EndlessRecord {
  static readonly COMES_BACK_AFTER_MS = 3 * 24 * 60 * 60 * 1000;
  private static readonly known = new WeakMap<readonly Result[], EndlessRecord>();

  readonly rating: PlayerRating;
  /** The latest miss of each board that has not been solved since on a later visit. */
  readonly missed: readonly Result[];
  private readonly firsts = new Map<string | undefined, Result>();

  private constructor(history: readonly Result[]) {
    const missed = new Map<string | undefined, Result>();
    for (const result of history) {
      const { board, puzzle, won, at } = result;
      const first = this.firsts.get(board);
      if (!first) this.firsts.set(board, result);
      if (first && won && at - first.at >= EndlessRecord.COMES_BACK_AFTER_MS) missed.delete(board);
      else if (puzzle && (!first || missed.has(board))) missed.set(board, result);
    }
    this.missed = [...missed.values()];
    this.rating = new PlayerRating(
      [...this.firsts.values()].filter(({ mode }) => mode.name === 'endless'),
    );
  }

  /** A screen asks at every repaint, so each history is gone through only once. */
  static of(history: readonly Result[]): EndlessRecord {
    const record = EndlessRecord.known.get(history) ?? new EndlessRecord(history);
    EndlessRecord.known.set(history, record);
    return record;
  }

  isFirstEnding(result: Result): boolean {
    return this.firsts.get(result.board) === result;
  }
}
