import { Random } from '../Random.ts';
import { ticksIn } from '../time.ts';
import { Ball } from './Ball.ts';
import { Court, type Side } from './Court.ts';
import type { Sight } from './Match.ts';
import type { Paddle, PaddleCommand } from './Paddle.ts';
import type { Tuning } from './PongSetup.ts';

/** Has the last word on a computer player's command, in a match with rules that the player does not know. */
export interface Adviser {
  /** `ball` is the one that the player has made up its mind about. */
  improve(command: PaddleCommand, ball: Ball | undefined, sight: Sight): PaddleCommand;
  save(): object;
  restore(state: object): void;
}

export interface ComputerState {
  readonly plan: Readonly<ComputerPlayer['plan']>;
  /** The ball's place among the match's balls, or -1. */
  readonly watched: number;
  readonly random: number;
  readonly adviser?: object | undefined;
}

/**
 * Steers a paddle by what a player can see: the balls and the paddles, never the score or the
 * dice. Whenever the ball that matters changes course it waits for its reaction time, guesses
 * where the ball will arrive, and goes there. It foresees only the walls.
 */
export class ComputerPlayer {
  private static readonly RELEASE_AFTER_TICKS = ticksIn(0.6);
  /** A new plan closer than this to the old one is not worth a twitch. */
  private static readonly DEAD_ZONE = 10;

  private readonly random: Random;
  protected watched: Ball | undefined;
  protected plan = {
    target: Court.CENTRE.y,
    bouncesSeen: 0,
    ticksToReact: 0,
    ticksHolding: 0,
    // These two are drawn once for each approach, so that second looks do not shake the paddle.
    misjudgement: 0,
    placement: 0,
    /** The return that a rival is going for. */
    slope: undefined as number | undefined,
  };

  constructor(
    readonly side: Side,
    seed: number,
    private readonly skill: Pick<Tuning, 'reaction' | 'error' | 'daring'>,
    private readonly adviser?: Adviser,
  ) {
    this.random = new Random(seed, `pong computer ${side}`);
  }

  save(balls: readonly Ball[]): ComputerState {
    const watched = balls.findIndex((ball) => ball === this.watched);
    return {
      plan: { ...this.plan },
      watched,
      random: this.random.save(),
      adviser: this.adviser?.save(),
    };
  }

  restore({ plan, watched, random, adviser }: ComputerState, balls: readonly Ball[]): void {
    if (adviser) this.adviser?.restore(adviser);
    this.plan = { ...plan };
    this.watched = balls[watched];
    this.random.restore(random);
  }

  decide(sight: Sight): PaddleCommand {
    const command = this.steer(sight);
    const ball = this.plan.ticksToReact === 0 ? this.watched : undefined;
    return this.adviser?.improve(command, ball, sight) ?? command;
  }

  protected steer(sight: Sight): PaddleCommand {
    const { balls, players } = sight;
    const { plan } = this;
    const { paddle, heldBall } = players[this.side];
    this.watch(this.mostUrgent(balls, players[Court.opposite(this.side)].heldBall));
    if (plan.ticksToReact > 0 && --plan.ticksToReact === 0) {
      const target = this.watched ? this.guess(this.watched, sight) : this.restingPlace(paddle);
      if (Math.abs(target - plan.target) > ComputerPlayer.DEAD_ZONE) plan.target = target;
    }
    plan.ticksHolding = heldBall ? plan.ticksHolding + 1 : 0;
    return { aim: plan.target, button: plan.ticksHolding >= ComputerPlayer.RELEASE_AFTER_TICKS };
  }

  /** Where to meet a ball. Fast and steep ones are harder to read. */
  protected guess(ball: Ball, { players }: Sight): number {
    const { misjudgement, placement } = this.plan;
    const { length } = players[this.side].paddle;
    const error = this.skill.error * (ball.speed / 600) * (0.5 + 2 * Math.abs(ball.slope));
    return this.arrivalOf(ball) + misjudgement * error + (placement * length) / 2;
  }

  /** The height at which a ball will reach the paddle, by way of the walls. */
  protected arrivalOf(ball: Ball): number {
    const span = Court.AREA.height - 2 * Ball.RADIUS;
    const unfolded = ball.position.y - Ball.RADIUS - ball.slope * ball.depthAt(ball.position);
    const phase = Math.abs(unfolded) % (2 * span);
    return Ball.RADIUS + (phase > span ? 2 * span - phase : phase);
  }

  /** Where to wait for the next ball. */
  protected restingPlace(_paddle: Paddle): number {
    return Court.CENTRE.y;
  }

  private mostUrgent(balls: readonly Ball[], held: Ball | undefined): Ball | undefined {
    return balls
      .filter((ball) => ball !== held && ball.heading === this.side && ball.secondsToPaddle >= 0)
      .sort((a, b) => a.secondsToPaddle - b.secondsToPaddle)[0];
  }

  private watch(ball: Ball | undefined): void {
    const { plan } = this;
    const reaction = ticksIn(this.skill.reaction);
    if (ball !== this.watched) {
      plan.misjudgement = this.random.error();
      plan.placement = this.random.between(-1, 1) * this.skill.daring;
      plan.ticksToReact = reaction;
    } else if (ball && ball.bounces !== plan.bouncesSeen) {
      plan.ticksToReact ||= reaction;
    }
    this.watched = ball;
    plan.bouncesSeen = ball?.bounces ?? 0;
  }
}
