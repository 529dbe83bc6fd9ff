import type { Job } from '../../Job.ts';
import type { Grade } from '../../puzzle/Grade.ts';
import type { Board } from '../Board.ts';
import { LadderPlayer } from './LadderPlayer.ts';
import { MouseSolver } from '../solve/MouseSolver.ts';
import { ParTable } from './ParTable.ts';

/**
 * Grades a board by the weakest player that catches the hard mouse on it:
 *
 * 1. The rule of thumb, "leave the mouse the fewest safe steps", always does.
 * 2. The rule does with some luck, or always once it also sees a catch three clicks away.
 * 3. The rule always does once it also sees a catch four clicks away.
 * 4. It takes a plan of five or six clicks, and several first clicks begin one.
 * 5. It takes such a plan, and only one first click begins one.
 */
export class MouseGrader {
  /** Leaving no safe step is a catch two clicks away, so the bare rule sees that far. */
  static readonly RULE_SIGHT = 2;
  /** Below this chance, a win by the rule is a fluke and says nothing about the board. */
  private static readonly FLUKE = 0.1;

  /** Undefined if the board has no proved win. A caller may pass the pars it has worked out. */
  *grade(board: Board, table = new ParTable()): Job<Grade | undefined> {
    if ((yield* table.parOf(board)) === undefined) return undefined;
    const rule = yield* new LadderPlayer(MouseGrader.RULE_SIGHT, table).odds(board);
    if (rule.worst === 1) return 1;
    if (rule.best >= MouseGrader.FLUKE) return 2;
    if ((yield* new LadderPlayer(3, table).odds(board)).worst === 1) return 2;
    if ((yield* new LadderPlayer(4, table).odds(board)).worst === 1) return 3;
    const openings = yield* new MouseSolver(board).winningClicks(MouseSolver.MAX_CLICKS, 2);
    return openings.length > 1 ? 4 : 5;
  }
}
