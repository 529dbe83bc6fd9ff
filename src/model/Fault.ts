/** A piece that lies where no board may start with it. Each game has its own names for such rules. */
export interface Misplaced<Rule extends string = string> {
  readonly reason: 'misplaced';
  readonly letter: string;
  readonly rule: Rule;
}

/** What is wrong at one place in a board file. */
export type GridFault = Readonly<
  | { reason: 'no-board' | 'second-board' | 'row-or-title' | 'crowded-cell' | 'huge-table' }
  | { reason: 'not-a-cell'; symbol: string; symbols: string }
  | { reason: 'bad-size'; cells: number; least: number; most: number }
  | { reason: 'bad-width'; cells: number; needed: number }
  | { reason: 'bad-height'; rows: number; needed: number }
  | { reason: 'two-sizes'; withBlanks: number; without: number }
  | { reason: 'unclear-edges'; rows: number; columns: number }
  // A dot in this cell of a board of this size would settle it.
  | { reason: 'unclear-end'; row: number; column: number; size: number; isCorner: boolean }
  | { reason: 'too-many'; letter: string; most: number }
  | { reason: 'missing'; letter: string }
  | Misplaced
>;

/** Something that the model refuses: a named reason, with its facts. Whatever is counted is counted from 1, and a game is given by its name. */
export type Fault = Readonly<
  | {
      reason:
        'too-long' | 'too-many-boards' | 'huge-pack' | 'is-a-pack' | 'nothing-here' | 'bad-board';
    }
  | { reason: 'several-codes' | 'mistyped-code' | 'newer-code' | 'empty-code' }
  | { reason: 'other-game' | 'stray-board'; found: string; wanted: string }
  // The name is a game's or a world's.
  | { reason: 'no-grades'; name: string }
  // `first` is the place of the earlier one among the pack's boards.
  | { reason: 'repeated-board'; first: number }
  | { reason: 'at-line'; line: number; cause: Fault }
  | { reason: 'unknown-command'; number: number }
  | { reason: 'refused-command'; number: number; refusal: string }
  | {
      reason: 'in-grid';
      line: number;
      column: number;
      cause: GridFault;
      /** A line that was taken for a row, and may be a title. */
      titleLine?: number;
      /** Whose board the text was read as. */
      game?: string;
    }
>;

/** The message of a schema can only be text, so a stored board that is none gives this reason's name. */
export const BAD_BOARD = { reason: 'bad-board' } satisfies Fault;
