import { LEVELS } from './Game.ts';
import { DayRecord } from './puzzle/DayRecord.ts';
import { Endless } from './puzzle/Endless.ts';
import type { Result } from './Result.ts';
import { CATEGORY_DEALS, type Category } from './Rules.ts';

/** One row of the records. Assisted games count in the last two figures only. */
export interface Tally extends Category {
  readonly played: number;
  readonly won: number;
  readonly best: number | undefined;
  readonly streak: number;
  readonly assistedPlayed: number;
  readonly assistedWon: number;
}

/** Works the records out from the results of one game, which are in the order of play. */
export class RecordBook {
  constructor(readonly results: readonly Result[]) {}

  get isEmpty(): boolean {
    return this.results.length === 0;
  }

  get latest(): Result | undefined {
    return this.results.at(-1);
  }

  get days(): DayRecord {
    return new DayRecord(this.results);
  }

  get endless(): Endless {
    return new Endless(this.results);
  }

  /** Easiest first, with the plain deals after the fair ones. */
  get tallies(): Tally[] {
    const rows = new Map<string, [Result, ...Result[]]>();
    for (const result of this.results.filter(({ deal }) => deal !== 'level')) {
      const key = `${result.deal} ${result.difficulty}`;
      if (!rows.get(key)?.push(result)) rows.set(key, [result]);
    }
    return Array.from(rows.values(), (row) => this.tally(row)).sort(
      (a, b) => this.rank(a) - this.rank(b),
    );
  }

  /** The best unassisted win. A plain deal or a file may be trivial, so any fair win comes first. */
  get best(): Result | undefined {
    return (
      this.bestOf(this.results.filter(({ deal }) => deal === 'fair')) ?? this.bestOf(this.results)
    );
  }

  /** A board counts once, by its first ending. A later try can still set a best. */
  private tally(all: readonly [Result, ...Result[]]): Tally {
    const boards = (results: readonly Result[]): number =>
      new Set(results.map(({ board, id }) => board ?? id)).size;
    const unaided = all.filter(({ assisted }) => !assisted);
    const seen = new Set<string>();
    const firsts = unaided.filter(({ id, board = id }) => !seen.has(board) && seen.add(board));
    return {
      deal: all[0].deal,
      difficulty: all[0].difficulty,
      played: firsts.length,
      won: firsts.filter(({ won }) => won).length,
      best: this.bestOf(all)?.merit,
      streak: firsts.length - 1 - firsts.findLastIndex(({ won }) => !won),
      assistedPlayed: boards(all.filter(({ assisted }) => assisted)),
      assistedWon: boards(all.filter(({ assisted, won }) => assisted && won)),
    };
  }

  private rank({ deal, difficulty }: Category): number {
    const level =
      typeof difficulty === 'number' ? difficulty : LEVELS.findIndex((name) => name === difficulty);
    return 1000 * CATEGORY_DEALS.indexOf(deal) + level;
  }

  private bestOf(results: readonly Result[]): Result | undefined {
    const wins = results.filter(({ won, assisted }) => won && !assisted);
    return wins.reduce((best, win) => (best && best.merit > win.merit ? best : win), wins[0]);
  }
}
