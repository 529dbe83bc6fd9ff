import { ticksIn } from '../model/time.ts';

/** The progress of one short animation. Starting it again cuts it short, so it never holds up play. */
export class Tween {
  private readonly length: number;
  private ticks: number;

  constructor(seconds = 0.12) {
    this.length = this.ticks = ticksIn(seconds);
  }

  get isRunning(): boolean {
    return this.ticks < this.length;
  }

  start(): void {
    this.ticks = 0;
  }

  finish(): void {
    this.ticks = this.length;
  }

  tick(): void {
    if (this.isRunning) this.ticks++;
  }

  /** From 0 to 1, slowing toward the end. */
  progress(blend: number): number {
    return 1 - (1 - Math.min(1, (this.ticks + blend) / this.length)) ** 2;
  }
}
