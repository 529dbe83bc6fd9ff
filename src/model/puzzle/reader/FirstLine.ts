import type { GridRules } from './GridRules.ts';
import type { TextLine } from './TextLine.ts';

/** The first line of a board file, which may be a title, the top row, or a mistyped top row. */
export class FirstLine {
  private readonly cells: string;
  private readonly strays: number;

  /** `width` is that of the rows below. */
  constructor(
    private readonly line: TextLine,
    private readonly width: number,
    private readonly rules: GridRules,
  ) {
    this.cells = line.characters.map(({ cell }) => cell).join('');
    // The W of "SWEETWATER" is a letter, and those of "WWWGWW.WWW" are walls.
    const newCells = line.characters.filter((character) => rules.isNewCell(character)).length;
    const areLetters = newCells < line.characters.length / 2 && !/\.[^.]/.test(this.cells);
    this.strays =
      line.characters.filter((character) => !rules.isCell(character)).length +
      (areLetters ? newCells : 0);
  }

  /** A title neither looks like a row nor is needed as one. */
  isTitleOver(rows: number): boolean {
    if (rows >= this.width && this.isWord && !this.isRowAsItStands) return true;
    const isNeeded = rows < this.width && (this.isAboutAsWide || this.cells.includes('.'));
    return !isNeeded && !this.looksLikeRow;
  }

  /** A row of a table has a field for each cell, so a word cannot be one. */
  get isTitleOverTable(): boolean {
    return this.isWord || !this.looksLikeRow;
  }

  /** Letters that run together, as in "CHEESE" or "Rebecca", with no free cell among them. */
  private get isWord(): boolean {
    const { characters } = this.line;
    const text = Array.from(this.line.text)
      .slice((characters[0]?.column ?? 1) - 1, characters.at(-1)?.column)
      .join('');
    const letters = this.strays > 0 ? this.cells.replace(/(?<=[^.]{4})\.{1,3}$/, '') : this.cells;
    if (letters.includes('.') || /[,;|\t]/.test(text) || !/\p{L}{2}/u.test(text)) return false;
    // One letter over and over is a row of walls or snakes, and a long one may have a slip in it.
    const slips = letters.length > 4 ? 1 : 0;
    return Array.from(letters.slice(0, 2)).every(
      (letter) => letters.replaceAll(letter, '').length > slips,
    );
  }

  /** Then it may as well be a row too many. Nobody types a row with a capital and then small letters. */
  private get isRowAsItStands(): boolean {
    const { characters, text } = this.line;
    const isCapitalised = /\p{Lu}\p{Ll}{2}/u.test(text);
    return characters.length === this.width && this.rules.isRow(characters) && !isCapitalised;
  }

  private get isAboutAsWide(): boolean {
    return Math.abs(this.line.characters.length - this.width) <= 1;
  }

  private get looksLikeRow(): boolean {
    const { cells, strays } = this;
    const { length } = this.line.characters;
    const typed = this.line.text.replace(/[\s,;]/g, '');
    const isAsWide = length === this.width && strays <= 1;
    if (FirstLine.isHalfDots(typed) || (isAsWide && typed.length === length)) return true;
    if (this.hasWords || length < 2) return false;
    if (isAsWide) return true;
    // A title may end in dots, but seldom has them among cell letters.
    const hasInnerDot = /\.[^.]/.test(cells);
    if (strays > 0) return hasInnerDot && (strays <= length / 4 || FirstLine.isHalfDots(cells));
    return hasInnerDot || this.isAboutAsWide || new Set(cells.replaceAll('.', '')).size <= 2;
  }

  /** "Stages" and "EAST GATE" are words, although each of their letters may be a cell. */
  private get hasWords(): boolean {
    const { text } = this.line;
    if (/\p{Lu}\p{Ll}(?:\p{Ll}|[.…]*$)/u.test(text)) return true;
    if (this.strays > 0 && /\p{Ll}{2}['’…]/u.test(text)) return true;
    const words = text.match(/\p{L}+/gu) ?? [];
    return /\S \S/.test(text) && words.some((word) => new Set(word).size > 2);
  }

  private static isHalfDots(text: string): boolean {
    return text.replaceAll('.', '').length <= text.length / 2;
  }
}
