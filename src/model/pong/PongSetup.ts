import * as v from 'valibot';
import { LEVELS, type Level } from '../Game.ts';
import { SIDES, type Side } from './Court.ts';

export const RULE_OPTIONS = ['accelerate', 'spin', 'obstacles', 'powerUps'] as const;
export type RuleOption = (typeof RULE_OPTIONS)[number];

export interface PongOptions extends Readonly<Record<RuleOption, boolean>> {
  readonly difficulty: Level;
  /** The player's side. With two players, the side that the mouse steers and `outcome` speaks for. */
  readonly side: Side;
  readonly players: 1 | 2;
}

export interface PongSetup extends PongOptions {
  readonly seed: number;
}

/** The core game. */
export const PONG_DEFAULTS: PongOptions = {
  difficulty: 'normal',
  side: 'left',
  players: 1,
  accelerate: false,
  spin: false,
  obstacles: false,
  powerUps: false,
};

export const pongOptionsSchema = v.object({
  difficulty: v.picklist(LEVELS),
  side: v.picklist(SIDES),
  players: v.picklist([1, 2]),
  accelerate: v.boolean(),
  spin: v.boolean(),
  obstacles: v.boolean(),
  powerUps: v.boolean(),
});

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

export const TUNING: Record<Level, Tuning> = {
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
