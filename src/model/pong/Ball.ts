import { clamp } from '../numbers.ts';
import { Point } from '../Point.ts';
import type { Random } from '../Random.ts';
import type { Rect } from '../Rect.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { Court, type Side } from './Court.ts';

export type BallState = Pick<Ball, 'position' | 'heading' | 'slope' | 'speed'> &
  Partial<Pick<Ball, 'previous' | 'lastHitBy' | 'bounces'>>;

/**
 * A ball. Its course is a side to head for and a slope, not an angle, so that it needs no
 * trigonometry and a limit on the slope guarantees that it crosses the court.
 */
export class Ball {
  static readonly RADIUS = 9;
  static readonly MAX_SLOPE = 1.3;
  /** About two degrees: the most that a bounce changes the angle by chance. */
  private static readonly JITTER = 0.035;
  /** Keeps a ball from running along a wall. */
  private static readonly MIN_WALL_SLOPE = 0.05;
  /** Keeps a ball from shuttling between two blocks. */
  private static readonly MIN_BLOCK_SLOPE = 0.35;

  #position: Point;
  #previous: Point;
  #heading: Side;
  #slope: number;
  #speed: number;
  #lastHitBy: Side | undefined;
  #bounces: number;

  constructor({ position, previous, heading, slope, speed, lastHitBy, bounces }: BallState) {
    this.#position = position;
    this.#previous = previous ?? position;
    this.#heading = heading;
    this.#slope = clamp(slope, -Ball.MAX_SLOPE, Ball.MAX_SLOPE);
    this.#speed = speed;
    this.#lastHitBy = lastHitBy;
    this.#bounces = bounces ?? 0;
  }

  get position(): Point {
    return this.#position;
  }

  /** Where it was before the latest tick. */
  get previous(): Point {
    return this.#previous;
  }

  get heading(): Side {
    return this.#heading;
  }

  /** Pixels down for each pixel across. */
  get slope(): number {
    return this.#slope;
  }

  get speed(): number {
    return this.#speed;
  }

  get velocity(): Point {
    const across = this.#speed / Math.sqrt(1 + this.#slope * this.#slope);
    return new Point(Court.toward(this.#heading) * across, this.#slope * across);
  }

  get lastHitBy(): Side | undefined {
    return this.#lastHitBy;
  }

  /** Goes up at each change of course. */
  get bounces(): number {
    return this.#bounces;
  }

  /** Until it is level with the paddle that it heads for. Negative once it is past. */
  get secondsToPaddle(): number {
    return -this.depthAt(this.#position) / Math.abs(this.velocity.x);
  }

  get isOut(): boolean {
    return this.#position.x <= 0 || this.#position.x >= Court.AREA.width;
  }

  save(): BallState {
    const { position, previous, heading, slope, speed, lastHitBy, bounces } = this;
    return { position, previous, heading, slope, speed, lastHitBy, bounces };
  }

  fly(): void {
    this.carryTo(this.#position.plus(this.velocity.times(1 / TICKS_PER_SECOND)));
  }

  carryTo(position: Point): void {
    this.#previous = this.#position;
    this.#position = position;
  }

  /** How far the ball's leading edge is past the front of the paddle it heads for. */
  depthAt(position: Point): number {
    return (position.x - Court.face(this.#heading)) * Court.toward(this.#heading) + Ball.RADIUS;
  }

  /** Sends the ball back from the front of the paddle that it was heading for. */
  returnWith(slope: number, speed: number): void {
    this.moveToDepth(0);
    this.#lastHitBy = this.#heading;
    this.#heading = Court.opposite(this.#heading);
    this.#speed = speed;
    this.setSlope(slope);
  }

  /** Knocks the ball clear behind a paddle whose end has caught it too late to return it. */
  glance(thickness: number, isBelow: boolean): void {
    this.moveToDepth(thickness + 2 * Ball.RADIUS);
    this.setSlope(isBelow ? Ball.MAX_SLOPE : -Ball.MAX_SLOPE);
  }

  bounceOffWalls(random: Random): boolean {
    const y = clamp(this.#position.y, Ball.RADIUS, Court.AREA.height - Ball.RADIUS);
    if (y === this.#position.y) return false;
    this.rebound(Math.sign(y - this.#position.y), Ball.MIN_WALL_SLOPE, random);
    this.#position = new Point(this.#position.x, 2 * y - this.#position.y);
    return true;
  }

  /** A tick's travel is far less than a block is thick, so an overlap is never missed. */
  bounceOffBlock(block: Rect, random: Random): boolean {
    const { left, right, top, bottom } = block.grown(Ball.RADIUS);
    const { x, y } = this.#position;
    if (x <= left || x >= right || y <= top || y >= bottom) return false;
    if (this.#previous.x <= left || this.#previous.x >= right) {
      this.#position = new Point(this.#heading === 'right' ? left : right, y);
      this.#heading = Court.opposite(this.#heading);
      this.rebound(this.#slope < 0 ? -1 : 1, Ball.MIN_BLOCK_SLOPE, random);
    } else {
      const isAbove = this.#previous.y <= top;
      this.#position = new Point(x, isAbove ? top : bottom);
      this.rebound(isAbove ? -1 : 1, Ball.MIN_WALL_SLOPE, random);
    }
    return true;
  }

  private rebound(sign: number, minSlope: number, random: Random): void {
    // A slope changes by 1 + slope squared for each radian.
    const change = random.between(-Ball.JITTER, Ball.JITTER) * (1 + this.#slope * this.#slope);
    this.setSlope(sign * Math.max(minSlope, Math.abs(this.#slope) + change));
  }

  private moveToDepth(depth: number): void {
    const x = Court.face(this.#heading) + Court.toward(this.#heading) * (depth - Ball.RADIUS);
    this.#position = new Point(x, this.#position.y);
  }

  private setSlope(slope: number): void {
    this.#slope = clamp(slope, -Ball.MAX_SLOPE, Ball.MAX_SLOPE);
    this.#bounces++;
  }
}
