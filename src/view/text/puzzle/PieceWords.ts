/** What a board game says of its pieces. The command line needs it too, so it lies apart from the drawings. */
export interface PieceWords<Rule extends string = string> {
  /** By letter. Each is a noun in lower case. */
  readonly names: Readonly<Partial<Record<string, string>>>;
  /** What follows a piece's name when it breaks one of the game's rules about where pieces start. */
  readonly misplaced?: Readonly<Record<Rule, string>>;
}

export function pieceName(words: PieceWords | undefined, letter: string): string {
  return words?.names[letter] ?? 'piece';
}
