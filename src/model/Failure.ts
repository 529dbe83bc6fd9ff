/**
 * A problem that the user can understand and fix, as opposed to a bug. Its message names the cause.
 */
export class Failure extends Error {
  private constructor(
    message: string,
    /** Whether an argument or a file is at fault, and not the machine or a mismatch. */
    readonly isBadInput: boolean,
  ) {
    super(message);
  }

  static badInput(message: string): Failure {
    return new Failure(message, true);
  }

  static because(message: string): Failure {
    return new Failure(message, false);
  }

  /** The same failure, with where it happened put in front. */
  within(context: string): Failure {
    return new Failure(`${context}: ${this.message}`, this.isBadInput);
  }
}
