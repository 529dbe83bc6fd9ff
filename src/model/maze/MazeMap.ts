import { range } from '../numbers.ts';
import { Point } from '../Point.ts';
import { TextGrid } from '../puzzle/reader/TextGrid.ts';
import type { Random } from '../Random.ts';

export const DIRECTIONS = {
  U: new Point(0, -1),
  D: new Point(0, 1),
  L: new Point(-1, 0),
  R: new Point(1, 0),
} as const;
export type Direction = keyof typeof DIRECTIONS;

const SYMBOLS = {
  entrance: 'S',
  exit: 'E',
  gold: 'G',
  apple: 'A',
  trap: 'T',
  wall: 'W',
  empty: '.',
} as const;
export type Tile = keyof typeof SYMBOLS;

export const COINS = 5;

/** An immutable 10 x 10 map: what lies on each cell. */
export class MazeMap {
  static readonly SIZE = 10;
  private static readonly MAX_APPLES = 10;
  static readonly MAX_DIFFICULTY = MazeMap.MAX_APPLES;
  static readonly ENTRANCE = new Point(0, MazeMap.SIZE - 1);
  static readonly CELLS: readonly Point[] = range(MazeMap.SIZE).flatMap((y) =>
    range(MazeMap.SIZE).map((x) => new Point(x, y)),
  );

  private constructor(private readonly tiles: readonly Tile[]) {}

  /** Reads a board file's text, or fails with the line, the column and the cause. */
  static parse(text: string): MazeMap {
    const grid = new TextGrid(text, {
      symbols: Object.values(SYMBOLS).join(''),
      newSymbol: SYMBOLS.wall,
      minSize: MazeMap.SIZE,
      maxSize: MazeMap.SIZE,
    });
    const misplaced = grid.find(SYMBOLS.entrance).find((cell) => !cell.equals(MazeMap.ENTRANCE));
    if (misplaced ?? grid.find(SYMBOLS.entrance).length === 0) {
      grid.refuse(misplaced ?? MazeMap.ENTRANCE, 'the entrance (S) must be the bottom-left cell');
    }
    return MazeMap.holding({
      exit: grid.expect(SYMBOLS.exit, 'exit', 1, 1),
      gold: grid.expect(SYMBOLS.gold, 'coin', 0, COINS),
      apple: grid.expect(SYMBOLS.apple, 'apple', 0, MazeMap.MAX_APPLES),
      trap: grid.find(SYMBOLS.trap),
      wall: grid.find(SYMBOLS.wall),
    });
  }

  /** From rows as `rows` gives them, unchecked. */
  static of(rows: readonly string[]): MazeMap {
    const tiles = Object.keys(SYMBOLS) as Tile[];
    return new MazeMap(
      Array.from(
        rows.join(''),
        (symbol) => tiles.find((tile) => SYMBOLS[tile] === symbol) ?? 'empty',
      ),
    );
  }

  /** The plain deal: an exit, five coins, `difficulty` traps, and apples to make up ten. */
  static deal(difficulty: number, random: Random): MazeMap {
    const free = MazeMap.CELLS.filter((cell) => !cell.equals(MazeMap.ENTRANCE));
    const cells = random.sample(free, 1 + COINS + MazeMap.MAX_APPLES);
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
      for (const cell of cells) tiles[MazeMap.indexOf(cell)] = tile as Tile;
    }
    return new MazeMap(tiles);
  }

  static contains({ x, y }: Point): boolean {
    return x >= 0 && x < MazeMap.SIZE && y >= 0 && y < MazeMap.SIZE;
  }

  static indexOf({ x, y }: Point): number {
    return y * MazeMap.SIZE + x;
  }

  at(cell: Point): Tile {
    return this.tiles[MazeMap.indexOf(cell)] as Tile;
  }

  find(tile: Tile): Point[] {
    return MazeMap.CELLS.filter((cell) => this.at(cell) === tile);
  }

  with(cell: Point, tile: Tile): MazeMap {
    return new MazeMap(this.tiles.with(MazeMap.indexOf(cell), tile));
  }

  emptiedAt(cell: Point): MazeMap {
    return this.with(cell, 'empty');
  }

  /** The same map with every such tile emptied. */
  without(tile: Tile): MazeMap {
    return new MazeMap(this.tiles.map((one) => (one === tile ? 'empty' : one)));
  }

  rows(): string[] {
    const text = this.tiles.map((tile) => SYMBOLS[tile]).join('');
    return range(MazeMap.SIZE).map((y) => text.slice(y * MazeMap.SIZE, (y + 1) * MazeMap.SIZE));
  }
}
