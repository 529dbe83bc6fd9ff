import { MAP_SIZE } from '../cells.ts';
import type { Piece } from '../Piece.ts';

/** It steps toward the runner's column if it can, and else toward the runner's row. To meet it is to lose. */
export const GUARD: Piece = {
  letter: 'Y',
  assume: {},
  most: 1,
  isActor: true,
  enter: (turn) => turn.end('guard'),
  act(turn, cell) {
    const across = Math.sign((turn.runner % MAP_SIZE) - (cell % MAP_SIZE));
    const down = Math.sign(Math.floor(turn.runner / MAP_SIZE) - Math.floor(cell / MAP_SIZE));
    const step = across !== 0 && !turn.isSolid(cell + across) ? across : down * MAP_SIZE;
    if (step === 0 || turn.isSolid(cell + step)) return;
    turn.moveActor(cell, cell + step);
    if (cell + step === turn.runner) turn.end('guard');
  },
};
