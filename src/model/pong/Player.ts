import { clamp } from '../numbers.ts';
import { Point } from '../Point.ts';
import { ticksIn } from '../time.ts';
import { Ball } from './Ball.ts';
import { Court, type Side } from './Court.ts';
import { Paddle, type PaddleCommand, type PaddleState } from './Paddle.ts';
import { type PongSetup, TUNING } from './PongSetup.ts';
import { Stance, type StanceState } from './smash/breath/Stance.ts';

export const POWERS = ['hold', 'net', 'big'] as const;
/** A power-up that stays with a player for a time. */
export type Power = (typeof POWERS)[number];

/** A ball on the paddle: where along it, and how much longer it may stay. */
interface Grip<B> {
  readonly ball: B;
  readonly offset: number;
  ticksLeft: number;
}

export interface PlayerState {
  readonly paddle: PaddleState;
  readonly points: number;
  readonly powers: Readonly<Record<Power, number>>;
  /** The ball is named by its place among the match's balls. */
  readonly grip: Readonly<Grip<number>> | undefined;
  readonly stance?: StanceState | undefined;
}

/** One side of a match: its paddle, its points, its powers and the ball it may be holding. */
export class Player {
  static readonly POWER_TICKS: Record<Power, number> = {
    hold: ticksIn(15),
    net: ticksIn(20),
    big: ticksIn(12),
  };
  private static readonly HOLD_TICKS = ticksIn(2);
  /** The slope of a ball hit with the very end of the paddle. */
  private static readonly END_SLOPE = 1.1;
  /** The slope that spin adds at the normal paddle speed. */
  private static readonly SPIN_SLOPE = 0.35;
  /** Keeps a ball saved in a corner from running back along the wall. */
  private static readonly MIN_NET_SLOPE = 0.15;

  readonly paddle: Paddle;
  /** Only in a match with the smash. */
  readonly stance: Stance | undefined;
  #points = 0;
  private powers: Record<Power, number> = { hold: 0, net: 0, big: 0 };
  private grip: Grip<Ball> | undefined;

  constructor(
    readonly side: Side,
    private readonly options: PongSetup,
  ) {
    const isHuman = options.players === 2 || side === options.side;
    this.paddle = new Paddle(side, options.accelerate, isHuman && options.largePaddle);
    this.stance = options.smash ? new Stance() : undefined;
  }

  get points(): number {
    return this.#points;
  }

  get heldBall(): Ball | undefined {
    return this.grip?.ball;
  }

  save(balls: readonly Ball[]): PlayerState {
    const grip = this.grip && { ...this.grip, ball: balls.indexOf(this.grip.ball) };
    return {
      paddle: this.paddle.save(),
      points: this.#points,
      powers: { ...this.powers },
      grip,
      stance: this.stance?.save(),
    };
  }

  restore({ paddle, points, powers, grip, stance }: PlayerState, balls: readonly Ball[]): void {
    if (stance) this.stance?.restore(stance);
    this.paddle.restore(paddle);
    this.#points = points;
    this.powers = { ...powers };
    this.grip = grip && { ...grip, ball: balls[grip.ball] as Ball };
  }

  ticksLeft(power: Power): number {
    return this.powers[power];
  }

  /** Where the paddle must be to return a ball at height `y` with this slope. */
  placeFor(y: number, slope: number): number {
    return y - (slope / Player.END_SLOPE) * this.reach;
  }

  winPoint(): void {
    this.#points++;
  }

  grant(power: Power): void {
    this.powers[power] = Player.POWER_TICKS[power];
    this.paddle.setDoubled(this.powers.big > 0);
  }

  /** Runs the powers' clocks down by a tick. */
  age(): void {
    for (const power of POWERS) this.powers[power] = Math.max(0, this.powers[power] - 1);
    this.paddle.setDoubled(this.powers.big > 0);
  }

  /** Moves the paddle and any ball on it. Gives that ball if it has just been let go. */
  obey({ aim, button }: PaddleCommand): Ball | undefined {
    this.stance?.obey({ aim, button }, this.paddle.y);
    this.paddle.steer(aim, this.stance?.pace);
    if (!this.grip) return undefined;
    const { ball, offset } = this.grip;
    const y = clamp(
      this.paddle.y + offset * this.reach,
      Ball.RADIUS,
      Court.AREA.height - Ball.RADIUS,
    );
    ball.carryTo(new Point(ball.position.x, y));
    if (--this.grip.ticksLeft > 0 && !button) return undefined;
    this.grip = undefined;
    return ball;
  }

  /**
   * Meets a ball that is heading for this side. The paddle returns it whenever they overlap before
   * the ball's centre is behind it; later it only glances off. Either way the ball is moved clear
   * sideways, so it cannot stick in the paddle or be crushed against a wall.
   */
  meet(ball: Ball, returnSpeed: number): 'hit' | 'smash' | 'caught' | 'glance' | 'net' | undefined {
    const depth = ball.depthAt(ball.position);
    if (depth <= 0 || depth >= Paddle.THICKNESS + 2 * Ball.RADIUS) return undefined;
    const offset = (ball.position.y - this.paddle.y) / this.reach;
    if (Math.abs(offset) >= 1) return this.saveWithNet(ball);
    if (depth > Paddle.THICKNESS + Ball.RADIUS) {
      ball.glance(Paddle.THICKNESS, offset > 0);
      return 'glance';
    }
    const { stance } = this;
    const { topSpeed, serveSpeed } = TUNING[this.options.difficulty];
    const placed = stance?.plantedTicks ? stance.slopeFrom(ball.position.y) : undefined;
    const isSmash = stance?.isWoundUp;
    stance?.hit(ball.position.y, ball.speed > topSpeed);
    // The shot that takes a player's last breath is a slow one, which gives the other side time to wind up.
    const speed = stance?.isWinded ? serveSpeed : returnSpeed;
    if (placed !== undefined) {
      ball.returnWith(placed, isSmash ? Stance.POWER * topSpeed : speed);
      return isSmash ? 'smash' : 'hit';
    }
    if (this.powers.hold > 0 && !this.grip) {
      this.grip = { ball, offset, ticksLeft: Player.HOLD_TICKS };
      ball.returnWith(offset * Player.END_SLOPE, returnSpeed);
      return 'caught';
    }
    const spin = this.options.spin ? (Player.SPIN_SLOPE * this.paddle.velocity) / Paddle.SPEED : 0;
    ball.returnWith(offset * Player.END_SLOPE + spin, speed);
    return 'hit';
  }

  /** How far from the paddle's middle a ball's centre can be and still touch it. */
  private get reach(): number {
    return this.paddle.length / 2 + Ball.RADIUS;
  }

  /** The net hangs level with the paddle's face, so a saved ball never meets the paddle's back. */
  private saveWithNet(ball: Ball): 'net' | undefined {
    if (this.powers.net === 0 || ball.depthAt(ball.previous) > 0) return undefined;
    this.powers.net = 0;
    const inward = ball.position.y < Court.CENTRE.y ? Player.MIN_NET_SLOPE : -Player.MIN_NET_SLOPE;
    ball.returnWith(Math.abs(ball.slope) < Player.MIN_NET_SLOPE ? inward : ball.slope, ball.speed);
    return 'net';
  }
}
