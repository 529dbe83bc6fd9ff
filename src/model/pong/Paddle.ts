import { clamp } from '../numbers.ts';
import { Point } from '../Point.ts';
import { Rect } from '../Rect.ts';
import { TICKS_PER_SECOND } from '../time.ts';
import { Court, type Side } from './Court.ts';

/** A direction to move in, or a height to travel toward. */
export type Aim = 'up' | 'down' | 'still' | number;

/** What a player, human or computer, asks of a paddle for one tick. */
export interface PaddleCommand {
  readonly aim: Aim;
  /** Lets go of a held ball. */
  readonly release: boolean;
}

const ACCELERATING = { start: 220, gain: 1500, top: 760 } as const;

/** A paddle. It keeps itself on the court and within its speed, whoever steers it. */
export class Paddle {
  static readonly THICKNESS = 14;
  private static readonly LENGTH = 96;
  static readonly SPEED = 520;

  private centre = Court.CENTRE.y;
  private before = this.centre;
  private size = Paddle.LENGTH;
  /** Ticks spent moving one way, signed. */
  private run = 0;

  constructor(
    readonly side: Side,
    private readonly accelerates: boolean,
  ) {}

  get y(): number {
    return this.centre;
  }

  get length(): number {
    return this.size;
  }

  /** Pixels a second over the latest tick; down is positive. */
  get velocity(): number {
    return (this.centre - this.before) * TICKS_PER_SECOND;
  }

  /** Its outline, `blend` of the way through the latest tick. */
  bounds(blend = 1): Rect {
    const x = Court.face(this.side) + (Court.toward(this.side) * Paddle.THICKNESS) / 2;
    const y = this.before + (this.centre - this.before) * blend;
    return Rect.around(new Point(x, y), Paddle.THICKNESS, this.size);
  }

  steer(aim: Aim): void {
    const target =
      typeof aim === 'number' ? aim : { up: -Infinity, down: Infinity, still: this.centre }[aim];
    const gap = this.onCourt(target) - this.centre;
    const direction = Math.sign(gap);
    this.run = direction === Math.sign(this.run) ? this.run + direction : direction;
    const reach = this.speed() / TICKS_PER_SECOND;
    this.before = this.centre;
    this.centre = Math.abs(gap) <= reach ? this.onCourt(target) : this.centre + direction * reach;
  }

  setDoubled(isDoubled: boolean): void {
    this.size = isDoubled ? 2 * Paddle.LENGTH : Paddle.LENGTH;
    this.centre = this.onCourt(this.centre);
    this.before = this.onCourt(this.before);
  }

  private speed(): number {
    if (!this.accelerates) return Paddle.SPEED;
    const { start, gain, top } = ACCELERATING;
    return Math.min(top, start + (gain * Math.abs(this.run)) / TICKS_PER_SECOND);
  }

  private onCourt(y: number): number {
    return clamp(y, this.size / 2, Court.AREA.height - this.size / 2);
  }
}
