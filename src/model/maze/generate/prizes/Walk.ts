/** A way from one cell to another, and the number of traps on it. Cells are given by their index. */
export class Walk {
  #cells: readonly number[] | undefined;

  /** `before` is the same walk without its last step. */
  constructor(
    readonly end: number,
    readonly route = '',
    readonly traps = 0,
    private readonly before?: Walk,
  ) {}

  /** The cells stepped on, in order. */
  get cells(): readonly number[] {
    return (this.#cells ??= this.before ? [...this.before.cells, this.end] : []);
  }
}
