import type { Clock } from '../../loop/Clock.ts';
import type { Job } from '../../model/Job.ts';

/**
 * What a job is for, the most urgent first: a move that has been made, something else that the player has asked for and
 * is waiting on, or what a screen finds out by itself.
 */
const PURPOSES = ['move', 'request', 'study'] as const;
export type JobPurpose = (typeof PURPOSES)[number];

/**
 * Runs a scene's jobs, a slice in each frame, so that no input waits for them. A new job takes the place of one with the
 * same purpose. The clock decides when they pause, never what they find.
 */
export class JobRunner {
  /** Less than a frame, so that the loop keeps up. */
  private static readonly SLICE_MS = 10;
  private static readonly NOTICED_AFTER_MS = 200;

  private readonly jobs = new Map<JobPurpose, { job: Job<() => void>; since: number }>();
  /** Those that the present run is for. A job that ends may start another. */
  private readonly due = new Set<JobPurpose>();
  /** Since the latest frame. */
  private spentMs = 0;
  private isRunning = false;

  constructor(private readonly clock: Pick<Clock, 'now'>) {}

  get isBusy(): boolean {
    return this.jobs.size > 0;
  }

  /** Whether the player has been waiting for long enough to notice. */
  get isSlow(): boolean {
    const { since } = this.jobs.get('move') ?? this.jobs.get('request') ?? {};
    return since !== undefined && this.clock.now() - since > JobRunner.NOTICED_AFTER_MS;
  }

  has(purpose: JobPurpose): boolean {
    return this.jobs.has(purpose);
  }

  /** A quick job is done before this returns, unless a more urgent one is under way. */
  start<Result>(purpose: JobPurpose, job: Job<Result>, then?: (result: Result) => void): void {
    this.jobs.set(purpose, { job: JobRunner.followed(job, then), since: this.clock.now() });
    this.due.add(purpose);
    this.run();
  }

  /** Gives whether there was such a job. */
  drop(purpose: JobPurpose): boolean {
    return this.jobs.delete(purpose);
  }

  /** Once a frame. The first input after it may have a slice too. */
  runSlice(): void {
    this.spentMs = 0;
    if (!this.isBusy) return;
    for (const purpose of PURPOSES) this.due.add(purpose);
    this.run();
    this.spentMs = 0;
  }

  private get mostUrgent(): JobPurpose | undefined {
    return PURPOSES.find((purpose) => this.jobs.has(purpose));
  }

  private run(): void {
    if (this.isRunning) return;
    const start = this.clock.now() - this.spentMs;
    this.isRunning = true;
    try {
      for (
        let purpose = this.mostUrgent;
        purpose && this.due.has(purpose);
        purpose = this.mostUrgent
      ) {
        this.step(purpose);
        this.spentMs = this.clock.now() - start;
        if (this.spentMs >= JobRunner.SLICE_MS) break;
      }
    } finally {
      this.isRunning = false;
      this.due.clear();
    }
  }

  private step(purpose: JobPurpose): void {
    const entry = this.jobs.get(purpose);
    if (!entry) return;
    const { done, value: conclude } = entry.job.next();
    if (!done) return;
    if (this.jobs.get(purpose) === entry) this.jobs.delete(purpose);
    conclude();
  }

  private static *followed<Result>(
    job: Job<Result>,
    then?: (result: Result) => void,
  ): Job<() => void> {
    const result = yield* job;
    return () => then?.(result);
  }
}
