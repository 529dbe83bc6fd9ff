import type { Misplacement } from '../../../model/maze/MazeMap.ts';
import type { PieceWords } from '../puzzle/PieceWords.ts';

export const MAZE_PIECES = {
  names: {
    S: 'entrance',
    E: 'exit',
    G: 'coin',
    A: 'apple',
    T: 'trap',
    W: 'wall',
    I: 'ice',
    C: 'cracked floor',
    B: 'crate',
    Y: 'guard',
    O: 'pit',
    '.': 'floor',
  },
  misplaced: { 'off-corner': 'must be the bottom-left cell' },
} satisfies PieceWords<Misplacement>;
