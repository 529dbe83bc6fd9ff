import type { WindowInput } from './Input.ts';

/** Drops the second half of a double click whose first half put something new under the pointer. */
export class DoubleClickGuard {
  private static readonly SAME_PLACE = 4;

  private click: { x: number; y: number; ticksLeft: number; isArmed: boolean } | undefined;

  constructor(private readonly doubleClickTicks: number) {}

  /** Says that the screen has changed. */
  arm(): void {
    if (this.click) this.click.isArmed = true;
  }

  allows(input: WindowInput): boolean {
    if (input.type === 'keyDown') this.click = undefined;
    if (input.type !== 'pointerDown') return true;
    const { click } = this;
    const { x, y } = input;
    const samePlace = Math.max(DoubleClickGuard.SAME_PLACE, (input.fingertip ?? 0) / 2);
    if (click?.isArmed && Math.abs(x - click.x) + Math.abs(y - click.y) <= samePlace) return false;
    this.click = { x, y, ticksLeft: this.doubleClickTicks, isArmed: false };
    return true;
  }

  tick(): void {
    if (this.click && --this.click.ticksLeft === 0) this.click = undefined;
  }
}
