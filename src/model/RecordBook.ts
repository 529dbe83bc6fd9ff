import { LEVELS, type GameName } from './Game.ts';
import { dailySeed } from './puzzle/Puzzle.ts';

/** One finished game. */
export interface Result {
  readonly game: GameName;
  readonly category: string;
  readonly won: boolean;
  readonly merit: number;
  readonly assisted: boolean;
  /** The date of a daily board, as its seed. */
  readonly daily?: number | undefined;
  /** Milliseconds since 1970. */
  readonly at: number;
}

/** Assisted games count in the last two figures only. */
export interface Tally {
  readonly played: number;
  readonly won: number;
  readonly best: number | undefined;
  readonly streak: number;
  readonly dailyStreak: number;
  readonly assistedPlayed: number;
  readonly assistedWon: number;
}

/** The rank at which the categories without a fairness check begin. */
const UNFAIR = 100;
const DAY_MS = 24 * 60 * 60 * 1000;

/** Works the records out from the results of one game. */
export class RecordBook {
  private readonly results: readonly Result[];

  constructor(
    results: readonly Result[],
    private readonly today: Date,
  ) {
    this.results = results.toSorted((a, b) => a.at - b.at);
  }

  /** Easiest first, with the plain deals after the fair ones. */
  get categories(): string[] {
    const categories = new Set(this.results.map(({ category }) => category));
    return [...categories].sort((a, b) => RecordBook.rank(a) - RecordBook.rank(b));
  }

  /** The best unassisted win. A plain deal or a file may be trivial, so any fair win comes first. */
  get best(): Result | undefined {
    const fair = this.results.filter(({ category }) => RecordBook.rank(category) < UNFAIR);
    return RecordBook.bestOf(fair) ?? RecordBook.bestOf(this.results);
  }

  tally(category: string): Tally {
    const all = this.results.filter((result) => result.category === category);
    const unaided = all.filter(({ assisted }) => !assisted);
    const wins = unaided.filter(({ won }) => won);
    return {
      played: unaided.length,
      won: wins.length,
      best: RecordBook.bestOf(wins)?.merit,
      streak: unaided.length - 1 - unaided.findLastIndex(({ won }) => !won),
      dailyStreak: this.daysInARow(new Set(wins.map(({ daily }) => daily))),
      assistedPlayed: all.length - unaided.length,
      assistedWon: all.filter(({ won }) => won).length - wins.length,
    };
  }

  private static rank(category: string): number {
    const [difficulty = '', plain] = category.split(',');
    const level = LEVELS.findIndex((name) => name === difficulty);
    if (level < 0 && !/^\d+$/.test(difficulty)) return 2 * UNFAIR;
    return (level < 0 ? Number(difficulty) : level) + (plain ? UNFAIR : 0);
  }

  private static bestOf(results: readonly Result[]): Result | undefined {
    return results
      .filter(({ won, assisted }) => won && !assisted)
      .sort((a, b) => a.merit - b.merit)
      .at(-1);
  }

  /** A streak that reached yesterday still stands: today's board may yet be won. */
  private daysInARow(dates: ReadonlySet<number | undefined>): number {
    const isWon = (daysAgo: number): boolean =>
      dates.has(dailySeed(new Date(this.today.getTime() - daysAgo * DAY_MS)));
    const start = isWon(0) ? 0 : 1;
    let days = 0;
    while (isWon(start + days)) days++;
    return days;
  }
}
