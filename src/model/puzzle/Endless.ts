import { clamp } from '../numbers.ts';
import type { Result } from '../Result.ts';
import { GRADES, type Grade } from './Grade.ts';

/** Where a player stands in Endless: a grade up after two clean solves in a row, and down after a miss. */
export class Endless {
  static readonly SOLVES_TO_RISE = 2;

  readonly grade: Grade;
  /** Clean solves in a row at this grade. */
  readonly solves: number;

  /** Only a board's first ending counts. A solve with help is neither clean nor a miss. */
  constructor(results: readonly Result[]) {
    const seen = new Set<string | undefined>();
    let [grade, solves] = [1, 0];
    for (const { deal, board, won, assisted } of results) {
      if (deal !== 'endless' || seen.has(board)) continue;
      seen.add(board);
      solves = won && !assisted ? solves + 1 : 0;
      if (!won || solves === Endless.SOLVES_TO_RISE)
        [grade, solves] = [clamp(grade + (won ? 1 : -1), 1, GRADES.length), 0];
    }
    this.grade = grade as Grade;
    this.solves = solves;
  }
}
