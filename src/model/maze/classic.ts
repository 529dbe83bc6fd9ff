import type { Piece } from './Piece.ts';

export const COINS = 5;
export const APPLES = 10;
export const APPLE_STAMINA = 3;

/** The pieces of the owner's game, and walls. Codes depend on their order. */
export const CLASSIC = {
  entrance: { letter: 'S', name: 'entrance', underCrate: 'bears' },
  exit: { letter: 'E', name: 'exit', most: 1, enter: (turn) => turn.end('exit') },
  gold: {
    letter: 'G',
    name: 'coin',
    most: COINS,
    enter(turn) {
      turn.lay(turn.runner, 'empty');
      turn.gold++;
    },
  },
  apple: {
    letter: 'A',
    name: 'apple',
    most: APPLES,
    enter(turn) {
      turn.lay(turn.runner, 'empty');
      turn.stamina += APPLE_STAMINA;
    },
  },
  trap: {
    letter: 'T',
    name: 'trap',
    underCrate: 'swallows',
    enter(turn) {
      if (turn.gold > 0) turn.gold--;
      else turn.end('trap');
    },
  },
  wall: { letter: 'W', name: 'wall', isSolid: true },
} satisfies Record<string, Piece>;

export const FLOOR: Piece = { letter: '.', name: 'floor', underCrate: 'bears' };
