import { Random } from '../../../Random.ts';
import { ticksIn } from '../../../time.ts';
import type { Ball } from '../../Ball.ts';
import { Court, type Side } from '../../Court.ts';
import type { Sight } from '../../Match.ts';
import type { PaddleCommand } from '../../Paddle.ts';
import type { Adviser } from '../../ComputerPlayer.ts';
import { BreathSmash } from './BreathSmash.ts';
import type { Corner } from './Stance.ts';

/** How a computer player uses the smash. */
export interface Tactics {
  /** `wisely` is only at a winded opponent. */
  readonly smashes: 'wisely' | 'always' | 'never';
  /** `line` is the corner on its own half of the court, and `cross` the other. `early` is `away`, but chosen a second ahead. */
  readonly corner: Corner | 'line' | 'cross' | 'away' | 'early' | 'turns';
  /** The share of its other shots that it places. */
  readonly places: number;
  /** Whether it gambles on a corner when it is winded and sees a wind-up. */
  readonly guesses?: boolean;
}

export type TacticianState = Readonly<{
  corner: Corner;
  isChosen: boolean;
  willPlace: boolean;
  isPlanted: boolean;
  hunch: number;
  random: number;
}>;

/** Adds the button to a computer player's command, by the same rules that a person has. */
export class Tactician implements Adviser {
  static readonly USUAL: Tactics = { smashes: 'wisely', corner: 'away', places: 0.5 };
  /** Before the ball arrives. */
  private static readonly SECONDS = { early: 1, smash: 0.47, place: 0.1 };
  private static readonly SEES_WIND_UP_AFTER_TICKS = ticksIn(0.2);

  private readonly random: Random;
  private plan = {
    corner: 'bottom' as Corner,
    isChosen: false,
    willPlace: false,
    isPlanted: false,
    hunch: 0,
  };

  constructor(
    private readonly side: Side,
    seed: number,
    private readonly tactics: Tactics,
  ) {
    this.random = new Random(seed, `pong tactics ${side}`);
  }

  save(): TacticianState {
    return { ...this.plan, random: this.random.save() };
  }

  restore({ random, ...plan }: TacticianState): void {
    this.plan = plan;
    this.random.restore(random);
  }

  /** `ball` is the one that it has made up its mind about, and `command` what it would do with no smash. */
  improve(command: PaddleCommand, ball: Ball | undefined, sight: Sight): PaddleCommand {
    const { players } = sight;
    // A file can name a Master and turn the smash off.
    const stances = sight.extra(BreathSmash)?.stances;
    const { plan, tactics } = this;
    const { SECONDS } = Tactician;
    const [own, other] = [players[this.side], players[Court.opposite(this.side)]];
    if (ball || !stances?.[own.side].isWinded) plan.hunch = 0;
    else if (
      tactics.guesses &&
      stances[other.side].plantedTicks > Tactician.SEES_WIND_UP_AFTER_TICKS
    )
      plan.hunch ||= this.random.pick([-1, 1]);
    if (!ball || stances?.[own.side].isWinded) {
      plan.isChosen = plan.isPlanted = false;
      return plan.hunch ? { ...command, aim: plan.hunch < 0 ? 'up' : 'down' } : command;
    }
    const seconds = ball.secondsToPaddle;
    if (!plan.isChosen && seconds < (tactics.corner === 'early' ? SECONDS.early : SECONDS.smash)) {
      plan.isChosen = true;
      plan.willPlace = this.random.chance(tactics.places);
      plan.corner = this.cornerFor(own.paddle.y, other.paddle.y);
    }
    const wantsSmash =
      tactics.smashes === 'always' ||
      (tactics.smashes === 'wisely' && stances?.[other.side].isWinded);
    const isTime =
      (wantsSmash && seconds < SECONDS.smash && seconds > 0.41) ||
      ((wantsSmash || plan.willPlace) && seconds < SECONDS.place);
    const isThere =
      typeof command.aim === 'number' &&
      (Math.abs(command.aim - own.paddle.y) < 8 || own.paddle.velocity === 0);
    plan.isPlanted ||= isTime && isThere;
    return plan.isPlanted ? { aim: plan.corner === 'top' ? 'up' : 'down', button: true } : command;
  }

  private cornerFor(ownY: number, otherY: number): Corner {
    const { corner } = this.tactics;
    const farFrom = (y: number): Corner => (y > Court.CENTRE.y ? 'top' : 'bottom');
    if (corner === 'top' || corner === 'bottom') return corner;
    if (corner === 'turns') return this.plan.corner === 'top' ? 'bottom' : 'top';
    if (corner === 'line' || corner === 'cross')
      return farFrom(corner === 'cross' ? ownY : Court.AREA.height - ownY);
    return farFrom(otherY + (corner === 'away' ? 12 * this.random.error() : 0));
  }
}
