import { range } from '../numbers.ts';
import { Point } from '../Point.ts';
import { lettersOf } from '../puzzle/campaign/World.ts';
import { TextGrid } from '../puzzle/reader/TextGrid.ts';
import type { Random } from '../Random.ts';
import { type Cell, MAP_SIZE } from './cells.ts';
import { APPLES, CLASSIC, COINS } from './classic.ts';
import type { Piece, Tile } from './Piece.ts';
import { PieceSet } from './PieceSet.ts';

/** How a board may break the rules about where pieces start. */
export type Misplacement = 'off-corner';

/** An immutable 10 x 10 map: what lies on each cell. */
export class MazeMap {
  static readonly SIZE = MAP_SIZE;
  static readonly MAX_DIFFICULTY = APPLES;
  static readonly ENTRANCE = new Point(0, MazeMap.SIZE - 1);
  static readonly CELLS: readonly Point[] = range(MazeMap.SIZE).flatMap((y) =>
    range(MazeMap.SIZE).map((x) => new Point(x, y)),
  );

  /** `letters` has one for each cell. */
  private constructor(
    readonly letters: string,
    readonly pieces: PieceSet,
  ) {}

  /** Reads a board file's text, or fails with the line, the column and the cause. */
  static parse(text: string, pieces = PieceSet.CLASSIC): MazeMap {
    const added = pieces.editionLetters;
    const grid = new TextGrid(text, {
      symbols: `${lettersOf(CLASSIC)}${added.join('')}.`,
      newSymbols: [...added.toReversed(), CLASSIC.wall.letter],
      minSize: MazeMap.SIZE,
      maxSize: MazeMap.SIZE,
    });
    const entrances = grid.find(CLASSIC.entrance.letter);
    const misplaced = entrances.find((cell) => !cell.equals(MazeMap.ENTRANCE));
    if (misplaced ?? entrances.length === 0) {
      grid.refuse(misplaced ?? MazeMap.ENTRANCE, {
        reason: 'misplaced',
        letter: CLASSIC.entrance.letter,
        rule: 'off-corner' satisfies Misplacement,
      });
    }
    for (const piece of pieces.all.values())
      grid.expect(piece.letter, Number(piece === CLASSIC.exit), piece.most ?? Infinity);
    return MazeMap.of(grid.lines, pieces);
  }

  /** From rows as `rows` gives them, unchecked. */
  static of(rows: readonly string[], pieces = PieceSet.CLASSIC): MazeMap {
    return new MazeMap(rows.join(''), pieces);
  }

  /** The plain deal: an exit, five coins, `difficulty` traps, and apples to make up ten. */
  static deal(difficulty: number, random: Random): MazeMap {
    const free = MazeMap.CELLS.filter((cell) => !cell.equals(MazeMap.ENTRANCE));
    const cells = random.sample(free, 1 + COINS + APPLES);
    return MazeMap.holding({
      exit: cells.splice(0, 1),
      gold: cells.splice(0, COINS),
      trap: cells.splice(0, difficulty),
      apple: cells,
    });
  }

  /** A map with an entrance, these tiles, and nothing else. */
  static holding(items: Partial<Record<Tile, readonly Point[]>>): MazeMap {
    const tiles = MazeMap.CELLS.map((): Tile => 'empty');
    for (const [tile, cells] of Object.entries({ ...items, entrance: [MazeMap.ENTRANCE] })) {
      for (const cell of cells) tiles[MazeMap.indexOf(cell)] = tile;
    }
    return MazeMap.of(tiles.map((tile) => PieceSet.CLASSIC.named(tile).letter));
  }

  static contains({ x, y }: Point): boolean {
    return x >= 0 && x < MazeMap.SIZE && y >= 0 && y < MazeMap.SIZE;
  }

  static indexOf({ x, y }: Point): number {
    return y * MazeMap.SIZE + x;
  }

  /** Whether all that lies on it is in that set. */
  isMadeOf(pieces: PieceSet): boolean {
    return Array.from(this.letters).every((letter) => pieces.hasLetter(letter));
  }

  at(cell: Point): Tile {
    return this.tileAt(MazeMap.indexOf(cell));
  }

  tileAt(cell: Cell): Tile {
    return this.pieces.tileOf(this.letters.charCodeAt(cell));
  }

  pieceAt(cell: Cell): Piece {
    return this.pieces.pieceOf(this.letters.charCodeAt(cell));
  }

  cellsOf(tile: Tile): Cell[] {
    const { letters } = this;
    const letter = this.pieces.all.get(tile)?.letter;
    if (!letter) return [];
    const cells: Cell[] = [];
    for (let at = letters.indexOf(letter); at >= 0; at = letters.indexOf(letter, at + 1))
      cells.push(at);
    return cells;
  }

  find(tile: Tile): Point[] {
    return this.cellsOf(tile).map((cell) => MazeMap.CELLS[cell] as Point);
  }

  with(cell: Point, tile: Tile): MazeMap {
    return this.laid(MazeMap.indexOf(cell), tile);
  }

  laid(cell: Cell, tile: Tile): MazeMap {
    const { letters, pieces } = this;
    const { letter } = pieces.named(tile);
    return new MazeMap(letters.slice(0, cell) + letter + letters.slice(cell + 1), pieces);
  }

  /** The same map with every such tile emptied. */
  without(tile: Tile): MazeMap {
    return this.cellsOf(tile).reduce((map: MazeMap, cell) => map.laid(cell, 'empty'), this);
  }

  rows(): string[] {
    const { SIZE } = MazeMap;
    return range(SIZE).map((y) => this.letters.slice(y * SIZE, (y + 1) * SIZE));
  }
}
