import type { Category, Mode, Result } from '../Mode.ts';
import { GRADES } from '../puzzle/Grade.ts';
import { CalendarRecord } from '../puzzle/modes/CalendarRecord.ts';
import { HeadToHead } from './HeadToHead.ts';
import { Tally } from './Tally.ts';

/** Works the records out from the results of one game, which are in the order of play. */
export class RecordBook {
  static readonly RECENT = 20;

  constructor(readonly results: readonly Result[]) {}

  /** The few results, of any games, that progress depends on, in the order of play. The rest can be archived. */
  static milestones(results: readonly Result[]): Set<Result> {
    const kept = new Set(new HeadToHead(results, results.at(-1)?.at ?? 0).results);
    const counts = new Map<string, number>();
    const latest = new Map<Mode, Result>();
    const keepFirst = (result: Result, key: string, most: number): void => {
      const count = counts.get(key) ?? 0;
      if (count >= most) return;
      counts.set(key, count + 1);
      kept.add(result);
    };
    for (const result of results) {
      const { game, mode, date, won, assisted, onTime, stars } = result;
      const own =
        date === undefined
          ? mode.milestoneKey?.(result)
          : [date, won, assisted, onTime, stars].join();
      if (own !== undefined) keepFirst(result, `${game} ${mode.name} ${own}`, mode.milestonesAKey);
      if (won) keepFirst(result, game, 1);
      latest.set(mode, result);
    }
    return new Set(results.filter((one) => kept.has(one) || latest.get(one.mode) === one));
  }

  get latest(): Result | undefined {
    return this.results.at(-1);
  }

  /** The last few of one player's own games. */
  get recent(): Result[] {
    return this.solo.slice(-RecordBook.RECENT);
  }

  get days(): CalendarRecord {
    return new CalendarRecord(this.results);
  }

  /** Every game that is one player's to win or lose. */
  get overall(): Tally {
    return new Tally(this.solo);
  }

  /** For each grade from 1 up, its puzzles however they were dealt. */
  get byGrade(): Tally[] {
    return GRADES.map((grade) => new Tally(this.results.filter((one) => one.grade === grade)));
  }

  /** Each kind of free play as one of its results, the most played first. */
  get freePlay(): (readonly [Category, Tally])[] {
    const rows = new Map<string, Result[]>();
    for (const result of this.results.filter(({ mode }) => mode.isFreePlay)) {
      const { name, filedBy } = result.mode;
      const key = [name, filedBy && result[filedBy]].join();
      if (!rows.get(key)?.push(result)) rows.set(key, [result]);
    }
    return [...rows.values()]
      .sort((a, b) => b.length - a.length)
      .map((row) => [row[0] as Result, new Tally(row)]);
  }

  private get solo(): Result[] {
    return this.results.filter(({ mode }) => mode.isSolo);
  }
}
