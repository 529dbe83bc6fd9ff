import { Random } from '../Random.ts';
import { ComputerPlayer } from './ComputerPlayer.ts';
import type { Side } from './Court.ts';
import type { Extra } from './Extra.ts';
import { type ObstacleEvent, Obstacles } from './obstacles/Obstacles.ts';
import { type PongSetup, TUNING } from './PongSetup.ts';
import { Pickups } from './powerups/Pickups.ts';
import { type PowerUpEvent, PowerUps } from './powerups/PowerUps.ts';
import { BREATH_RULE } from './smash/breath/rule.ts';
import type { SmashRule } from './smash/SmashRule.ts';
import { TIP_RULE } from './smash/tips/rule.ts';
import { RivalPlayer } from './tour/RivalPlayer.ts';
import { rivalOf, RIVALS_A_HALF } from './tour/rivals.ts';

export interface PongAdditions {
  readonly shot: 'caught' | 'smash';
  /** The pixels of the tips that went into a smash. */
  readonly facts?: Readonly<{ burnt?: number }>;
  readonly event: ObstacleEvent | PowerUpEvent;
}

/** One version of the rules: the extras and the opponent that it gives to a setup. */
export class Edition {
  /** From version 1 on. A stored game is played by the edition that it was begun under. */
  static readonly ALL: readonly Edition[] = [BREATH_RULE, BREATH_RULE, TIP_RULE].map(
    (smash) => new Edition(smash),
  );
  static readonly LATEST = Edition.ALL.at(-1) as Edition;

  constructor(private readonly smash: SmashRule) {}

  extrasFor(setup: PongSetup): Extra<PongAdditions>[] {
    const random = new Random(setup.seed, 'pong field');
    const obstacles = setup.obstacles ? new Obstacles(random) : undefined;
    return [
      ...(obstacles ? [obstacles] : []),
      // The network's checksums cover the state of the power-ups even where they are off.
      new PowerUps(new Pickups(random, obstacles?.blocks ?? []), setup.powerUps),
      ...(setup.smash ? [this.smash.extra(setup)] : []),
    ];
  }

  computerFor(side: Side, setup: PongSetup): ComputerPlayer {
    const { seed, rival, difficulty } = setup;
    const style = rivalOf(setup)?.style;
    if (style) return new RivalPlayer(side, seed, style);
    if (rival) return this.smash.master(rival - RIVALS_A_HALF - 1, side, seed);
    if (setup.smash) return this.smash.computer(side, setup);
    return new ComputerPlayer(side, seed, TUNING[difficulty]);
  }
}
