import type { Clock } from '../loop/Clock.ts';
import type { Job } from '../model/Job.ts';

/** Runs jobs in order, a slice at a time. The clock decides when they pause, never what they find. */
export class JobRunner {
  private readonly jobs: Job<void>[] = [];
  private slices = 0;

  /** A slice is less than a tick, so that the loop keeps up while a job runs. */
  constructor(
    private readonly clock: Pick<Clock, 'now'>,
    private readonly sliceMs = 6,
  ) {}

  get isBusy(): boolean {
    return this.jobs.length > 0;
  }

  /** Whether the wait has grown long enough to notice. */
  get isSlow(): boolean {
    return this.slices * this.sliceMs > 100;
  }

  add<Result>(job: Job<Result>, then?: (result: Result) => void): void {
    this.jobs.push(this.followed(job, then));
  }

  runSlice(): void {
    if (!this.isBusy) return;
    const end = this.clock.now() + this.sliceMs;
    while (this.jobs[0] && this.clock.now() < end) {
      if (this.jobs[0].next().done) this.jobs.shift();
    }
    this.slices = this.jobs.length > 0 ? this.slices + 1 : 0;
  }

  private *followed<Result>(job: Job<Result>, then?: (result: Result) => void): Job<void> {
    const result = yield* job;
    then?.(result);
  }
}
