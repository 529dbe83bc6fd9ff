import { TICKS_PER_SECOND } from '../../../time.ts';
import type { Ball } from '../../Ball.ts';
import type { Aim } from '../../Paddle.ts';

/** Up, straight or down. */
export type Bend = -1 | 0 | 1;
/** The awaited ball is named by its place among the match's balls, or is -1. */
export type StanceState = Readonly<Pick<Stance, 'tips' | 'burnt' | 'bend'> & { awaited: number }>;

/** A player's part in the smash: tips that grow while the paddle is free, and burn while it is planted. */
export class Stance {
  /** Pixels, both tips together. */
  static readonly FULL_TIPS = 48;
  /** Pixels a second. */
  static readonly GROWTH = 6;
  static readonly BURN = 48;
  /** How far a pointer must be from the paddle's middle to bend the shot. */
  private static readonly DEAD_ZONE = 24;

  #tips = 0;
  #burnt = 0;
  #bend: Bend = 0;
  #awaited: Ball | undefined;

  /** Pixels above the paddle's usual length. */
  get tips(): number {
    return this.#tips;
  }

  /** Pixels burnt into the coming shot. */
  get burnt(): number {
    return this.#burnt;
  }

  get bend(): Bend {
    return this.#bend;
  }

  /** The ball that the paddle was planted for. */
  get awaited(): Ball | undefined {
    return this.#awaited;
  }

  get isPlanted(): boolean {
    return this.#awaited !== undefined;
  }

  save(balls: readonly Ball[]): StanceState {
    const { tips, burnt, bend } = this;
    return { tips, burnt, bend, awaited: balls.findIndex((ball) => ball === this.#awaited) };
  }

  restore(state: StanceState, balls: readonly Ball[]): void {
    ({ tips: this.#tips, burnt: this.#burnt, bend: this.#bend } = state);
    this.#awaited = balls[state.awaited];
  }

  plantFor(ball: Ball | undefined): void {
    this.#awaited = ball;
  }

  /** The shot bends the way that the player is steering now. */
  lean(aim: Aim, paddleY: number): void {
    if (typeof aim !== 'number') this.#bend = ({ up: -1, still: 0, down: 1 } as const)[aim];
    else if (Math.abs(aim - paddleY) <= Stance.DEAD_ZONE) this.#bend = 0;
    else this.#bend = aim < paddleY ? -1 : 1;
  }

  age(): void {
    if (this.isPlanted) {
      const fuel = Math.min(this.#tips, Stance.BURN / TICKS_PER_SECOND);
      this.#tips -= fuel;
      this.#burnt += fuel;
    } else this.#tips = Math.min(Stance.FULL_TIPS, this.#tips + Stance.GROWTH / TICKS_PER_SECOND);
  }

  /** Frees the paddle. What was burnt is spent. */
  free(): void {
    this.#awaited = undefined;
    this.#burnt = this.#bend = 0;
  }

  /** Frees the paddle, and gives back what was burnt. */
  refund(): void {
    this.#tips += this.#burnt;
    this.free();
  }

  reset(): void {
    this.free();
    this.#tips = 0;
  }
}
