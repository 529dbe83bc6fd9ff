import type { Reason } from '../../../model/puzzle/solve/Reason.ts';
import type { Par } from '../../../model/puzzle/solve/Solver.ts';
import { counted } from '../../../model/text.ts';
import type { GameWords } from '../GameWords.ts';
import type { PieceWords } from './PieceWords.ts';

/** What a board game says of its model's facts. One with no solver of its own needs only a title and its help. */
export class PuzzleWords implements GameWords {
  readonly help: GameWords['help'];

  constructor(
    readonly title: string,
    help: GameWords['help'],
    readonly pieces: PieceWords = { names: {} },
  ) {
    this.help = { grade: 'A graded puzzle, from 1 to 5', ...help };
  }

  /** What `arcade solve` prints for the solver's `report`. */
  report(report: object): string {
    const par = report as Par;
    return par.verdict === 'win'
      ? `Win in ${counted(par.moves, 'move')}.`
      : 'No sure win was found.';
  }

  /** A hint. It calls the cells (1) and (2) if the reason `isOrdered`. */
  reason(_reason: Reason): string {
    return 'Look at the marked cells.';
  }
}
