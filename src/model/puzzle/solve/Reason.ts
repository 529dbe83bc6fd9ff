/** Something that the solver has proved of a position, and that a hint can say without giving the move away. */
export interface Reason {
  /** Its kind, as `solve --explain` prints it. */
  readonly claim: string;
  /** What it speaks of, by their numbers on the board. */
  readonly cells: readonly number[];
  /** Whether each cell has a part of its own, as in "this before that". Otherwise they are all alike. */
  readonly isOrdered?: boolean | undefined;
  /** The letter of the piece on each cell, where that matters. */
  readonly pieces?: readonly string[] | undefined;
  readonly times?: number | undefined;
  /**
   * What it has to do with the player's try. That try went against it (`broken`), or left no way to keep to it with its
   * very next move (`impossible`), or made the move that it speaks of (`answered`).
   */
  readonly fate?: 'broken' | 'impossible' | 'answered';
}

/** An earlier go at a board. */
export interface Try<Move> {
  /** From the start of the board. */
  readonly moves: readonly Move[];
  /** How many of them led to the position in hand, if they passed through it. */
  readonly played?: number | undefined;
}
