import type { Result } from '../../Mode.ts';
import { clamp } from '../../numbers.ts';
import { type Grade, GRADES } from '../Grade.ts';
import { chanceOf } from './rating.ts';

/** A player's rating in Endless, worked out from their results. */
export class PlayerRating {
  /** Raise it whenever the same results would give another rating, since a long history's is noted on disk. */
  static readonly VERSION = 1;
  /** About the rating of a puzzle of each grade. */
  static readonly OF_GRADE = { 1: 750, 2: 1050, 3: 1250, 4: 1400, 5: 1550 } as const;
  /** A puzzle that is this far below a player is solved about two times in three. */
  private static readonly EASE = 105;
  /** How far a sure thing that goes the other way moves it: further at first, and less as it settles. */
  private static readonly STAKE = { first: 300, least: 30, halvedAfter: 4 };
  /** Results that say how they count start gently. The older ones keep the rating that they gave. */
  private static readonly GENTLE = { stake: 150, change: 100 };

  /** At the start, and after each puzzle that counted. */
  readonly history: readonly number[];

  /** `counted` has one result for each puzzle. */
  constructor(counted: readonly Result[]) {
    const { first, least, halvedAfter } = PlayerRating.STAKE;
    const history = [PlayerRating.OF_GRADE[PlayerRating.gradeAfter(counted)] + PlayerRating.EASE];
    for (const { rating, won, assisted, counts } of counted) {
      if (rating === undefined) continue;
      const now = history.at(-1) as number;
      const stake = Math.max(least, (first * halvedAfter) / (halvedAfter + history.length - 1));
      const surprise = Number(counts ? counts === 'up' : won && !assisted) - chanceOf(now, rating);
      history.push(
        counts ? now + PlayerRating.gently(stake, surprise) : Math.round(now + stake * surprise),
      );
    }
    this.history = history;
  }

  get value(): number {
    return this.history.at(-1) as number;
  }

  /** The rating of the puzzle to deal next. */
  get wanted(): number {
    return this.value - PlayerRating.EASE;
  }

  private static gently(stake: number, surprise: number): number {
    const { GENTLE } = PlayerRating;
    const size = Math.round(Math.min(stake, GENTLE.stake) * Math.abs(surprise));
    return (surprise < 0 ? -1 : 1) * clamp(size, 1, GENTLE.change);
  }

  /** Results of release 1.0 have no rating. There, two clean solves in a row went up a grade, and a miss went down. */
  private static gradeAfter(counted: readonly Result[]): Grade {
    let [grade, solves] = [1, 0];
    for (const { won, assisted } of counted.filter(({ rating }) => rating === undefined)) {
      solves = won && !assisted ? solves + 1 : 0;
      if (!won || solves === 2)
        [grade, solves] = [clamp(grade + (won ? 1 : -1), 1, GRADES.length), 0];
    }
    return grade as Grade;
  }
}
