/** A stretch of music being made: what both sides share, and what they differ by. A voice in the middle is added only once. */
export interface Block {
  readonly middle: Float64Array;
  readonly sides: Float64Array;
  /** Times are counted in samples of one side, from the start of the music. */
  readonly from: number;
  readonly to: number;
}

export interface Placing {
  readonly start: number;
  readonly level: number;
  readonly pan: number;
}

/** A note or a stroke, which begins and ends in silence. It keeps no place, so any stretch of it can be played again. */
export interface Voice {
  addTo(block: Block): void;
}
