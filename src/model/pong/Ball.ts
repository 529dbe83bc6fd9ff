import { clamp } from '../numbers.ts';
import { Point } from '../Point.ts';
import type { Random } from '../Random.ts';
import type { Rect } from '../Rect.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { Court, type Side } from './Court.ts';

/** About two degrees: the most that a bounce changes the angle by chance. */
const JITTER = 0.035;
/** Keeps a ball from running along a wall. */
const MIN_WALL_SLOPE = 0.05;
/** Keeps a ball from shuttling between two obstacles. */
const MIN_BLOCK_SLOPE = 0.35;

/**
 * A ball. Its course is a side to head for and a slope, not an angle, so that it needs no
 * trigonometry and a limit on the slope guarantees that it crosses the court.
 */
export class Ball {
  static readonly RADIUS = 9;
  static readonly MAX_SLOPE = 1.3;

  private before: Point;
  private turns = 0;

  constructor(
    private at: Point,
    private target: Side,
    private rise: number,
    private pace: number,
    private hitter?: Side,
  ) {
    this.before = at;
    this.setSlope(rise);
  }

  get position(): Point {
    return this.at;
  }

  /** Where it was before the latest tick. */
  get previous(): Point {
    return this.before;
  }

  get heading(): Side {
    return this.target;
  }

  /** Pixels down for each pixel across. */
  get slope(): number {
    return this.rise;
  }

  get speed(): number {
    return this.pace;
  }

  get velocity(): Point {
    const across = this.pace / Math.sqrt(1 + this.rise * this.rise);
    return new Point(Court.toward(this.target) * across, this.rise * across);
  }

  get lastHitBy(): Side | undefined {
    return this.hitter;
  }

  /** Goes up at each change of course. */
  get bounces(): number {
    return this.turns;
  }

  get isOut(): boolean {
    return this.at.x <= 0 || this.at.x >= Court.AREA.width;
  }

  fly(): void {
    this.carryTo(this.at.plus(this.velocity.times(1 / TICKS_PER_SECOND)));
  }

  carryTo(position: Point): void {
    this.before = this.at;
    this.at = position;
  }

  /** How far the ball's leading edge is past the front of the paddle it heads for. */
  depthAt(position: Point): number {
    return (position.x - Court.face(this.target)) * Court.toward(this.target) + Ball.RADIUS;
  }

  /** Sends the ball back from the front of the paddle or net it was heading for. */
  returnWith(slope: number, speed: number): void {
    this.moveToDepth(0);
    this.hitter = this.target;
    this.target = Court.opposite(this.target);
    this.pace = speed;
    this.setSlope(slope);
  }

  /** Knocks the ball clear behind a paddle whose end has caught it too late to return it. */
  glance(thickness: number, isBelow: boolean): void {
    this.moveToDepth(thickness + 2 * Ball.RADIUS);
    this.setSlope(isBelow ? Ball.MAX_SLOPE : -Ball.MAX_SLOPE);
  }

  /** A second ball that leaves this one at a different angle. */
  split(): Ball {
    const slope = this.rise + (this.rise > 0 ? -0.6 : 0.6);
    return new Ball(this.at, this.target, slope, this.pace * 0.8, this.hitter);
  }

  bounceOffWalls(random: Random): boolean {
    const y = clamp(this.at.y, Ball.RADIUS, Court.AREA.height - Ball.RADIUS);
    if (y === this.at.y) return false;
    this.rebound(Math.sign(y - this.at.y), MIN_WALL_SLOPE, random);
    this.at = new Point(this.at.x, 2 * y - this.at.y);
    return true;
  }

  /** A tick's travel is far less than a block is thick, so an overlap is never missed. */
  bounceOffBlock(block: Rect, random: Random): boolean {
    const { left, right, top, bottom } = block.grown(Ball.RADIUS);
    const { x, y } = this.at;
    if (x <= left || x >= right || y <= top || y >= bottom) return false;
    if (this.before.x <= left || this.before.x >= right) {
      this.at = new Point(this.target === 'right' ? left : right, y);
      this.target = Court.opposite(this.target);
      this.rebound(this.rise < 0 ? -1 : 1, MIN_BLOCK_SLOPE, random);
    } else {
      const isAbove = this.before.y <= top;
      this.at = new Point(x, isAbove ? top : bottom);
      this.rebound(isAbove ? -1 : 1, MIN_WALL_SLOPE, random);
    }
    return true;
  }

  private rebound(sign: number, minSlope: number, random: Random): void {
    // A slope changes by 1 + slope squared for each radian.
    const change = random.between(-JITTER, JITTER) * (1 + this.rise * this.rise);
    this.setSlope(sign * Math.max(minSlope, Math.abs(this.rise) + change));
  }

  private moveToDepth(depth: number): void {
    const x = Court.face(this.target) + Court.toward(this.target) * (depth - Ball.RADIUS);
    this.at = new Point(x, this.at.y);
  }

  private setSlope(slope: number): void {
    this.rise = clamp(slope, -Ball.MAX_SLOPE, Ball.MAX_SLOPE);
    this.turns++;
  }
}
