import { clamp } from '../../../../numbers.ts';
import { Court } from '../../../Court.ts';
import type { Tuning } from '../../../PongSetup.ts';
import type { Habits } from '../Striker.ts';
import type { Stroke } from './Lookout.ts';

/** Up or down: drawn anew each time that a Master falls into its habit. */
type Way = -1 | 1;

/** How far a Master is into its habit. */
export interface Moment {
  readonly way: Way;
  /** The height at which it hit the ball, and the time since. */
  readonly from: number;
  readonly seconds: number;
  /** The shot that it falls to has been played. */
  readonly isCaught: boolean;
}

/** How a Master plays. Changing any of this changes the rules version. */
export interface Master extends Pick<Tuning, 'reaction' | 'error' | 'daring'> {
  readonly smashes: Habits;
  /** Its habit follows this kind of return, this share of the time. */
  readonly after: 'block' | 'smash';
  readonly often: number;
  /** The habit: where it wants its paddle. */
  waitsAt(moment: Moment): number;
  /** The shots that catch it out during the habit, and the seconds that they add to its reaction. */
  fallsTo(way: Way): readonly Stroke[];
  readonly lapse: number;
  /** It shows no habit after its first return of a rally, nor after a smash that did not catch it out. */
  readonly isWary?: boolean;
}

const MIDDLE = Court.CENTRE.y;
const bent = (way: number): Stroke[] => [way < 0 ? 'up' : 'down'];
/** Goes evenly from -1 to 1 and back in each `period`. */
const swing = (seconds: number, period: number): number =>
  Math.abs((((4 * seconds) / period) % 4) - 2) - 1;

const SMASHES: Habits = {
  saves: 20,
  eagerness: 0.9,
  burns: 30,
  trustsBanks: false,
  bends: ['still', 'away', 'away'],
};
/** Comes late in a rally, and straight: it punishes a blocker, and leaves a beginner time to attack. */
const LATE_SMASHES: Habits = { ...SMASHES, saves: 42, burns: 48, bends: ['still'] };
const USUAL = { daring: 0.4, smashes: SMASHES, after: 'block', often: 1, lapse: 1.3 } as const;

/** In the order of the tour. `npm run bench -- masters` shows how hard each is. */
export const MASTERS: readonly Master[] = [
  // Mallow dozes off where it hit the ball.
  {
    ...USUAL,
    often: 0.8,
    reaction: 0.3,
    error: 16,
    smashes: { ...SMASHES, eagerness: 0 },
    waitsAt: ({ from }) => from,
    fallsTo: () => ['up', 'straight', 'down'],
  },
  // Razor burns all that it has, and is left trembling.
  {
    ...USUAL,
    reaction: 0.16,
    error: 16,
    daring: 0.2,
    smashes: { ...SMASHES, eagerness: 1, burns: 48, bends: ['still'] },
    after: 'smash',
    lapse: 2.3,
    waitsAt: ({ seconds }) => MIDDLE + 5 * swing(seconds, 0.1),
    fallsTo: () => ['up', 'straight', 'down'],
  },
  // Comet climbs to the top of the court.
  {
    ...USUAL,
    reaction: 0.16,
    error: 9,
    smashes: LATE_SMASHES,
    lapse: 2.3,
    waitsAt: () => 110,
    fallsTo: () => ['down'],
  },
  // Twirl whirls about the middle until it is too dizzy to follow a bounce.
  {
    ...USUAL,
    reaction: 0.16,
    error: 8,
    daring: 0.3,
    smashes: LATE_SMASHES,
    lapse: 2.3,
    waitsAt: ({ seconds }) => MIDDLE + 45 * swing(seconds, 0.4),
    fallsTo: () => ['bank'],
  },
  // Magpie flutters over one half, and flees to that corner from a ball bent the other way.
  {
    ...USUAL,
    reaction: 0.19,
    error: 7,
    lapse: 2,
    isWary: true,
    waitsAt: ({ way, seconds, isCaught }) =>
      MIDDLE + (isCaught ? 260 : 115) * way + 16 * swing(seconds, 0.25),
    fallsTo: (way) => bent(-way),
  },
  // Mason moves a brick at a time, and measures for an angle.
  {
    ...USUAL,
    reaction: 0.2,
    error: 9,
    lapse: 1.7,
    isWary: true,
    waitsAt: ({ seconds }) => MIDDLE + 52 * swing(Math.floor(seconds / 0.2), 8),
    fallsTo: () => ['straight'],
  },
  // Vixen leaves one half open as bait, and darts into it.
  {
    ...USUAL,
    reaction: 0.18,
    error: 8,
    isWary: true,
    waitsAt: ({ way, isCaught }) => MIDDLE + (isCaught ? -200 : 100) * way,
    fallsTo: bent,
  },
  // Anchor drifts with the tide, and is slow to turn against it.
  {
    ...USUAL,
    reaction: 0.16,
    error: 5,
    smashes: { ...SMASHES, saves: 32, burns: 40 },
    often: 0.85,
    isWary: true,
    waitsAt: ({ way, from, seconds }) =>
      clamp(from, MIDDLE - 80, MIDDLE + 80) + 55 * way * (seconds - 1),
    fallsTo: (way) => bent(-way),
  },
];
