import { Failure } from '../Failure.ts';
import { counted } from '../text.ts';
import { Point } from '../Point.ts';

/** A character and where it stands in the file, counted from 1. */
interface Mark {
  readonly symbol: string;
  readonly line: number;
  readonly column: number;
}

type Line = readonly [Mark, ...Mark[]];

export interface GridFormat {
  /** Every cell character, in upper case. */
  readonly symbols: string;
  readonly minSize: number;
  readonly maxSize: number;
}

const SEPARATOR = /[\s,;]/;

/**
 * The square grid of characters in a board file. It forgives how people type and save files, and
 * remembers where each cell came from so that every refusal can name its line and column.
 */
export class TextGrid {
  static readonly MAX_BYTES = 64 * 1024;

  private readonly lines: readonly Line[];

  constructor(
    text: string,
    private readonly format: GridFormat,
  ) {
    this.lines = this.withoutTitle(TextGrid.contentOf(text));
    this.checkShape();
  }

  /** UTF-8, or UTF-16 after a byte-order mark. Other accents decode wrongly, in titles only. */
  static decode(bytes: Uint8Array): string {
    const mark = `${bytes[0]},${bytes[1]}`;
    const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[mark] ?? 'utf-8';
    return new TextDecoder(encoding).decode(bytes);
  }

  get size(): number {
    return this.lines.length;
  }

  /** The cells that hold `symbol`, in reading order. */
  find(symbol: string): Point[] {
    return this.lines.flatMap((marks, y) =>
      marks.flatMap((mark, x) => (mark.symbol.toUpperCase() === symbol ? [new Point(x, y)] : [])),
    );
  }

  /** Like `find`, but refuses the file unless there are from `least` to `most` of them. */
  expect(symbol: string, name: string, least: number, most: number): Point[] {
    const cells = this.find(symbol);
    const extra = cells[most];
    if (extra) this.refuse(extra, `one ${name} (${symbol}) too many; a board has at most ${most}`);
    if (cells.length < least) this.refuse(new Point(0, 0), `the board has no ${name} (${symbol})`);
    return cells;
  }

  refuse(cell: Point, cause: string): never {
    TextGrid.refuseAt(this.lines[cell.y]?.[cell.x] as Mark, cause);
  }

  private static refuseAt({ line, column }: Omit<Mark, 'symbol'>, cause: string): never {
    throw Failure.badInput(`line ${line}, column ${column}: ${cause}`);
  }

  private static contentOf(text: string): Line[] {
    return text
      .split(/\r\n|\r|\n/)
      .map((line, index) =>
        Array.from(line, (symbol, column) => ({
          symbol,
          line: index + 1,
          column: column + 1,
        })).filter(({ symbol }) => !SEPARATOR.test(symbol)),
      )
      .filter((marks): marks is [Mark, ...Mark[]] => marks.length > 0 && marks[0]?.symbol !== '#');
  }

  /** A first line is a title only if it neither looks like a row nor is needed as one. */
  private withoutTitle(lines: readonly Line[]): readonly Line[] {
    const [first, ...rest] = lines;
    const width = rest[0]?.length;
    if (!first || width === undefined) return lines;
    const cells = first.filter((mark) => this.isCell(mark)).length;
    const dots = first.filter(({ symbol }) => symbol === '.').length;
    const looksLikeRow =
      dots >= first.length / 2 || (cells >= first.length - 1 && first.length === width);
    const isNeeded = rest.length < width && (Math.abs(first.length - width) <= 1 || dots > 0);
    return looksLikeRow || isNeeded ? lines : rest;
  }

  private isCell({ symbol }: Mark): boolean {
    // The range keeps out letters such as the long s, whose upper case is S.
    return symbol <= 'z' && this.format.symbols.includes(symbol.toUpperCase());
  }

  private checkShape(): void {
    const { minSize, maxSize, symbols } = this.format;
    const last = this.lines.at(-1);
    if (!last) TextGrid.refuseAt({ line: 1, column: 1 }, 'there is no board here');

    const stray = this.lines.flat().find((mark) => !this.isCell(mark));
    if (stray) {
      const allowed = Array.from(symbols).join(' ');
      TextGrid.refuseAt(
        stray,
        `${TextGrid.describe(stray.symbol)} is not a cell; use one of ${allowed}`,
      );
    }

    const size = minSize === maxSize ? minSize : this.usualWidth();
    if (size < minSize || size > maxSize) {
      const [start] = this.lines.find(({ length }) => length === size) as Line;
      TextGrid.refuseAt(
        start,
        `this row has ${counted(size, 'cell')}; rows have ${minSize} to ${maxSize}`,
      );
    }
    const row = this.lines.find(({ length }) => length !== size);
    if (row) {
      const end = row.at(-1) as Mark;
      const place = row[size] ?? { line: end.line, column: end.column + 1 };
      TextGrid.refuseAt(place, `this row has ${counted(row.length, 'cell')}, and needs ${size}`);
    }
    if (this.size !== size) {
      const place = this.lines[size]?.[0] ?? { line: last[0].line + 1, column: 1 };
      TextGrid.refuseAt(place, `the board has ${counted(this.size, 'row')}, and needs ${size}`);
    }
  }

  /** The width that most rows have, so that the odd row gets the blame even when it is the first. */
  private usualWidth(): number {
    const widths = this.lines.map(({ length }) => length).sort((a, b) => a - b);
    return widths[widths.length >> 1] as number;
  }

  private static describe(symbol: string): string {
    if (symbol === '\ufffd') return 'a byte that is not UTF-8 text';
    const code = (symbol.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0');
    if (/[\p{C}\p{M}]/u.test(symbol)) return `the character U+${code}`;
    return symbol <= '~' ? `"${symbol}"` : `"${symbol}" (U+${code})`;
  }
}
