import type { Clock } from './Clock.ts';

/** The real, monotonic clock. */
export class SystemClock implements Clock {
  private readonly neverSignalled = new Int32Array(new SharedArrayBuffer(4));

  now(): number {
    return performance.now();
  }

  /** Always lets the event loop turn, even when late: signals, saves and freed frames need it. */
  async sleepUntil(deadline: number, isExact: boolean): Promise<void> {
    // Timers are good to about a millisecond, so an exact sleep wakes early and blocks for the rest.
    const wait = Math.floor(deadline - this.now()) - (isExact ? 1 : 0);
    await new Promise((wake) => (wait > 0 ? setTimeout(wake, wait) : setImmediate(wake)));
    if (isExact) Atomics.wait(this.neverSignalled, 0, 0, Math.max(0, deadline - this.now()));
  }
}
