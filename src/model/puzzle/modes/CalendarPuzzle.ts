import type { Job } from '../../Job.ts';
import type { Category, Offer, Progress, Sequel } from '../../Mode.ts';
import { Day } from '../../records/Day.ts';
import type { Grade } from '../Grade.ts';
import type { PuzzleSetup } from '../PuzzleGame.ts';
import type { Challenge } from '../sharing/Challenge.ts';
import { CalendarRecord } from './CalendarRecord.ts';
import { type Aftermath, type Dealer, PuzzleMode } from './PuzzleMode.ts';

/** One puzzle for each local date, the same for everyone. Its seed is its date. */
export class CalendarPuzzle extends PuzzleMode {
  override readonly filedBy = 'grade';
  override readonly needsPar = true;

  /** Easy on Monday, and hard on Sunday. */
  static gradeOn({ weekday }: Day): Grade {
    return ([1, 2, 2, 3, 4, 4, 5] as const)[weekday] as Grade;
  }

  static deal(dealer: Dealer, day: Day): Job<PuzzleSetup> {
    return dealer.dealGraded(CalendarPuzzle.gradeOn(day), day.number, 'day');
  }

  override categoryOf(setup: PuzzleSetup): Category {
    return { ...super.categoryOf(setup), date: setup.seed };
  }

  override offers({ results, now }: Progress<PuzzleSetup>): Offer<PuzzleSetup>[] {
    if (!this.dealer.grades) return [];
    const [days, today] = [new CalendarRecord(results), Day.at(now)];
    return [
      {
        kind: 'today',
        category: { mode: this, date: today.number, grade: CalendarPuzzle.gradeOn(today) },
        streak: days.streak(now),
        isOnHome: true,
        isDone: days.stars(today) > 0,
        deal: () => CalendarPuzzle.deal(this.dealer, today),
      },
      { kind: 'calendar', page: 'calendar' },
    ];
  }

  override aftermath(
    { seed }: PuzzleSetup,
    { results, now }: Progress<PuzzleSetup>,
  ): Aftermath | undefined {
    const days = new CalendarRecord(results);
    const mark = days.mark(Day.ofNumber(seed));
    if (mark === 'tried') return undefined;
    return { kind: 'streak', days: days.streak(now), isKept: mark === 'kept' };
  }

  override next(_setup: PuzzleSetup, isWon: boolean): Sequel<PuzzleSetup> | undefined {
    return isWon ? { kind: 'back-to-calendar', page: 'calendar' } : undefined;
  }

  override *recognise({ board }: PuzzleSetup, { date }: Challenge): Job<PuzzleSetup | undefined> {
    if (!this.dealer.grades || date === undefined) return undefined;
    const setup = yield* CalendarPuzzle.deal(this.dealer, Day.ofNumber(date));
    return setup.board.join() === board.join() ? setup : undefined;
  }
}
