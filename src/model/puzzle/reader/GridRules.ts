import { Character } from './Character.ts';

export interface GridFormat {
  /** Every cell character, in upper case. */
  readonly symbols: string;
  /** Those that older versions lacked, and so took for letters of a title or a message. The latest come first. */
  readonly newSymbols?: readonly string[];
  readonly minSize: number;
  readonly maxSize: number;
}

/** Never empty. */
export type Row = readonly Character[];

/** What a game asks of the rows of its board: known cells, in a square of the right size. */
export class GridRules {
  constructor(private readonly format: GridFormat) {}

  get minSize(): number {
    return this.format.minSize;
  }

  get maxSize(): number {
    return this.format.maxSize;
  }

  /** The size of every board, in a game that has only one. */
  get fixedSize(): number | undefined {
    return this.minSize === this.format.maxSize ? this.minSize : undefined;
  }

  /** The width that most rows have, so that the odd row gets the blame even when it is the first. */
  static usualWidth(rows: readonly (readonly unknown[])[]): number {
    const widths = rows.map(({ length }) => length).sort((a, b) => a - b);
    return widths[widths.length >> 1] ?? 0;
  }

  isCell(character: Character): boolean {
    return this.format.symbols.includes(character.cell);
  }

  isNewCell(character: Character): boolean {
    return this.format.newSymbols?.some((symbols) => symbols.includes(character.cell)) ?? false;
  }

  /** The rules without the latest cells, in a game that has gained some. */
  older(): GridRules | undefined {
    const { symbols, newSymbols: [latest, ...newSymbols] = [] } = this.format;
    if (!latest) return undefined;
    const rest = Array.from(symbols).filter((symbol) => !latest.includes(symbol));
    return new GridRules({ ...this.format, symbols: rest.join(''), newSymbols });
  }

  /** Whether these are all cells, and enough of them for a row. */
  isRow(characters: readonly Character[]): boolean {
    return (
      characters.length >= this.minSize && characters.every((character) => this.isCell(character))
    );
  }

  /** Gives the rows back if they are a board, and otherwise refuses the file. */
  checked(rows: readonly Row[]): readonly Row[] {
    const { minSize, maxSize } = this.format;
    const last = rows.at(-1)?.[0] ?? new Character('', 1, 1).refuse({ reason: 'no-board' });
    this.checkOneBoard(rows);
    this.checkTopRow(rows);
    this.checkCells(rows);

    const size = this.fixedSize ?? GridRules.usualWidth(rows);
    if (size < minSize || size > maxSize) {
      const start = rows.find(({ length }) => length === size)?.[0];
      start?.refuse({ reason: 'bad-size', cells: size, least: minSize, most: maxSize });
    }
    this.checkWidth(rows, size);
    if (rows.length !== size) {
      const place = rows[size]?.[0] ?? new Character('', last.line + 1, 1);
      place.refuse({ reason: 'bad-height', rows: rows.length, needed: size });
    }
    return rows;
  }

  checkCells(rows: readonly Row[]): void {
    for (const row of rows) {
      const stray = row.find((character) => !this.isCell(character));
      stray?.refuse({ reason: 'not-a-cell', symbol: stray.symbol, symbols: this.format.symbols });
    }
  }

  checkWidth(rows: readonly Row[], width: number): void {
    const row = rows.find(({ length }) => length !== width);
    if (!row) return;
    const end = row.at(-1) as Character;
    const place = row[width] ?? new Character('', end.line, end.column + 1);
    place.refuse({ reason: 'bad-width', cells: row.length, needed: width });
  }

  /** Looks for a second square below or beside the first. Either may have a title. */
  checkOneBoard(lines: readonly Row[]): void {
    if (lines.length === lines[0]?.length) return;
    const { maxSize } = this.format;
    const rows = lines.filter((row) => this.isRow(row));
    const holdsBoard = (top: number, left: number, size: number): boolean => {
      const square = rows.slice(top, top + size).filter(({ length }) => length === left + size);
      const isUsed = square.some((row) => row.slice(left).some(({ isFree }) => !isFree));
      return isUsed && square.length === size && size >= this.minSize && size <= maxSize;
    };
    const width = rows[0]?.length ?? 0;
    const isBelow = holdsBoard(0, 0, width) && holdsBoard(width, 0, rows[width]?.length ?? 0);
    const isBeside = holdsBoard(0, rows.length, rows.length);
    const second = isBelow ? rows[width]?.[0] : isBeside ? rows[0]?.[rows.length] : undefined;
    second?.refuse({ reason: 'second-board' });
  }

  /** A line of cells over a whole board may be a title, or a row that makes the others too short. */
  private checkTopRow([top, ...rest]: readonly Row[]): void {
    const size = this.fixedSize ?? rest.length;
    const fits = (row: Row): boolean => row.length === size && this.isRow(row);
    if (!top?.every((character) => this.isCell(character)) || fits(top)) return;
    if (rest.length !== size || size === 0 || !rest.every(fits)) return;
    top[0]?.refuse({ reason: 'row-or-title' });
  }
}
