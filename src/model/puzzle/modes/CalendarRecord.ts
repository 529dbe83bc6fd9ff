import { Day } from '../../records/Day.ts';
import type { Result } from '../../Mode.ts';

/** How a day's puzzle went. Only `kept` counts toward the streak: solved on its day, with no help. */
export type DayMark = 'kept' | 'solved' | 'tried';

/** Days in a row that were kept, as the result that kept each. */
type Run = readonly [Result, ...Result[]];

/** A player's results on one game's calendar puzzles, and the streaks that they make. */
export class CalendarRecord {
  private readonly runs: Run[] = [];
  private readonly byDay = new Map<number, Result[]>();

  constructor(results: readonly Result[]) {
    for (const result of results) {
      if (result.date === undefined) continue;
      this.byDay.set(result.date, [...(this.byDay.get(result.date) ?? []), result]);
    }
    for (const [, tries] of [...this.byDay].sort(([a], [b]) => a - b)) {
      const kept = tries.find((result) => this.keeps(result));
      const run = this.runs.at(-1) as Result[] | undefined;
      const last = run?.at(-1);
      if (kept && last && this.follows(last, this.dayOf(kept), new Date(kept.at))) run?.push(kept);
      else if (kept) this.runs.push([kept]);
    }
  }

  get bestStreak(): number {
    return Math.max(0, ...this.runs.map(({ length }) => length));
  }

  /** The run that can still be carried on. One that lies ahead counts only if the clock has been set back from it. */
  streak(now: Date, today = Day.at(now)): number {
    const latest = Math.max(...this.runs.flat().map(({ order }) => order));
    const isReached = (run: Run): boolean =>
      this.dayOf(run[0]).index <= today.index + 1 || run.some(({ order }) => order === latest);
    return (
      this.runs.find((run) => this.follows(run.at(-1) as Result, today, now) && isReached(run))
        ?.length ?? 0
    );
  }

  mark(day: Day): DayMark | undefined {
    const tries = this.byDay.get(day.number);
    if (tries?.some((result) => this.keeps(result))) return 'kept';
    return tries && (tries.some(({ won }) => won) ? 'solved' : 'tried');
  }

  stars(day: Day): number {
    return Math.max(0, ...(this.byDay.get(day.number) ?? []).map(({ stars = 0 }) => stars));
  }

  /** Whether it has been solved only with a hint. */
  isHelped(day: Day): boolean {
    return !this.byDay.get(day.number)?.some(({ won, assisted }) => won && !assisted);
  }

  /** A day is missed only if it has passed both on today's clock and on the clock of the last solve. */
  private follows(last: Result, day: Day, now: Date): boolean {
    const dayThere = Day.at(now, last.zone ?? 0);
    const next = this.dayOf(last).index + 1;
    return day.index <= next || (day.index === next + 1 && dayThere.index <= next);
  }

  private keeps({ won, assisted, onTime }: Result): boolean {
    return won && !assisted && onTime === true;
  }

  private dayOf({ date = 0 }: Result): Day {
    return Day.ofNumber(date);
  }
}
