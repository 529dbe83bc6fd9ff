import type { Piece } from '../../src/model/maze/Piece.ts';

/** It stands like a wall until the key is taken. */
export const DOOR: Piece = {
  letter: 'D',
  most: 3,
  isSolid: true,
  assume: { opens: true },
};

/** To take it opens every door. */
export const KEY: Piece = {
  letter: 'K',
  most: 1,
  assume: {},
  enter(turn) {
    for (const cell of [turn.runner, ...turn.cellsOf('door')]) turn.lay(cell, 'empty');
    turn.note('key', turn.runner, turn.runner);
  },
};
