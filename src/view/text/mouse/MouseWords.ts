import type { MouseReport } from '../../../model/mouse/solve/MouseAdviser.ts';
import type { Reason } from '../../../model/puzzle/solve/Reason.ts';
import { counted } from '../english.ts';
import { pieceName } from '../puzzle/PieceWords.ts';
import { PuzzleWords } from '../puzzle/PuzzleWords.ts';
import { MOUSE_PIECES } from './mousePieces.ts';

/** What Catch the Mouse says of its model's facts. */
export class MouseWords extends PuzzleWords {
  readonly argument = 'the board size';

  protected override readonly worlds = {
    cheese: 'The pantry',
    eggs: 'The nest',
    burrows: 'The warren',
    mixed: 'Wild garden',
    temple: 'Serpent temple',
  };

  constructor() {
    super(
      'Catch the Mouse',
      {
        size: 'Cubes along each side, 4 to 20',
        difficulty: 'easy, normal (default) or hard',
      },
      MOUSE_PIECES,
    );
  }

  override report(report: MouseReport): string {
    if (report.verdict === 'win') {
      const { row, column } = report.first;
      return `Win in ${counted(report.clicks, 'click')}, against any mouse.\nFirst click: row ${row}, column ${column} (from the top left).`;
    }
    if (report.verdict === 'loss') return 'Loss: a perfect mouse escapes, whatever you click.';
    return report.gaveUp
      ? 'Unknown: this board is too large to search.'
      : 'Unknown: no forced win within six clicks, and no proof of a loss.';
  }

  override reason({ claim, cells, pieces: [letter = '.'] = [], times = 1 }: Reason): string {
    const piece = pieceName(this.pieces, letter);
    switch (claim) {
      case 'reply':
        return 'After your click (1), the mouse can dodge here (2) and spoil the quickest catch.';
      case 'steps':
        return (
          [
            'The mouse wants to run here. Block it, or get a snake ready to cut it off.',
            'The mouse can run to either of these cubes. Find one click that deals with both.',
          ][cells.length - 1] ??
          'The mouse can run to any of these cubes. Find one click that deals with them all.'
        );
      case 'wait':
        return `It is too soon to ${letter === 'E' ? 'hatch' : 'grow a snake on'} this ${piece}.`;
      default: {
        const what = letter === 'E' ? 'hatch this egg' : `get a snake onto this ${piece}`;
        const when = times === 1 ? 'with your next click' : `within ${times} clicks`;
        return `For the quickest catch, ${what} ${when}.`;
      }
    }
  }
}
