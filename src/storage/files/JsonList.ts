/** What a scan of a file has found of one list. */
export interface ListSurvey {
  /** The places of its opening bracket, some of its own commas, and its closing bracket. */
  readonly cuts: readonly number[];
  /** How many commas it has of its own. */
  readonly commas: number;
  /** The sum of the whole parts of all the numbers in it. */
  readonly sum: number;
}

/** A JSON list that stays as bytes, and is parsed a slice at a time whenever it is read. */
export class JsonList implements Iterable<unknown> {
  private isSound = false;

  constructor(
    private readonly bytes: Uint8Array,
    readonly survey: ListSurvey,
  ) {}

  /** Throws a `SyntaxError` where it is not JSON. */
  *[Symbol.iterator](): Iterator<unknown> {
    for (const slice of this.slices()) yield* slice;
  }

  /** Throws a `SyntaxError` now, if reading it ever would. */
  check(): void {
    const slices = this.slices();
    while (!this.isSound) slices.next();
  }

  private *slices(): Generator<unknown[]> {
    const { bytes } = this;
    const { cuts } = this.survey;
    const decoder = new TextDecoder();
    for (let cut = 1; cut < cuts.length; cut++) {
      const text = decoder.decode(bytes.subarray((cuts[cut - 1] as number) + 1, cuts[cut]));
      const slice = JSON.parse(`[${text}]`) as unknown[];
      if (slice.length === 0 && cuts.length > 2) throw new SyntaxError('A comma too many');
      yield slice;
    }
    this.isSound = true;
  }
}
