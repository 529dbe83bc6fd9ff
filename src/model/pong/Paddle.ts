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
  /** The one button, of which the plain game makes no use. */
  readonly button: boolean;
}

export type PaddleState = Readonly<Record<'y' | 'previousY' | 'length' | 'run', number>>;

/** A paddle. It keeps itself on the court and within its speed, whoever steers it. */
export class Paddle {
  static readonly THICKNESS = 14;
  private static readonly LENGTH = 96;
  static readonly SPEED = 520;
  private static readonly ACCELERATING = { start: 220, gain: 1500, top: 760 } as const;

  #y = Court.CENTRE.y;
  private previousY = this.#y;
  #length: number;
  /** Ticks spent moving one way, signed. */
  private run = 0;

  constructor(
    readonly side: Side,
    private readonly accelerates: boolean,
    private readonly isLarge = false,
  ) {
    this.#length = this.usualLength;
  }

  get y(): number {
    return this.#y;
  }

  get length(): number {
    return this.#length;
  }

  /** Pixels a second over the latest tick; down is positive. */
  get velocity(): number {
    return (this.#y - this.previousY) * TICKS_PER_SECOND;
  }

  save(): PaddleState {
    return { y: this.#y, previousY: this.previousY, length: this.#length, run: this.run };
  }

  restore(state: PaddleState): void {
    ({ y: this.#y, previousY: this.previousY, length: this.#length, run: this.run } = state);
  }

  /** Its outline, `blend` of the way through the latest tick. */
  bounds(blend = 1): Rect {
    const x = Court.face(this.side) + (Court.toward(this.side) * Paddle.THICKNESS) / 2;
    const y = this.previousY + (this.#y - this.previousY) * blend;
    return Rect.around(new Point(x, y), Paddle.THICKNESS, this.#length);
  }

  /** `pace` is the share of its speed that it has. */
  steer(aim: Aim, pace = 1): void {
    const target =
      typeof aim === 'number' ? aim : { up: -Infinity, down: Infinity, still: this.#y }[aim];
    const gap = this.onCourt(target) - this.#y;
    const direction = Math.sign(gap);
    this.run = direction === Math.sign(this.run) ? this.run + direction : direction;
    if (pace === 0) this.run = 0;
    const reach = (pace * this.speed()) / TICKS_PER_SECOND;
    this.previousY = this.#y;
    this.#y = Math.abs(gap) <= reach ? this.onCourt(target) : this.#y + direction * reach;
  }

  resize(length: number): void {
    this.#length = length;
    this.#y = this.onCourt(this.#y);
    this.previousY = this.onCourt(this.previousY);
  }

  get usualLength(): number {
    return this.isLarge ? 1.5 * Paddle.LENGTH : Paddle.LENGTH;
  }

  private speed(): number {
    if (!this.accelerates) return Paddle.SPEED;
    const { start, gain, top } = Paddle.ACCELERATING;
    return Math.min(top, start + (gain * Math.abs(this.run)) / TICKS_PER_SECOND);
  }

  private onCourt(y: number): number {
    return clamp(y, this.#length / 2, Court.AREA.height - this.#length / 2);
  }
}
