import type { PongChoices, Tuning } from '../PongSetup.ts';
import type { Shot } from './ShotPicker.ts';
import type { Tactics } from '../smash/breath/Tactician.ts';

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
  /** A Master's use of the smash. */
  readonly tactics?: Tactics;
}

/** One opponent of the tour. */
export interface Rival {
  readonly name: string;
  /** Where its match differs from the core game. */
  readonly choices: Partial<PongChoices>;
  readonly style: Style;
}

/** The first half of the tour. */
const CONTENDERS: readonly Rival[] = [
  {
    name: 'Mallow',
    choices: { difficulty: 'easy', points: 5 },
    style: { reaction: 0.36, error: 8, daring: 0, shot: 'level', wakesAt: 91 },
  },
  {
    name: 'Razor',
    choices: { points: 5 },
    style: { reaction: 0.3, error: 60, daring: 0, shot: 'sharp' },
  },
  {
    name: 'Comet',
    choices: { accelerate: true, points: 5 },
    style: { reaction: 0.2, error: 38, daring: 0.3, isWallBlind: true },
  },
  {
    name: 'Twirl',
    choices: { spin: true, points: 5 },
    style: { reaction: 0.26, error: 30, daring: 0, sweep: 0.1 },
  },
  {
    name: 'Magpie',
    choices: { powerUps: true, points: 5 },
    style: { reaction: 0.26, error: 48, daring: 0.3, shot: 'pickup' },
  },
  {
    name: 'Mason',
    choices: { obstacles: true, points: 5 },
    style: { reaction: 0.2, error: 68, daring: 0.3, shot: 'bank' },
  },
  {
    name: 'Vixen',
    choices: { side: 'right', points: 5 },
    style: { reaction: 0.22, error: 26, daring: 0, shot: 'away' },
  },
  {
    name: 'Anchor',
    choices: { difficulty: 'hard', points: 5 },
    style: { reaction: 0.18, error: 10, daring: 0.7, staysPut: true },
  },
];

/** How each plays the second time, as a Master. */
const MASTERS: readonly Style[] = [
  {
    reaction: 0.3,
    error: 24,
    daring: 0,
    shot: 'level',
    wakesAt: 420,
    tactics: { smashes: 'never', corner: 'cross', places: 0.3 },
  },
  {
    reaction: 0.26,
    error: 12,
    daring: 0.3,
    tactics: { smashes: 'always', corner: 'cross', places: 0 },
  },
  {
    reaction: 0.2,
    error: 24,
    daring: 0.3,
    tactics: { smashes: 'wisely', corner: 'top', places: 0.5 },
  },
  {
    reaction: 0.2,
    error: 7,
    daring: 0.3,
    tactics: { smashes: 'wisely', corner: 'bottom', places: 0.7 },
  },
  {
    reaction: 0.2,
    error: 9,
    daring: 0.3,
    tactics: { smashes: 'wisely', corner: 'line', places: 1 },
  },
  {
    reaction: 0.2,
    error: 14,
    daring: 0.3,
    tactics: { smashes: 'wisely', corner: 'cross', places: 1 },
  },
  {
    reaction: 0.2,
    error: 15,
    daring: 0.3,
    tactics: { smashes: 'wisely', corner: 'early', places: 1, guesses: true },
  },
  {
    reaction: 0.18,
    error: 4,
    daring: 0.3,
    tactics: { smashes: 'wisely', corner: 'turns', places: 1, guesses: true },
  },
];

export const RIVALS_A_HALF = CONTENDERS.length;

/** In the order of the tour. `npm run bench -- tour masters` shows how hard each is. */
export const RIVALS: readonly Rival[] = [
  ...CONTENDERS,
  ...CONTENDERS.map(({ name, choices }, index) => ({
    name: `Master ${name}`,
    // A block can send a shot straight back, which no player could foresee.
    choices: { ...choices, smash: true, obstacles: false },
    style: MASTERS[index] as Style,
  })),
];

/** The rival that a setup names, if it is a match of the tour. */
export function rivalOf({ rival = 0 }: { readonly rival?: number | undefined }): Rival | undefined {
  return RIVALS[rival - 1];
}
