import type { Piece } from '../Piece.ts';

/** It falls away when the runner steps off it. */
export const CRACK: Piece = {
  letter: 'C',
  assume: {},
  most: 6,
  leave(turn, cell) {
    turn.lay(cell, 'pit');
    turn.note('crack', cell, cell);
  },
};

/** What is left of it. No board starts with one. */
export const PIT: Piece = { letter: 'O', assume: {}, isSolid: true, isLeftover: true };
