import type { Piece } from '../Piece.ts';

/** The runner slides on until the ice ends, or something stands in the way. A slide pushes no crate. */
export const ICE: Piece = {
  letter: 'I',
  assume: {},
  isSlippery: true,
  underCrate: 'bears',
  carry(turn) {
    const start = turn.runner;
    while (
      turn.floorAt(turn.runner).isSlippery &&
      !turn.actorAt(turn.runner) &&
      !turn.isSolid(turn.beyond(turn.runner))
    )
      turn.runner = turn.beyond(turn.runner);
    turn.note('ice', start, turn.runner);
  },
};
