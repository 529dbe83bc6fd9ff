import { Random } from '../../../../Random.ts';
import { TICKS_PER_SECOND, ticksIn } from '../../../../time.ts';
import type { Ball } from '../../../Ball.ts';
import { ComputerPlayer, type ComputerState } from '../../../ComputerPlayer.ts';
import { Court, type Side } from '../../../Court.ts';
import type { Sight } from '../../../Match.ts';
import type { PaddleCommand } from '../../../Paddle.ts';
import { Striker } from '../Striker.ts';
import { TipSmash } from '../TipSmash.ts';
import { Lookout, type LookoutState } from './Lookout.ts';
import type { Master, Moment } from './masters.ts';

interface MasterState extends ComputerState {
  readonly mood: Readonly<MasterPlayer['mood']>;
  readonly lookout: LookoutState;
  readonly whims: number;
}

/**
 * A Master. After some of its returns it falls into its habit, in plain view, and one kind of shot then catches it
 * out: it carries on with the habit for too long. That shot does not work if it is also the last that got past.
 */
export class MasterPlayer extends ComputerPlayer {
  /** The share of its reaction time, and of its error, that is left for a shot that it expects. */
  private static readonly WHEN_READY = 0.6;

  private readonly lookout: Lookout;
  private readonly whims: Random;
  private mood = {
    /** Undefined while it waits in the middle, as anyone would. */
    habit: undefined as Omit<Moment, 'seconds'> | undefined,
    ticks: 0,
    /** Until it reacts to the coming ball, it goes on as it was. */
    isWaiting: true,
    isOnGuard: false,
    hasReturned: false,
    wasSmashing: false,
  };

  constructor(
    side: Side,
    seed: number,
    private readonly master: Master,
  ) {
    super(side, seed, master, new Striker(side, seed, master.smashes));
    this.lookout = new Lookout(side);
    this.whims = new Random(seed, `pong master ${side}`);
  }

  override save(balls: readonly Ball[]): MasterState {
    const { mood, lookout, whims } = this;
    return {
      ...super.save(balls),
      mood: { ...mood },
      lookout: lookout.save(),
      whims: whims.save(),
    };
  }

  override restore(state: MasterState, balls: readonly Ball[]): void {
    super.restore(state, balls);
    this.mood = { ...state.mood };
    this.lookout.restore(state.lookout);
    this.whims.restore(state.whims);
  }

  protected override steer(sight: Sight): PaddleCommand {
    const { mood, plan, watched: before } = this;
    const command = super.steer(sight);
    const { watched: ball } = this;
    mood.ticks++;
    if (before && before.heading !== this.side) this.afterReturn(sight);
    if (ball && ball !== before) this.meet(ball, sight);
    if (sight.balls.length === 0) {
      mood.habit = undefined;
      mood.isOnGuard = mood.hasReturned = false;
      mood.isWaiting = true;
    }
    this.lookout.watch(sight);
    const burnt = TipSmash.of(sight)?.stanceOf(this.side).burnt ?? 0;
    mood.wasSmashing = burnt >= Lookout.LEAST_BURNT;
    if (ball && plan.ticksToReact === 0) mood.isWaiting = false;
    if (!mood.isWaiting) return command;
    const moment = mood.habit && { ...mood.habit, seconds: mood.ticks / TICKS_PER_SECOND };
    plan.target = moment ? this.master.waitsAt(moment) : Court.CENTRE.y;
    return { ...command, aim: plan.target };
  }

  private afterReturn({ players }: Sight): void {
    const { mood, master, whims } = this;
    this.lookout.returned();
    const isDue = mood.wasSmashing === (master.after === 'smash') && whims.chance(master.often);
    const isCareful = mood.isOnGuard || (master.isWary && !mood.hasReturned);
    const from = players[this.side].paddle.y;
    mood.habit =
      isDue && !isCareful
        ? { way: whims.pick([-1, 1] as const), from, isCaught: false }
        : undefined;
    mood.ticks = 0;
    mood.isWaiting = mood.hasReturned = true;
  }

  private meet(ball: Ball, sight: Sight): void {
    const { mood, master, plan, lookout } = this;
    const stroke = lookout.read(ball, sight);
    if (lookout.isRepeat) {
      plan.ticksToReact = ticksIn(master.reaction * MasterPlayer.WHEN_READY);
      plan.misjudgement *= MasterPlayer.WHEN_READY;
    } else if (mood.habit && mood.isWaiting && master.fallsTo(mood.habit.way).includes(stroke)) {
      plan.ticksToReact += ticksIn(master.lapse);
      mood.habit = { ...mood.habit, isCaught: true };
    } else if (master.isWary && stroke !== 'block' && stroke !== 'bank') mood.isOnGuard = true;
  }
}
