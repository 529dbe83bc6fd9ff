import type { Result } from '../Mode.ts';
import { PlayerRating } from './PlayerRating.ts';

type Endings = [Result, ...Result[]];

/** What a player's whole history of one game says about Endless. Only a board's first ending counts, in whatever mode that was. */
export class EndlessRecord {
  static readonly COMES_BACK_AFTER_MS = 3 * 24 * 60 * 60 * 1000;
  private static readonly known = new WeakMap<readonly Result[], EndlessRecord>();

  readonly rating: PlayerRating;
  /** The latest miss of each board that has not been solved since on a later visit. */
  readonly missed: readonly Result[];
  private readonly byBoard = new Map<string | undefined, Endings>();

  private constructor(history: readonly Result[]) {
    for (const result of history)
      if (!this.byBoard.get(result.board)?.push(result)) this.byBoard.set(result.board, [result]);
    const boards = [...this.byBoard.values()];
    this.rating = new PlayerRating(
      boards.map((endings) => endings[0]).filter(({ mode }) => mode.name === 'endless'),
    );
    this.missed = boards
      .filter((endings) => endings[0].puzzle && !this.isSettled(endings))
      .map((endings) => endings.findLast(({ puzzle }) => puzzle) as Result);
  }

  /** A screen asks at every repaint, so each history is gone through only once. */
  static of(history: readonly Result[]): EndlessRecord {
    const record = EndlessRecord.known.get(history) ?? new EndlessRecord(history);
    EndlessRecord.known.set(history, record);
    return record;
  }

  isFirstEnding(result: Result): boolean {
    return this.byBoard.get(result.board)?.[0] === result;
  }

  private isSettled(endings: Endings): boolean {
    return endings.some(
      ({ won, at }) => won && at - endings[0].at >= EndlessRecord.COMES_BACK_AFTER_MS,
    );
  }
}
