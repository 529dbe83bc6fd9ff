import type { PieceWords } from '../puzzle/PieceWords.ts';

export const MOUSE_PIECES = {
  names: { M: 'mouse', S: 'snake', C: 'cheese', E: 'egg', B: 'burrow', R: 'rock', '.': 'cube' },
} satisfies PieceWords;
