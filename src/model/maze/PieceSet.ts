import { CLASSIC, FLOOR } from './classic.ts';
import type { Piece, Tile } from './Piece.ts';

type Pieces = Readonly<Record<string, Piece>>;

/** The pieces that a maze is played with: the classic ones, and whatever has been added to them. */
export class PieceSet {
  static readonly CLASSIC = new PieceSet([]);

  /** Every piece, by its name. */
  readonly all: ReadonlyMap<Tile, Piece>;
  /** Both are by the code of a letter, which keeps a search's inner loop fast. */
  private readonly tiles: Tile[] = [];
  private readonly pieces: Piece[] = [];

  private constructor(private readonly added: readonly Pieces[]) {
    const entries = [CLASSIC, ...added, { empty: FLOOR }].flatMap(Object.entries<Piece>);
    this.all = new Map(entries);
    if (this.all.size < entries.length) throw new Error('two pieces have the same name');
    for (const [tile, piece] of entries) {
      const code = piece.letter.charCodeAt(0);
      if (this.hasLetter(piece.letter))
        throw new Error(`${this.tileOf(code)} and ${tile} both have the letter ${piece.letter}`);
      this.tiles[code] = tile;
      this.pieces[code] = piece;
    }
  }

  /** What each `with` has added that a board may start with, oldest first. */
  get editions(): Piece[][] {
    return this.added.map((pieces) => Object.values(pieces).filter((one) => !one.isLeftover));
  }

  /** The same as letters. */
  get editionLetters(): string[] {
    return this.editions.map((pieces) => pieces.map(({ letter }) => letter).join(''));
  }

  /** This set and one more edition. Codes depend on the order of the editions, and of the pieces in each. */
  with(pieces: Pieces): PieceSet {
    return new PieceSet([...this.added, pieces]);
  }

  hasLetter(letter: string): boolean {
    return letter.charCodeAt(0) in this.tiles;
  }

  named(tile: Tile): Piece {
    return this.all.get(tile) as Piece;
  }

  tileOf(code: number): Tile {
    return this.tiles[code] as Tile;
  }

  pieceOf(code: number): Piece {
    return this.pieces[code] as Piece;
  }
}
