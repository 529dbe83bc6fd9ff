import type { PongChoices, Tuning } from '../PongSetup.ts';
import type { Shot } from './ShotPicker.ts';

/** How a rival plays. Changing any of this changes the rules version. */
export interface Style extends Pick<Tuning, 'reaction' | 'error' | 'daring'> {
  /** The return that it goes for. */
  readonly shot?: Shot;
  /** It stays in the middle until the ball is this many pixels away. */
  readonly wakesAt?: number;
  /** It follows the ball's line as if there were no walls. */
  readonly isWallBlind?: boolean;
  /** It waits above the ball and sweeps down through it for this many seconds. */
  readonly sweep?: number;
  /** It stays where it hit the ball. */
  readonly staysPut?: boolean;
}

/** One opponent of the tour. */
export interface Rival {
  /** Where its match differs from the core game. */
  readonly choices: Partial<PongChoices>;
  /** A Master has none here: how it plays belongs to the rule of the smash. */
  readonly style?: Style;
}

/** The first half of the tour. */
const CONTENDERS: readonly Rival[] = [
  {
    choices: { difficulty: 'easy', points: 5 },
    style: { reaction: 0.36, error: 8, daring: 0, shot: 'level', wakesAt: 91 },
  },
  {
    choices: { points: 5 },
    style: { reaction: 0.3, error: 60, daring: 0, shot: 'sharp' },
  },
  {
    choices: { accelerate: true, points: 5 },
    style: { reaction: 0.2, error: 38, daring: 0.3, isWallBlind: true },
  },
  {
    choices: { spin: true, points: 5 },
    style: { reaction: 0.26, error: 30, daring: 0, sweep: 0.1 },
  },
  {
    choices: { powerUps: true, points: 5 },
    style: { reaction: 0.26, error: 48, daring: 0.3, shot: 'pickup' },
  },
  {
    choices: { obstacles: true, points: 5 },
    style: { reaction: 0.2, error: 68, daring: 0.3, shot: 'bank' },
  },
  {
    choices: { side: 'right', points: 5 },
    style: { reaction: 0.22, error: 26, daring: 0, shot: 'away' },
  },
  {
    choices: { difficulty: 'hard', points: 5 },
    style: { reaction: 0.18, error: 10, daring: 0.7, staysPut: true },
  },
];

export const RIVALS_A_HALF = CONTENDERS.length;

/** In the order of the tour. `npm run bench -- tour masters` shows how hard each is. */
export const RIVALS: readonly Rival[] = [
  ...CONTENDERS,
  ...CONTENDERS.map(({ choices }) => ({
    // A block can send a shot straight back, which no player could foresee.
    choices: { ...choices, smash: true, obstacles: false },
  })),
];

/** The rival that a setup names, if it is a match of the tour. */
export function rivalOf({ rival = 0 }: { readonly rival?: number | undefined }): Rival | undefined {
  return RIVALS[rival - 1];
}
