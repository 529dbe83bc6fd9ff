import type { Clock } from '../loop/Clock.ts';

/** The browser's clock. A short sleep lasts until its next frame, whatever the display's rate. */
export class FrameClock implements Clock {
  private static readonly SHORT_MS = 20;
  /** A tab that has just been hidden gets no frame. */
  private static readonly LONGEST_MS = 250;

  private wakeUp: (() => void) | undefined;

  now(): number {
    return performance.now();
  }

  sleepUntil(deadline: number): Promise<void> {
    const wait = deadline - this.now();
    return new Promise((done) => {
      const isShort = wait < FrameClock.SHORT_MS;
      const wake = (): void => {
        clearTimeout(timer);
        done();
      };
      const timer = setTimeout(wake, isShort ? FrameClock.LONGEST_MS : wait);
      if (isShort) requestAnimationFrame(wake);
      this.wakeUp = isShort ? undefined : wake;
    });
  }

  /** Ends a long sleep, for input. */
  wake(): void {
    if (this.wakeUp) requestAnimationFrame(this.wakeUp);
  }
}
