import { Day } from '../../records/Day.ts';
import type { Job } from '../../Job.ts';
import type { Category, Offer, Progress, Sequel } from '../../Mode.ts';
import { counted } from '../../text.ts';
import type { Challenge } from '../sharing/Challenge.ts';
import { CalendarRecord } from './CalendarRecord.ts';
import { type Grade, meaningOf } from '../Grade.ts';
import type { PuzzleSetup } from '../PuzzleGame.ts';
import { type Dealer, PuzzleMode } from './PuzzleMode.ts';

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

  title({ date = 0, grade = 1 }: Category): string {
    return `${Day.ofNumber(date).inWords}, grade ${grade}`;
  }

  override categoryOf(setup: PuzzleSetup): Category {
    return { ...super.categoryOf(setup), date: setup.seed };
  }

  override heading({ seed, grade = 1 }: PuzzleSetup): [string, string] {
    return [Day.ofNumber(seed).inWords, meaningOf(grade)];
  }

  override offers({ results, now }: Progress<PuzzleSetup>): Offer<PuzzleSetup>[] {
    if (!this.dealer.grades) return [];
    const [days, today] = [new CalendarRecord(results), Day.at(now)];
    const [streak, isDone] = [days.streak(now), days.stars(today) > 0];
    const state = isDone ? 'Done' : `Grade ${CalendarPuzzle.gradeOn(today)} of 5`;
    return [
      {
        icon: streak > 0 ? 'flame' : 'sun',
        label: "Today's puzzle",
        detail:
          streak > 0
            ? `${state}, ${counted(streak, 'day')} in a row`
            : `${today.weekdayName}: ${state.toLowerCase()}`,
        isOnHome: true,
        isDone,
        deal: () => CalendarPuzzle.deal(this.dealer, today),
      },
      { icon: 'calendar', label: 'Calendar', detail: 'A puzzle for every day', page: 'calendar' },
    ];
  }

  override aftermath(
    { seed }: PuzzleSetup,
    { results, now }: Progress<PuzzleSetup>,
  ): string | undefined {
    const days = new CalendarRecord(results);
    const mark = days.mark(Day.ofNumber(seed));
    if (mark === 'tried') return undefined;
    const streak = `Your streak is ${counted(days.streak(now), 'day')}.`;
    return mark === 'kept'
      ? streak
      : `${streak} A day counts if it is solved on time without a hint.`;
  }

  override next(_setup: PuzzleSetup, isWon: boolean): Sequel<PuzzleSetup> | undefined {
    return isWon ? { label: 'calendar', page: 'calendar' } : undefined;
  }

  override *recognise({ board }: PuzzleSetup, { date }: Challenge): Job<PuzzleSetup | undefined> {
    if (!this.dealer.grades || date === undefined) return undefined;
    const setup = yield* CalendarPuzzle.deal(this.dealer, Day.ofNumber(date));
    return setup.board.join() === board.join() ? setup : undefined;
  }
}
