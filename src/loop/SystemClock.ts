import type { Clock } from './Clock.ts';

/** The real, monotonic clock. */
export class SystemClock implements Clock {
  now(): number {
    return performance.now();
  }

  /**
   * Always lets the event loop turn, even when late: signals, saves and freed frames need it. A timer is good to
   * about a millisecond, which does not show, since each frame is drawn for the moment at which it is made.
   */
  sleepUntil(deadline: number): Promise<void> {
    const wait = Math.round(deadline - this.now());
    return new Promise((wake) => (wait > 0 ? setTimeout(wake, wait) : setImmediate(wake)));
  }
}
