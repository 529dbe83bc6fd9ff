import type { Piece } from './Piece.ts';

export const COINS = 5;
export const APPLES = 10;
export const APPLE_STAMINA = 3;

/** The pieces of the owner's game, and walls. Codes depend on their order. */
export const CLASSIC = {
  entrance: { letter: 'S', underCrate: 'bears' },
  exit: { letter: 'E', most: 1, enter: (turn) => turn.end('exit') },
  gold: {
    letter: 'G',
    most: COINS,
    enter(turn) {
      turn.lay(turn.runner, 'empty');
      turn.gold++;
    },
  },
  apple: {
    letter: 'A',
    most: APPLES,
    enter(turn) {
      turn.lay(turn.runner, 'empty');
      turn.stamina += APPLE_STAMINA;
    },
  },
  trap: {
    letter: 'T',
    underCrate: 'swallows',
    enter(turn) {
      if (turn.gold > 0) turn.gold--;
      else turn.end('trap');
    },
  },
  wall: { letter: 'W', isSolid: true },
} satisfies Record<string, Piece>;

export const FLOOR: Piece = { letter: '.', underCrate: 'bears' };
