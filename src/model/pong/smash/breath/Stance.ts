import { clamp } from '../../../numbers.ts';
import { ticksIn } from '../../../time.ts';
import { Ball } from '../../Ball.ts';
import { Court } from '../../Court.ts';
import type { PaddleCommand } from '../../Paddle.ts';

export type Corner = 'top' | 'bottom';
export type StanceState = Readonly<Pick<Stance, 'plantedTicks' | 'corner' | 'breath'>>;

/**
 * A player's part in the smash. While the button is held the paddle is planted: it cannot move, and it sends the ball
 * to a corner. Breath is the ration. Without any, a player is slow and cannot plant, and that is the time to smash.
 */
export class Stance {
  static readonly FULL_BREATH = 2;
  static readonly WIND_UP_TICKS = ticksIn(0.4);
  /** A ball that is met this near a wall costs a breath. */
  static readonly CORNER_DEPTH = 130;
  /** A smash's speed, as a multiple of the top speed of a rally. */
  static readonly POWER = 1.1;
  private static readonly WINDED_PACE = 0.5;
  /** How far from the wall a placed ball lands. */
  private static readonly MARGIN = 40;
  /** How far a pointer must be from the paddle's middle to choose a corner. */
  private static readonly DEAD_ZONE = 16;

  #plantedTicks = 0;
  #corner: Corner | undefined;
  #breath = Stance.FULL_BREATH;

  get plantedTicks(): number {
    return this.#plantedTicks;
  }

  get corner(): Corner | undefined {
    return this.#corner;
  }

  get breath(): number {
    return this.#breath;
  }

  get isWinded(): boolean {
    return this.#breath === 0;
  }

  get isWoundUp(): boolean {
    return this.#plantedTicks >= Stance.WIND_UP_TICKS;
  }

  /** The share of its speed that the paddle has. */
  get pace(): number {
    if (this.#plantedTicks > 0) return 0;
    return this.isWinded ? Stance.WINDED_PACE : 1;
  }

  save(): StanceState {
    return { plantedTicks: this.#plantedTicks, corner: this.#corner, breath: this.#breath };
  }

  restore(state: StanceState): void {
    ({ plantedTicks: this.#plantedTicks, corner: this.#corner, breath: this.#breath } = state);
  }

  /** While the paddle is planted, steering chooses the corner. */
  obey({ aim, button }: PaddleCommand, paddleY: number): void {
    this.#plantedTicks = button && !this.isWinded ? this.#plantedTicks + 1 : 0;
    const pull =
      typeof aim === 'number' ? aim - paddleY : { up: -Infinity, down: Infinity, still: 0 }[aim];
    if (this.#plantedTicks === 0) this.#corner = undefined;
    else if (Math.abs(pull) > Stance.DEAD_ZONE) this.#corner = pull < 0 ? 'top' : 'bottom';
  }

  /** Of a planted paddle's shot from this height. With no corner chosen, it goes across the court. */
  slopeFrom(y: number): number {
    const corner = this.#corner ?? (y > Court.CENTRE.y ? 'top' : 'bottom');
    const target = corner === 'top' ? Stance.MARGIN : Court.AREA.height - Stance.MARGIN;
    return (target - y) / (Court.face('right') - Court.face('left') - 2 * Ball.RADIUS);
  }

  /** A smash takes all the breath. To return one gives it all back, and so does any hit by a winded player. */
  hit(y: number, wasSmash: boolean): void {
    const isInCorner = Math.abs(y - Court.CENTRE.y) > Court.CENTRE.y - Stance.CORNER_DEPTH;
    if (this.isWoundUp) this.#breath = 0;
    else if (wasSmash || this.isWinded) this.rest();
    else this.#breath = clamp(this.#breath + (isInCorner ? -1 : 1), 0, Stance.FULL_BREATH);
    this.#plantedTicks = 0;
  }

  rest(): void {
    this.#breath = Stance.FULL_BREATH;
  }
}
