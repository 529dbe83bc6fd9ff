import type { ComputerPlayer } from '../ComputerPlayer.ts';
import type { Side } from '../Court.ts';
import type { Extra } from '../Extra.ts';
import type { PongSetup } from '../PongSetup.ts';

/** One way for the smash to work, with the computer players who know it. */
export interface SmashRule {
  extra(setup: PongSetup): Extra<{ shot: 'caught' | 'smash'; event: never }>;
  /** The opponent of a single match. */
  computer(side: Side, setup: PongSetup): ComputerPlayer;
  /** One of the tour's Masters, from 0. */
  master(index: number, side: Side, seed: number): ComputerPlayer;
}
