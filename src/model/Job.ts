/**
 * A computation that pauses at each `yield`, so that a window can stay alive during it. Where it
 * pauses has no effect on its result.
 */
export type Job<Result> = Generator<void, Result, void>;

/** A job that has its result at once. */
export function* ready<Result>(result: Result): Job<Result> {
  yield;
  return result;
}

/** Runs a job to its end without pausing. */
export function finish<Result>(job: Job<Result>): Result {
  for (;;) {
    const step = job.next();
    if (step.done) return step.value;
  }
}
