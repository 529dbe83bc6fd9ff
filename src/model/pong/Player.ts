import { Ball } from './Ball.ts';
import type { Side } from './Court.ts';
import { Paddle, type PaddleState } from './Paddle.ts';
import { type PongSetup, TUNING } from './PongSetup.ts';

export interface PlayerState {
  readonly paddle: PaddleState;
  readonly points: number;
}

/** How a ball is sent back. */
export interface Shot<Kind extends string = string> {
  readonly type: 'hit' | Kind;
  readonly slope: number;
  readonly speed: number;
}

/** One side of a match: its paddle, its points, and how it returns a ball. */
export class Player {
  /** The slope of a ball hit with the very end of the paddle. */
  static readonly END_SLOPE = 1.1;
  /** The slope that spin adds at the normal paddle speed. */
  private static readonly SPIN_SLOPE = 0.35;

  readonly paddle: Paddle;
  /** A ball that rides the paddle, and so does not fly. */
  heldBall: Ball | undefined;
  #points = 0;

  constructor(
    readonly side: Side,
    private readonly options: PongSetup,
  ) {
    const isHuman = options.players === 2 || side === options.side;
    this.paddle = new Paddle(side, options.accelerate, isHuman && options.largePaddle);
  }

  get points(): number {
    return this.#points;
  }

  /** How far from the paddle's middle a ball's centre can be and still touch it. */
  get reach(): number {
    return this.paddle.length / 2 + Ball.RADIUS;
  }

  save(): PlayerState {
    return { paddle: this.paddle.save(), points: this.#points };
  }

  restore({ paddle, points }: PlayerState): void {
    this.paddle.restore(paddle);
    this.#points = points;
  }

  winPoint(): void {
    this.#points++;
  }

  /** Where a ball is along the paddle, from -1 at its top to 1 at its bottom. */
  offsetOf(ball: Ball): number {
    return (ball.position.y - this.paddle.y) / this.reach;
  }

  /** Where the paddle must be to return a ball at height `y` with this slope. */
  placeFor(y: number, slope: number): number {
    return y - (slope / Player.END_SLOPE) * this.reach;
  }

  /**
   * For a ball that heads for this side and is level with the paddle. It is a hit whenever they overlap
   * before the ball's centre is behind the paddle; later the ball only glances off.
   */
  contactWith(ball: Ball): 'hit' | 'glance' | 'miss' | undefined {
    const depth = ball.depthAt(ball.position);
    if (depth <= 0 || depth >= Paddle.THICKNESS + 2 * Ball.RADIUS) return undefined;
    if (Math.abs(this.offsetOf(ball)) >= 1) return 'miss';
    return depth > Paddle.THICKNESS + Ball.RADIUS ? 'glance' : 'hit';
  }

  /** Where the ball meets the paddle sets its slope, and each hit makes it faster. */
  shotAt(ball: Ball): Shot<never> {
    const { speedGain, topSpeed } = TUNING[this.options.difficulty];
    const spin = this.options.spin ? (Player.SPIN_SLOPE * this.paddle.velocity) / Paddle.SPEED : 0;
    return {
      type: 'hit',
      slope: this.offsetOf(ball) * Player.END_SLOPE + spin,
      speed: Math.min(topSpeed, ball.speed + speedGain),
    };
  }
}
