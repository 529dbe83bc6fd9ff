import type { Piece } from './Piece.ts';

export const COINS = 5;
export const APPLES = 10;
export const APPLE_STAMINA = 3;

/** The pieces of the owner's game, and walls. Codes depend on their order. */
export const CLASSIC = {
  entrance: { letter: 'S', assume: {}, underCrate: 'bears' },
  exit: { letter: 'E', assume: {}, most: 1, enter: (turn) => turn.end('exit') },
  gold: {
    letter: 'G',
    assume: { isCoin: true },
    most: COINS,
    enter(turn) {
      turn.lay(turn.runner, 'empty');
      turn.gold++;
    },
  },
  apple: {
    letter: 'A',
    assume: { stamina: APPLE_STAMINA },
    most: APPLES,
    enter(turn) {
      turn.lay(turn.runner, 'empty');
      turn.stamina += APPLE_STAMINA;
    },
  },
  trap: {
    letter: 'T',
    assume: {},
    underCrate: 'swallows',
    enter(turn) {
      if (turn.gold > 0) turn.gold--;
      else turn.end('trap');
    },
  },
  wall: { letter: 'W', assume: {}, isSolid: true },
} satisfies Record<string, Piece>;

export const FLOOR: Piece = { letter: '.', assume: {}, underCrate: 'bears' };
