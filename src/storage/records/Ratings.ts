import * as v from 'valibot';
import { EndlessRecord } from '../../model/puzzle/rating/EndlessRecord.ts';
import { PlayerRating } from '../../model/puzzle/rating/PlayerRating.ts';
import type { DataFolder } from '../files/DataFolder.ts';
import { JsonFormat } from '../files/JsonFormat.ts';
import { shortHash } from '../files/names.ts';
import type { Records } from './Records.ts';

/**
 * Each game's rating in Endless. A long history takes a moment to read, so its ratings are noted in a file,
 * which is believed only for as long as the results are the same.
 */
export class Ratings {
  private static readonly FILE = 'ratings.json';
  private static readonly NOTE_ABOVE_RESULTS = 1000;

  private readonly format = new JsonFormat('ratings', [
    v.object({ stamp: v.string(), ratings: v.record(v.string(), v.number()) }),
  ]);

  constructor(
    private readonly folder: DataFolder,
    private readonly records: Records,
    private readonly games: readonly string[],
  ) {}

  of(game: string): number {
    const noted = this.records.isAllRead ? undefined : this.noted?.[game];
    if (noted !== undefined) return noted;
    const isFirstRead = !this.records.isAllRead;
    const rating = this.workOut(game);
    if (isFirstRead) this.note();
    return rating;
  }

  /** It never reads the archive for this. */
  note(): void {
    const { records } = this;
    if (!records.isAllRead || records.all.length <= Ratings.NOTE_ABOVE_RESULTS || this.noted)
      return;
    const ratings = Object.fromEntries(this.games.map((game) => [game, this.workOut(game)]));
    this.folder.writeShared(Ratings.FILE, this.format, { stamp: this.stamp, ratings });
  }

  private get stamp(): string {
    return shortHash([PlayerRating.VERSION, this.records.stamp]);
  }

  private get noted(): Readonly<Partial<Record<string, number>>> | undefined {
    const file = this.folder.read(Ratings.FILE, this.format);
    return file?.stamp === this.stamp ? file.ratings : undefined;
  }

  private workOut(game: string): number {
    return EndlessRecord.of(this.records.historyOf(game)).rating.value;
  }
}
