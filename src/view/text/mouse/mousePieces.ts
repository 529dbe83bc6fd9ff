import type { Misplacement } from '../../../model/mouse/Board.ts';
import type { PieceWords } from '../puzzle/PieceWords.ts';

export const MOUSE_PIECES = {
  names: { M: 'mouse', S: 'snake', C: 'cheese', E: 'egg', B: 'burrow', R: 'rock', '.': 'cube' },
  misplaced: {
    escaped: 'cannot start on the edge',
    'on-edge': 'cannot be on the edge',
    'by-snake': 'cannot start next to a snake',
    unpaired: 'needs a second one to lead to',
  },
} satisfies PieceWords<Misplacement>;
