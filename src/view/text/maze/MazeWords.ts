import type { MazeReport } from '../../../model/maze/solve/MazeAdviser.ts';
import type { Reason } from '../../../model/puzzle/solve/Reason.ts';
import { counted } from '../english.ts';
import { pieceName, type PieceWords } from '../puzzle/PieceWords.ts';
import { PuzzleWords } from '../puzzle/PuzzleWords.ts';
import { MAZE_PIECES } from './mazePieces.ts';

/** What MazeRunner says of its model's facts. */
export class MazeWords extends PuzzleWords {
  protected override readonly worlds = {
    ice: 'Frozen hall',
    cracks: 'Old ruins',
    crates: 'Storeroom',
    guard: 'Night watch',
    mixed: 'The deep keep',
    tower: 'Clock tower',
  };

  constructor(pieces: PieceWords = MAZE_PIECES) {
    super('MazeRunner', { difficulty: '0 to 10 (default 5): the number of traps' }, pieces);
  }

  override report(report: MazeReport): string {
    if (report.winnable === null) return 'Unknown: this maze is too large to search.';
    if (!report.winnable) return 'Not winnable: no route reaches the exit.';
    const { gold, moves, route } = report;
    return `Winnable: ${gold} gold in ${counted(moves, 'move')}.\nRoute (up, down, left, right): ${route}`;
  }

  override reason({ claim, pieces = [], times = 1 }: Reason): string {
    const [first = '', second] = pieces;
    const [one = '', other = ''] = pieces.map((letter) => pieceName(this.pieces, letter));
    switch (claim) {
      case 'never':
        if (first === 'G') return 'Leave this coin. Fetching it costs more than it brings.';
        return first === 'A'
          ? 'Leave this apple. It is not worth the walk.'
          : `Stay off this ${one}.`;
      case 'before':
        return second === 'G' || second === 'A'
          ? `Take this ${one} (1) before that ${other} (2).`
          : `Take this ${one} (1) before you step on that ${other} (2).`;
      case 'stays':
        return 'Do not push this crate.';
      case 'pushed':
        return `Get this crate (1) ${second === 'T' ? 'into that trap' : 'to that spot'} (2).`;
      case 'lured':
        return 'Lure the guard to this spot.';
      default:
        return this.visit(first, one, times);
    }
  }

  private visit(piece: string, noun: string, times: number): string {
    const often = ['', ' twice'][times - 1] ?? ` ${times} times`;
    if (piece === 'T') return `You will have to pay this trap${often}.`;
    if (piece === 'I') return `You need to stop on this patch of ice${often}.`;
    if (times === 1 && (piece === 'G' || piece === 'A')) return `You need this ${noun}.`;
    return `You need to come through here${often}.`;
  }
}
