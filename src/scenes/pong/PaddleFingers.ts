import type { FingerInput } from '../../input/Input.ts';
import { clamp } from '../../model/numbers.ts';
import { Court } from '../../model/pong/Court.ts';

/** One player's fingers. The first steers by its movement, so it need not cover the paddle, and any other is the button. */
export class PaddleFingers {
  /** The paddle goes further than the finger, so that a thumb can cross the court. */
  private static readonly GAIN = 1.5;

  wasPressed = false;
  private steering: { readonly finger: number; y: number } | undefined;
  private readonly pressing = new Set<number>();
  private target: number | undefined;
  /** How far the target is to move at the next tick. */
  private pull: number | undefined;

  get isPressing(): boolean {
    return this.pressing.size > 0;
  }

  handle({ type, finger, at }: FingerInput): void {
    const { steering } = this;
    if (type === 'fingerDown' && steering) {
      this.pressing.add(finger);
      this.wasPressed = true;
    } else if (type === 'fingerDown') {
      this.steering = { finger, y: at.y };
      this.letGo();
    } else if (type !== 'fingerMove') {
      this.pressing.delete(finger);
      if (steering?.finger === finger) this.steering = undefined;
    } else if (steering?.finger === finger) {
      this.pull = (this.pull ?? 0) + PaddleFingers.GAIN * (at.y - steering.y);
      steering.y = at.y;
    }
  }

  /** The height to travel toward, if a finger has asked for one. */
  aimFrom(paddleY: number): number | undefined {
    if (this.pull !== undefined)
      this.target = clamp((this.target ?? paddleY) + this.pull, 0, Court.AREA.height);
    this.pull = undefined;
    return this.target === undefined ? undefined : Math.round(this.target);
  }

  /** The next movement counts from wherever the paddle is by then. */
  letGo(): void {
    this.target = this.pull = undefined;
  }
}
