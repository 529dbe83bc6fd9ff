import type { Fault } from './Fault.ts';

/**
 * A problem that the user can understand and fix, as opposed to a bug. The model gives it a `Fault`, and the
 * other layers may give a sentence. Its message is for a log: `failureText` in `view/text` is what the user reads.
 */
export class Failure extends Error {
  private constructor(
    readonly problem: Fault | string,
    /** Whether an argument or a file is at fault, and not the machine or a mismatch. */
    readonly isBadInput: boolean,
    /** Where it happened, from the outside in. */
    readonly contexts: readonly string[] = [],
    options?: ErrorOptions,
  ) {
    const text = typeof problem === 'string' ? problem : JSON.stringify(problem);
    super([...contexts, text].join(': '), options);
  }

  static badInput(problem: Fault | string): Failure {
    return new Failure(problem, true);
  }

  /** `cause` is for a log: the error that the problem puts in plain words. */
  static because(problem: Fault | string, cause?: unknown): Failure {
    return new Failure(problem, false, [], cause === undefined ? undefined : { cause });
  }

  get fault(): Fault | undefined {
    return typeof this.problem === 'string' ? undefined : this.problem;
  }

  /** The same failure, with where it happened put in front. */
  within(context: string): Failure {
    return new Failure(this.problem, this.isBadInput, [context, ...this.contexts]);
  }
}
