import { range } from '../../numbers.ts';
import { Character } from './Character.ts';
import { FirstLine } from './FirstLine.ts';
import { GridRules, type Row } from './GridRules.ts';
import { Patch } from './Patch.ts';
import type { Field, TextLine } from './TextLine.ts';

/** The rows, or the columns, from the first that holds anything to the last. */
interface Span {
  readonly first: number;
  readonly length: number;
}

interface Square {
  readonly top: number;
  readonly left: number;
  readonly size: number;
}

/**
 * A board file read as a table, in which a blank field is a free cell. Blank rows and columns at
 * the edge may be a margin instead, so the hard part is to tell where the board is.
 */
export class Sheet {
  /** Without a limit, one long row among many short ones would be padded out to gigabytes. */
  private static readonly MAX_CELLS = 100_000;
  private static readonly DELIMITERS = [',', ';', '\t', '|'];

  /** With an empty row for each empty line. */
  private readonly table: readonly (readonly Field[])[];
  private readonly width: number;
  /** How many fields of the title or header hold anything. */
  private readonly labels: number;

  private constructor(
    lines: readonly TextLine[],
    private readonly delimiter: string,
    private readonly rules: GridRules,
  ) {
    const delimited = lines.filter(({ text }) => text.includes(delimiter));
    this.width = GridRules.usualWidth(delimited.map((line) => line.fields(delimiter)));
    const body = this.withoutTitle(lines);
    const header = lines[lines.length - body.length - 1]?.fields(delimiter) ?? [];
    this.labels = header.filter(({ characters }) => characters.length > 0).length;
    const table = body.map((line) =>
      line.isBlank && !line.text.includes(delimiter) ? [] : line.fields(delimiter),
    );
    const { first, length } = Sheet.spanOf(table.map((row) => row.length > 0));
    this.table = table.slice(first, first + length);
  }

  /** The lines as a table, if most of them have a delimiter and at most one character a field. */
  static of(lines: readonly TextLine[], rules: GridRules): Sheet | undefined {
    const filled = lines.filter(({ isBlank }) => !isBlank);
    const having = (sign: string, among = lines): TextLine[] =>
      among.filter(({ text }) => text.includes(sign));
    const [delimiter] = Sheet.DELIMITERS.filter((sign) => {
      const rows = having(sign, filled).filter((line) => Sheet.isOneEach(line.fields(sign)));
      return rows.length > 0 && rows.length >= filled.length / 2;
    }).sort((a, b) => having(b).length - having(a).length);
    return delimiter === undefined ? undefined : new Sheet(lines, delimiter, rules);
  }

  /** Whether blanks, more than dots, are how this file writes a free cell. */
  get reliesOnBlanks(): boolean {
    const dots = this.characters.filter(({ isFree }) => isFree).length;
    const gaps = this.table.flatMap((row) => {
      const { first, length } = Sheet.spanOf(row.map(({ characters }) => characters.length > 0));
      return row.slice(first, first + length).filter(({ characters }) => characters.length === 0);
    });
    // Four dots may only mark the corners.
    return dots <= Math.max(4, gaps.length);
  }

  /** The board, or a refusal. */
  rows(): readonly Row[] {
    const rows = this.rectangle();
    const [corner] = rows[0] ?? [];
    if (!corner) return this.rules.checked(rows);
    const square = this.locate(rows);
    const isCutShort = square && square.size < this.rules.minSize && this.reliesOnBlanks;
    if (square && !isCutShort) return this.rules.checked(Sheet.cut(rows, square));
    return corner.refuse({
      reason: 'unclear-edges',
      rows: rows.length,
      columns: rows[0]?.length ?? 0,
    });
  }

  /** Refuses the board that `rows` gave, if the file may have lost its last rows and columns. */
  checkEnd(board: readonly Row[]): void {
    const { rules, labels, delimiter } = this;
    const isSizeKnown = board.length === rules.maxSize || board.length === labels;
    // No spreadsheet writes bars, and none leaves out a cell that holds a space.
    const isSpaced = this.table.flat().every(({ isEmpty }) => !isEmpty);
    if (isSizeKnown || isSpaced || delimiter === '|') return;
    new Patch(board, new Set(this.characters)).checkEnd();
  }

  private get characters(): Character[] {
    return this.table.flat().flatMap(({ characters }) => characters);
  }

  /** Whether blanks were cut off the end of every row, or of the text, as happens to tabs. */
  private get isTrimmed(): boolean {
    const rows = this.table.filter(({ length }) => length > 0);
    const odd = rows.filter(({ length }) => length !== rows[0]?.length);
    const isOnlyLast = this.delimiter === '\t' && odd[0] === rows.at(-1);
    const trimmed = isOnlyLast ? odd : rows;
    return (
      odd.length > 0 && this.reliesOnBlanks && trimmed.every((row) => row.at(-1)?.characters[0])
    );
  }

  /** Where the board is among the cells, if there is only one answer. */
  private locate(rows: readonly Row[]): Square | undefined {
    const typed = new Set(this.characters);
    const filled = rows.map((row) => row.map((character) => typed.has(character)));
    const [height, width] = [filled.length, filled[0]?.length ?? 0];
    const down = Sheet.spanOf(filled.map((row) => row.includes(true)));
    const across = Sheet.spanOf(range(width).map((x) => filled.some((row) => row[x])));
    const used = {
      top: down.first,
      left: across.first,
      size: Math.max(down.length, across.length),
    };

    const size = this.rules.fixedSize;
    if (size !== undefined) {
      // The rules will say what is too large.
      if (used.size > size) return used;
      const [top, left] = [
        Sheet.onlyStart(down, size, height),
        Sheet.onlyStart(across, size, width),
      ];
      return top === undefined || left === undefined ? undefined : { top, left, size };
    }
    const isSquare = down.length === across.length;
    const patch = new Patch(Sheet.cut(rows, used), typed);
    const startsHere = used.top + used.left === 0 || patch.isStartMarked || !this.reliesOnBlanks;
    if (isSquare && patch.hasDiagonal && patch.isEndMarked) {
      if (startsHere) return used;
      // The blanks before it may be a margin, or the board's first row and column.
      if (patch.isCornered) return undefined;
    }
    if (this.isTrimmed) return undefined;
    if (height === width) return { top: 0, left: 0, size: width };
    return isSquare && startsHere && used.size === Math.min(height, width) ? used : undefined;
  }

  /** The table as cells, in rows of one width. */
  private rectangle(): Row[] {
    const { rules, table, isTrimmed } = this;
    const written = table.filter(({ length }) => length > 0);
    const keepsEmptyLines = table.length === (rules.fixedSize ?? this.width);
    const toRow = (fields: readonly Field[]): Row =>
      fields.flatMap(({ characters, blank }) => (characters.length > 0 ? characters : [blank]));
    const rows = (keepsEmptyLines || (isTrimmed && !rules.fixedSize) ? table : written).map(toRow);

    const used = Sheet.spanOf(
      written.map((row) => row.some(({ characters }) => characters.length > 0)),
    );
    if (used.length > this.width) rules.checkOneBoard(written.map(toRow));
    rules.checkCells(rows);
    const crowded = table.flat().find(({ characters }) => characters.length > 1);
    crowded?.characters[1]?.refuse({ reason: 'crowded-cell' });
    if (!isTrimmed) rules.checkWidth(written.map(toRow), GridRules.usualWidth(written));

    // A spreadsheet leaves out the blank columns at the right.
    const least = this.reliesOnBlanks ? (rules.fixedSize ?? 0) : 0;
    const width = rows.reduce((most, { length }) => Math.max(most, length), least);
    if (width * rows.length > Sheet.MAX_CELLS) rows[0]?.[0]?.refuse({ reason: 'huge-table' });
    let line = 0;
    return rows.map((row) => {
      line = row[0]?.line ?? line + 1;
      const blank = new Character(Character.FREE, line, (row.at(-1)?.column ?? 0) + 1);
      return Array.from({ length: width }, (_, x) => row[x] ?? blank);
    });
  }

  private withoutTitle(lines: readonly TextLine[]): readonly TextLine[] {
    const index = lines.findIndex(({ isBlank }) => !isBlank);
    const first = lines[index] as TextLine;
    const fields = first.fields(this.delimiter);
    const strays = first.characters.filter((character) => !this.rules.isCell(character)).length;
    const isRow = Sheet.isOneEach(fields) && strays <= fields.length / 2;
    const isTitle = !isRow && new FirstLine(first, this.width, this.rules).isTitleOverTable;
    return isTitle ? lines.slice(index + 1) : lines;
  }

  private static cut(rows: readonly Row[], { top, left, size }: Square): Row[] {
    return rows.slice(top, top + size).map((row) => row.slice(left, left + size));
  }

  private static isOneEach(fields: readonly Field[]): boolean {
    return fields.every(({ characters }) => characters.length <= 1);
  }

  private static spanOf(filled: readonly boolean[]): Span {
    const first = filled.indexOf(true);
    return { first, length: first < 0 ? 0 : filled.lastIndexOf(true) - first + 1 };
  }

  /** Where `size` places out of `room` begin, if only one choice of them covers the span. */
  private static onlyStart(
    { first, length }: Span,
    size: number,
    room: number,
  ): number | undefined {
    const earliest = Math.max(0, first + length - size);
    return earliest === Math.min(first, room - size) ? earliest : undefined;
  }
}
