import type { Cell } from '../cells.ts';
import type { Piece, Turn } from '../Piece.ts';

const takesCrate = (turn: Turn, cell: Cell): boolean =>
  !turn.isSolid(cell) && !turn.actorAt(cell) && turn.floorAt(cell).underCrate !== undefined;

/** It is pushed one cell, slides on over ice, and fills a trap. */
export const CRATE: Piece = {
  letter: 'B',
  assume: {},
  most: 2,
  isActor: true,
  isSolid: true,
  push(turn, cell) {
    let end = turn.beyond(cell);
    if (!takesCrate(turn, end)) return false;
    while (turn.floorAt(end).isSlippery && takesCrate(turn, turn.beyond(end)))
      end = turn.beyond(end);
    turn.moveActor(cell, end);
    if (turn.floorAt(end).underCrate === 'swallows') {
      turn.removeActor(end);
      turn.lay(end, 'empty');
    }
    return true;
  },
};
