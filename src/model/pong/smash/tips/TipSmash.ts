import { Point } from '../../../Point.ts';
import { Ball } from '../../Ball.ts';
import { Court, type Side, SIDES } from '../../Court.ts';
import type { Extra, Table } from '../../Extra.ts';
import type { Sight } from '../../Match.ts';
import { Paddle, type PaddleCommand } from '../../Paddle.ts';
import type { Shot } from '../../Player.ts';
import { Stance, type StanceState } from './Stance.ts';

/**
 * The smash that burns the paddle's tips. They grow during a rally. A press plants the paddle until the ball
 * arrives, while the tips burn into the shot: the more burnt, the faster. Steering meanwhile bends it.
 */
export class TipSmash implements Extra {
  /** A tick at this speed is shorter than a paddle or a block is deep, with the ball's radius. */
  static readonly TOP_SPEED = 2050;
  /** What each hit multiplies the rally's speed by. */
  static readonly RALLY_GAIN = 1.08;
  /** The slope that a bend adds for each pixel burnt. */
  static readonly BEND = 0.055;
  private static readonly POWER = 0.008;

  private readonly stances = { left: new Stance(), right: new Stance() } as const;
  #rallySpeed: number;

  constructor(private readonly serveSpeed: number) {
    this.#rallySpeed = serveSpeed;
  }

  static of(match: Pick<Sight, 'extra'>): TipSmash | undefined {
    return match.extra(TipSmash);
  }

  /** A smash's speed as a multiple of the rally's. One long burn gives more than many short ones, so saving pays. */
  static boostOf(burnt: number): number {
    return 1 + TipSmash.POWER * burnt * Math.sqrt(burnt);
  }

  /** The speed of the latest shot, had nothing been burnt into it. */
  get rallySpeed(): number {
    return this.#rallySpeed;
  }

  stanceOf(side: Side): Stance {
    return this.stances[side];
  }

  /** A press that lets a held ball go does nothing else. */
  pace(side: Side, { aim, button }: PaddleCommand, table: Table): number {
    const stance = this.stances[side];
    const { paddle, heldBall } = table.players[side];
    if (button && !stance.isPlanted && !heldBall) stance.plantFor(this.nextBall(side, table));
    if (!stance.isPlanted) return 1;
    stance.lean(aim, paddle.y);
    return 0;
  }

  age(): void {
    for (const side of SIDES) this.stances[side].age();
  }

  lengthOf(side: Side, length: number): number {
    return length + this.stances[side].tips;
  }

  /** A planted paddle smashes whichever ball meets it first, and catches none that it can smash. */
  shape<Kind extends string>(
    shot: Shot<Kind>,
    ball: Ball,
  ): Shot<Kind | 'smash'> & { burnt?: number } {
    const stance = this.stances[ball.heading];
    const { burnt, bend } = stance;
    const { TOP_SPEED, RALLY_GAIN, BEND } = TipSmash;
    stance.free();
    this.#rallySpeed = Math.min(TOP_SPEED, this.#rallySpeed * RALLY_GAIN);
    const speed = Math.min(TOP_SPEED, this.#rallySpeed * TipSmash.boostOf(burnt));
    if (burnt === 0) return { ...shot, speed };
    return { type: 'smash', slope: shot.slope + bend * BEND * burnt, speed, burnt };
  }

  /** A ball that a block or a net turns back costs nothing. One that gets past frees the paddle too. */
  moved(ball: Ball): undefined {
    for (const side of SIDES) {
      const stance = this.stances[side];
      if (stance.awaited !== ball) continue;
      if (ball.heading !== side) stance.refund();
      else if (ball.depthAt(ball.position) >= Paddle.THICKNESS + 2 * Ball.RADIUS) stance.free();
    }
  }

  /** The rally is over when its last ball is. */
  scored(table: Table): void {
    if (table.balls.length > 0) return;
    this.#rallySpeed = this.serveSpeed;
    for (const side of SIDES) {
      this.stances[side].reset();
      table.fitPaddle(side);
    }
  }

  saveSide(side: Side, { balls }: Table): { stance: StanceState } {
    return { stance: this.stances[side].save(balls) };
  }

  restoreSide(side: Side, { stance }: { stance: StanceState }, { balls }: Table): void {
    this.stances[side].restore(stance, balls);
  }

  saveField(): { rallySpeed: number } {
    return { rallySpeed: this.#rallySpeed };
  }

  restoreField({ rallySpeed }: { rallySpeed: number }): void {
    this.#rallySpeed = rallySpeed;
  }

  /** A fast, steep ball could cut a paddle's corner between two ticks. It is stopped where it touches. */
  deflect(ball: Ball, _random: unknown, { players }: Table): undefined {
    const { previous, position } = ball;
    const after = ball.depthAt(position);
    if (after <= 0) return;
    const before = ball.depthAt(previous);
    if (before > 0) return;
    const { paddle, reach } = players[ball.heading];
    const y = previous.y + ((position.y - previous.y) * before) / (before - after);
    if (Math.abs(y - paddle.y) >= reach) return;
    // Back to the tick's start, and on to just inside the paddle's face.
    ball.carryTo(previous);
    ball.carryTo(new Point(previous.x + Court.toward(ball.heading) * (0.5 - before), y));
  }

  /** The first to arrive of the balls that are flying at a side. */
  private nextBall(side: Side, { balls, players }: Table): Ball | undefined {
    const held = players[Court.opposite(side)].heldBall;
    return balls
      .filter((ball) => ball !== held && ball.heading === side && ball.secondsToPaddle >= 0)
      .sort((a, b) => a.secondsToPaddle - b.secondsToPaddle)[0];
  }
}
