/**
 * A computation that pauses at each `yield`, so that a window can stay alive during it. How
 * long it is paused has no effect on its result.
 */
export type Job<Result> = Generator<void, Result, void>;

/** A job that has its result at once. */
export function* ready<Result>(result: Result): Job<Result> {
  yield;
  return result;
}

/** Gives a job up after so many pauses. They count its work and not its time, so it ends alike on any machine. */
export function* bounded<Result>(job: Job<Result>, pauses: number): Job<Result | undefined> {
  for (let left = pauses; left > 0; left--) {
    const step = job.next();
    if (step.done) return step.value;
    yield;
  }
  return undefined;
}

/** Runs a job to its end without pausing. */
export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
