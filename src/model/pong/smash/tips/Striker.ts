import { clamp } from '../../../numbers.ts';
import { Random } from '../../../Random.ts';
import { Ball } from '../../Ball.ts';
import type { Adviser } from '../../ComputerPlayer.ts';
import { Court, type Side } from '../../Court.ts';
import type { Sight } from '../../Match.ts';
import type { PaddleCommand } from '../../Paddle.ts';
import { Stance } from './Stance.ts';
import { TipSmash } from './TipSmash.ts';

/** How a computer player uses the smash. */
export interface Habits {
  /** It only blocks until its tips are this long. */
  readonly saves: number;
  /** The share of the balls that it then smashes. */
  readonly eagerness: number;
  /** The most pixels that it burns into a shot. */
  readonly burns: number;
  /** Whether it also plants for a ball that has yet to come off a wall. */
  readonly trustsBanks: boolean;
  /** It picks one of these for each smash. `away` is from the other paddle. */
  readonly bends: readonly ('up' | 'still' | 'down' | 'away')[];
}

type Plan = Readonly<{ isKeen: boolean; bend: Habits['bends'][number] }>;
type StrikerState = Readonly<{ plan: Plan | undefined; random: number }>;

/** Adds the smash to a computer player's command, by the same rules that a person has. */
export class Striker implements Adviser {
  /** It plants once the paddle is this near to where it wants to be. */
  private static readonly NEAR = 6;

  private readonly random: Random;
  /** Drawn once for each approach. */
  private plan: Plan | undefined;

  constructor(
    private readonly side: Side,
    seed: number,
    private readonly habits: Habits,
  ) {
    this.random = new Random(seed, `pong striker ${side}`);
  }

  save(): StrikerState {
    return { plan: this.plan, random: this.random.save() };
  }

  restore({ plan, random }: StrikerState): void {
    this.plan = plan;
    this.random.restore(random);
  }

  improve(command: PaddleCommand, ball: Ball | undefined, sight: Sight): PaddleCommand {
    // A file can name a Master and turn the smash off.
    const stance = TipSmash.of(sight)?.stanceOf(this.side);
    if (stance?.isPlanted) return { aim: this.bendIn(sight), button: false };
    if (!ball || !stance) {
      this.plan = undefined;
      return command;
    }
    const { saves, eagerness, burns, trustsBanks, bends } = this.habits;
    this.plan ??= { isKeen: this.random.chance(eagerness), bend: this.random.pick(bends) };
    const { paddle } = sight.players[this.side];
    const isTime =
      this.plan.isKeen &&
      stance.tips >= saves &&
      ball.secondsToPaddle <= Math.min(burns, stance.tips) / Stance.BURN &&
      (trustsBanks || !this.willBank(ball));
    const [top, bottom] = [paddle.length / 2, Court.AREA.height - paddle.length / 2];
    const isThere =
      typeof command.aim === 'number' &&
      Math.abs(clamp(command.aim, top, bottom) - paddle.y) < Striker.NEAR;
    return isTime && isThere ? { ...command, button: true } : command;
  }

  private bendIn({ players }: Sight): 'up' | 'still' | 'down' {
    const bend = this.plan?.bend ?? 'still';
    if (bend !== 'away') return bend;
    return players[Court.opposite(this.side)].paddle.y > players[this.side].paddle.y
      ? 'up'
      : 'down';
  }

  private willBank(ball: Ball): boolean {
    const y = ball.position.y - ball.slope * ball.depthAt(ball.position);
    return y < Ball.RADIUS || y > Court.AREA.height - Ball.RADIUS;
  }
}
