/** A kind of piece that the owner's game lacks. */
export interface WorldPiece {
  readonly letter: string;
  /** The most that a board may hold. */
  readonly most?: number;
}

/** A place beside the campaign's chapters, with levels and graded puzzles that are built around new pieces. */
export interface World {
  /** What flags and level ids call it. */
  readonly name: string;

  /** The letter of its piece. The one world with none has boards that mix the others' pieces. */
  readonly letter?: string;
  /** The worlds in which a player must get on before this one opens. With none, that is the first chapter. */
  readonly after: readonly string[];
}

/** The world that a board belongs in, if it holds any of their pieces. */
export function worldOf(worlds: readonly World[], board: readonly string[]): World | undefined {
  const cells = board.join('');
  const held = worlds.filter(({ letter }) => letter && cells.includes(letter));
  return held.length > 1 ? worlds.find(({ letter }) => !letter) : held[0];
}

export function lettersOf(pieces: Readonly<Record<string, WorldPiece>>): string {
  return Object.values(pieces).reduce((letters, { letter }) => letters + letter, '');
}
