/**
 * A problem that the user can understand and fix, as opposed to a bug. Its message names the cause.
 */
export class Failure extends Error {
  private constructor(
    message: string,
    /** Whether an argument or a file is at fault, and not the machine or a mismatch. */
    readonly isBadInput: boolean,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }

  static badInput(message: string): Failure {
    return new Failure(message, true);
  }

  /** `cause` is for a log: the error that the message puts in plain words. */
  static because(message: string, cause?: unknown): Failure {
    return new Failure(message, false, cause === undefined ? undefined : { cause });
  }

  /** The same failure, with where it happened put in front. */
  within(context: string): Failure {
    return new Failure(`${context}: ${this.message}`, this.isBadInput);
  }
}
