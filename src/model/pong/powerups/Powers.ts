import { clamp } from '../../numbers.ts';
import { Point } from '../../Point.ts';
import { ticksIn } from '../../time.ts';
import { Ball } from '../Ball.ts';
import { Court } from '../Court.ts';
import type { Player } from '../Player.ts';

export const POWERS = ['hold', 'net', 'big'] as const;
/** A power-up that stays with a player for a time. */
export type Power = (typeof POWERS)[number];

/** Where along the paddle a held ball is, and how much longer it may stay. */
interface Grip {
  readonly offset: number;
  ticksLeft: number;
}

export interface PowersState {
  readonly powers: Readonly<Record<Power, number>>;
  /** The ball is named by its place among the match's balls. */
  readonly grip: Readonly<{ ball: number } & Grip> | undefined;
}

/** The powers of one side, and its grip on a ball. */
export class Powers {
  static readonly TICKS: Record<Power, number> = {
    hold: ticksIn(15),
    net: ticksIn(20),
    big: ticksIn(12),
  };
  private static readonly HOLD_TICKS = ticksIn(2);
  /** Keeps a ball saved in a corner from running back along the wall. */
  private static readonly MIN_NET_SLOPE = 0.15;

  private ticks: Record<Power, number> = { hold: 0, net: 0, big: 0 };
  private grip: Grip | undefined;

  get canCatch(): boolean {
    return this.ticks.hold > 0 && !this.grip;
  }

  save({ heldBall }: Player, balls: readonly Ball[]): PowersState {
    const grip = this.grip && { ball: balls.indexOf(heldBall as Ball), ...this.grip };
    return { powers: { ...this.ticks }, grip };
  }

  restore({ powers, grip }: PowersState, player: Player, balls: readonly Ball[]): void {
    this.ticks = { ...powers };
    this.grip = grip && { offset: grip.offset, ticksLeft: grip.ticksLeft };
    player.heldBall = grip && balls[grip.ball];
  }

  ticksLeft(power: Power): number {
    return this.ticks[power];
  }

  grant(power: Power): void {
    this.ticks[power] = Powers.TICKS[power];
  }

  age(): void {
    for (const power of POWERS) this.ticks[power] = Math.max(0, this.ticks[power] - 1);
  }

  catch(ball: Ball, player: Player): void {
    this.grip = { offset: player.offsetOf(ball), ticksLeft: Powers.HOLD_TICKS };
    player.heldBall = ball;
  }

  /** Moves any held ball with the paddle. Gives that ball if it has just been let go. */
  carry(player: Player, letsGo: boolean): Ball | undefined {
    const { heldBall: ball, paddle } = player;
    if (!this.grip || !ball) return undefined;
    const y = clamp(
      paddle.y + this.grip.offset * player.reach,
      Ball.RADIUS,
      Court.AREA.height - Ball.RADIUS,
    );
    ball.carryTo(new Point(ball.position.x, y));
    if (--this.grip.ticksLeft > 0 && !letsGo) return undefined;
    this.grip = player.heldBall = undefined;
    return ball;
  }

  /** The net hangs level with the paddle's face, so a saved ball never meets the paddle's back. */
  saveWithNet(ball: Ball): boolean {
    if (this.ticks.net === 0 || ball.depthAt(ball.previous) > 0) return false;
    this.ticks.net = 0;
    const inward = ball.position.y < Court.CENTRE.y ? Powers.MIN_NET_SLOPE : -Powers.MIN_NET_SLOPE;
    ball.returnWith(Math.abs(ball.slope) < Powers.MIN_NET_SLOPE ? inward : ball.slope, ball.speed);
    return true;
  }
}
