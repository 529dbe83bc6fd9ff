/** What a board game calls its pieces. The command line needs these too, so they lie apart from the drawings. */
export interface PieceWords {
  /** By letter. Each is a noun in lower case. */
  readonly names: Readonly<Partial<Record<string, string>>>;
}

export function pieceName(words: PieceWords | undefined, letter: string): string {
  return words?.names[letter] ?? 'piece';
}
