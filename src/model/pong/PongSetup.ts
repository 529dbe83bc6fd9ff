import type { Difficulty } from '../Game.ts';
import type { Side } from './Court.ts';

export type PongChoices = Readonly<{
  difficulty: Difficulty;
  /** The player's side. With two players, the side that the mouse steers and `outcome` speaks for. */
  side: Side;
  players: 1 | 2;
  /** The score that wins. */
  points: number;
  accelerate: boolean;
  spin: boolean;
  obstacles: boolean;
  powerUps: boolean;
  smash: boolean;
}>;

/** Older recordings lack `points` or `smash`. Their checks cover the setup, so neither is added. */
export type PongSetup = Omit<PongChoices, 'points' | 'smash'> &
  Readonly<{ seed: number; points?: number; smash?: boolean }> &
  Assists &
  Readonly<ModeFields>;

/** `rival` is a match of the tour, from 1. With `online` the players are at two machines, and `side` is this one's. */
type ModeFields =
  | { rival?: number; gauntlet?: true; online?: never }
  | { online: true; rival?: never; gauntlet?: never };

/** They come from the settings. `speed` is in percent: it changes how often a tick comes, and nothing in a tick. */
export type Assists = Readonly<{ speed?: number; largePaddle?: true }>;

/** The plain game, for a match that nobody chooses the options of. */
export const PLAIN_SETUP: PongSetup = {
  difficulty: 'normal',
  side: 'left',
  players: 1,
  accelerate: false,
  spin: false,
  obstacles: false,
  powerUps: false,
  seed: 0,
};

/** How fast a level's ball is, and how good its computer. Changing these changes the rules version. */
export interface Tuning {
  readonly serveSpeed: number;
  readonly speedGain: number;
  readonly topSpeed: number;
  /** Seconds from a change of the ball's course to the computer's answer. */
  readonly reaction: number;
  /** The standard deviation, in pixels, of its guess at a ball of slope 1/4 and speed 600. */
  readonly error: number;
  /** How far from its paddle's middle it dares to hit, as a fraction of half the paddle. */
  readonly daring: number;
}

export const TUNING: Record<Difficulty, Tuning> = {
  easy: { serveSpeed: 380, speedGain: 24, topSpeed: 760, reaction: 0.36, error: 48, daring: 0.2 },
  normal: {
    serveSpeed: 460,
    speedGain: 32,
    topSpeed: 980,
    reaction: 0.26,
    error: 26,
    daring: 0.45,
  },
  hard: { serveSpeed: 540, speedGain: 40, topSpeed: 1200, reaction: 0.18, error: 15, daring: 0.55 },
};
