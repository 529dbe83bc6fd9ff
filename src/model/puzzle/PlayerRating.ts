import type { Result } from '../Mode.ts';
import { clamp } from '../numbers.ts';
import { type Grade, GRADES } from './Grade.ts';
import { chanceOf } from './rating.ts';

/** A player's rating in Endless, worked out from their results. */
export class PlayerRating {
  /** Raise it whenever the same results would give another rating, since a long history's is noted on disk. */
  static readonly VERSION = 1;
  /** About the rating of a puzzle of each grade. */
  static readonly OF_GRADE = { 1: 750, 2: 1050, 3: 1250, 4: 1400, 5: 1550 } as const;
  /** A puzzle that is this far below a player is solved about two times in three. */
  private static readonly EASE = 105;
  /** The most that one puzzle can move it: a lot at first, and less as it settles. */
  private static readonly STAKE = { first: 300, least: 30, halvedAfter: 4 };

  /** At the start, and after each puzzle that counted. */
  readonly history: readonly number[];

  /** `firsts` are the first endings of Endless's boards. A solve with help counts as a miss. */
  constructor(firsts: readonly Result[]) {
    const { first, least, halvedAfter } = PlayerRating.STAKE;
    const history = [PlayerRating.OF_GRADE[PlayerRating.gradeAfter(firsts)] + PlayerRating.EASE];
    for (const { rating, won, assisted } of firsts) {
      if (rating === undefined) continue;
      const now = history.at(-1) as number;
      const stake = Math.max(least, (first * halvedAfter) / (halvedAfter + history.length - 1));
      history.push(Math.round(now + stake * (Number(won && !assisted) - chanceOf(now, rating))));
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

  /** Results of release 1.0 have no rating. There, two clean solves in a row went up a grade, and a miss went down. */
  private static gradeAfter(firsts: readonly Result[]): Grade {
    let [grade, solves] = [1, 0];
    for (const { won, assisted } of firsts.filter(({ rating }) => rating === undefined)) {
      solves = won && !assisted ? solves + 1 : 0;
      if (!won || solves === 2)
        [grade, solves] = [clamp(grade + (won ? 1 : -1), 1, GRADES.length), 0];
    }
    return grade as Grade;
  }
}
