import { Failure } from '../../Failure.ts';
import type { GridFault } from '../../Fault.ts';
import { Point } from '../../Point.ts';
import { BoardText } from './BoardText.ts';
import type { Character } from './Character.ts';
import { FirstLine } from './FirstLine.ts';
import { type GridFormat, GridRules, type Row } from './GridRules.ts';
import { Sheet } from './Sheet.ts';
import type { TextLine } from './TextLine.ts';

/**
 * The square grid of characters in a board file. It forgives how people type and save files, and
 * remembers where each cell came from so that every refusal can name its line and column.
 */
export class TextGrid {
  static readonly MAX_BYTES = 64 * 1024;

  /** The no-break space and the ellipsis, as Excel on Windows saves them. */
  private static readonly WINDOWS_BYTES = new Map([
    [0xa0, ' '],
    [0x85, '…'],
  ]);

  private readonly rows: readonly Row[];

  constructor(text: string, format: GridFormat) {
    const rules = new GridRules(format);
    const rows = TextGrid.attempt(() => TextGrid.read(text, rules));
    let result = rows;
    // A file that could be read before the game had its new cells still can be.
    for (let older = rules.older(); older && result instanceof Failure; older = older.older())
      result = TextGrid.attempt(TextGrid.read.bind(null, text, older));
    if (result instanceof Failure) throw rows as Failure;
    this.rows = result;
  }

  /** UTF-8, or UTF-16 after a byte-order mark. Other accents decode wrongly, in titles only. */
  static decode(bytes: Uint8Array): string {
    const mark = `${bytes[0]},${bytes[1]}`;
    const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[mark] ?? 'utf-8';
    const text = new TextDecoder(encoding).decode(bytes);
    // Only text with no valid UTF-8 beyond ASCII can be in a Windows code page.
    if (text.length !== bytes.length || !text.includes('\ufffd')) return text;
    return Array.from(bytes, (byte, at) => TextGrid.WINDOWS_BYTES.get(byte) ?? text[at]).join('');
  }

  get size(): number {
    return this.rows.length;
  }

  get lines(): string[] {
    return this.rows.map((row) => row.map(({ cell }) => cell).join(''));
  }

  /** The cells that hold `symbol`, in reading order. */
  find(symbol: string): Point[] {
    const found: Point[] = [];
    this.rows.forEach((row, y) => {
      row.forEach(({ cell }, x) => cell === symbol && found.push(new Point(x, y)));
    });
    return found;
  }

  /** Like `find`, but refuses the file unless there are from `least` to `most` of them. */
  expect(symbol: string, least: number, most: number): Point[] {
    const cells = this.find(symbol);
    const extra = cells[most];
    if (extra) this.refuse(extra, { reason: 'too-many', letter: symbol, most });
    if (cells.length < least) this.refuse(new Point(0, 0), { reason: 'missing', letter: symbol });
    return cells;
  }

  refuse(cell: Point, cause: GridFault): never {
    return (this.rows[cell.y]?.[cell.x] as Character).refuse(cause);
  }

  /** A blank between two delimiters is either nothing or a free cell, so both are tried. */
  private static read(text: string, rules: GridRules): readonly Row[] {
    const { lines } = new BoardText(text, rules);
    const plain = TextGrid.attempt(() => TextGrid.plainRows(lines, rules));
    const sheet = Sheet.of(lines, rules);
    const table = sheet && TextGrid.attempt(() => sheet.rows());
    if (plain instanceof Failure) {
      if (!table || table instanceof Failure) {
        const failure = table && sheet.reliesOnBlanks ? table : plain;
        throw TextGrid.withTitleAdvice(failure, lines, rules);
      }
      sheet.checkEnd(table);
      return table;
    }
    const hasDots = plain.some((row) => row.some(({ isFree }) => isFree));
    if (!hasDots && Array.isArray(table) && table.length !== plain.length) {
      plain[0]?.[0]?.refuse({
        reason: 'two-sizes',
        withBlanks: table.length,
        without: plain.length,
      });
    }
    return plain;
  }

  /** One row a line and one cell a character, whatever stands between them. */
  private static plainRows(lines: readonly TextLine[], rules: GridRules): readonly Row[] {
    const filled = lines.filter(({ isBlank }) => !isBlank);
    const rows = filled.map(({ characters }) => characters);
    const [first, second] = filled;
    const hasTitle =
      first &&
      second &&
      new FirstLine(first, second.characters.length, rules).isTitleOver(rows.length - 1);
    return rules.checked(hasTitle ? rows.slice(1) : rows);
  }

  /** A title that was taken for a row is at fault itself, or makes the board a row too long. */
  private static withTitleAdvice(
    failure: Failure,
    lines: readonly TextLine[],
    rules: GridRules,
  ): Failure {
    const [first, ...rest] = lines.filter(({ isBlank }) => !isBlank);
    if (!first || rest.length === 0 || !/\p{L}/u.test(first.text)) return failure;
    const { fault } = failure;
    if (fault?.reason !== 'in-grid') return failure;
    const { line, cause } = fault;
    // These faults are about the mark of a title already.
    if (cause.reason === 'row-or-title' || (cause.reason === 'not-a-cell' && cause.symbol === '#'))
      return failure;
    const isSpare = (): boolean =>
      Array.isArray(
        TextGrid.attempt(() => rules.checked(rest.map(({ characters }) => characters))),
      );
    return line === first.number || isSpare()
      ? Failure.badInput({ ...fault, titleLine: first.number })
      : failure;
  }

  private static attempt(read: () => readonly Row[]): readonly Row[] | Failure {
    try {
      return read();
    } catch (error) {
      if (error instanceof Failure) return error;
      throw error;
    }
  }
}
