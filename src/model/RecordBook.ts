import { HeadToHead } from './HeadToHead.ts';
import { DIFFICULTIES } from './Game.ts';
import { DayRecord } from './puzzle/DayRecord.ts';
import { Endless } from './puzzle/Endless.ts';
import { GRADES } from './puzzle/Grade.ts';
import type { Result } from './Result.ts';
import { CATEGORY_DEALS, type Category } from './Rules.ts';
import { Tally } from './Tally.ts';

/** Works the records out from the results of one game, which are in the order of play. */
export class RecordBook {
  constructor(readonly results: readonly Result[]) {}

  /**
   * The few results, of any games, that decide progress: the days, Endless, the campaign, the tour,
   * the latest evening and the latest game. Any other result is free play, or repeats one of these.
   */
  static milestones(results: readonly Result[]): Set<Result> {
    const kept = new Map<string, Result>();
    for (const result of results) {
      const { id, game, deal, difficulty, daily, won, assisted, onTime, stars, merit } = result;
      const key = [game, deal, difficulty, daily, won, assisted, onTime, stars].join();
      if (deal === 'endless') kept.set(id, result);
      else if (deal === 'tour') kept.set(`${key} ${merit}`, result);
      else if ((deal === 'level' || daily !== undefined) && !kept.has(key)) kept.set(key, result);
      kept.set(`latest ${game}`, result);
    }
    return new Set([...kept.values(), ...new HeadToHead(results, results.at(-1)?.at ?? 0).results]);
  }

  get latest(): Result | undefined {
    return this.results.at(-1);
  }

  /** The last twenty of one player's own games. */
  get recent(): Result[] {
    return this.solo.slice(-20);
  }

  get days(): DayRecord {
    return new DayRecord(this.results);
  }

  get endless(): Endless {
    return new Endless(this.results);
  }

  /** Every game that is one player's to win or lose. */
  get overall(): Tally {
    return new Tally(this.solo);
  }

  /** For each grade from 1 up, its puzzles however they were dealt. */
  get byGrade(): Tally[] {
    const graded = this.results.filter(({ deal }) => ['graded', 'endless', 'day'].includes(deal));
    return GRADES.map(
      (grade) => new Tally(graded.filter(({ difficulty }) => difficulty === grade)),
    );
  }

  /** The games of free play: easiest first, with the plain deals after the fair ones. */
  get byCategory(): (readonly [Category, Tally])[] {
    const rows = new Map<string, [Result, ...Result[]]>();
    for (const result of this.results) {
      const key = `${result.deal} ${result.difficulty}`;
      if (['fair', 'plain', 'file'].includes(result.deal) && !rows.get(key)?.push(result))
        rows.set(key, [result]);
    }
    return [...rows.values()]
      .sort(([a], [b]) => this.rank(a) - this.rank(b))
      .map((row) => [row[0], new Tally(row)]);
  }

  private get solo(): Result[] {
    return this.results.filter(({ deal }) => deal !== 'versus' && deal !== 'online');
  }

  private rank({ deal, difficulty }: Category): number {
    const level =
      typeof difficulty === 'number'
        ? difficulty
        : DIFFICULTIES.findIndex((name) => name === difficulty);
    return 1000 * CATEGORY_DEALS.indexOf(deal) + level;
  }
}
