import { Mark } from './Mark.ts';

/** What stands between two delimiters. */
export interface Field {
  readonly marks: readonly Mark[];
  /** The free cell that the field stands for if it is blank. */
  readonly blank: Mark;
}

/** One line of a board file. */
export class TextLine {
  /** Spaces of any width, delimiters and quotes: what may stand around a cell. */
  private static readonly PADDING =
    /[\s\p{Default_Ignorable_Code_Point}\u2800,;|"'`\u2018\u2019\u201c\u201d]/u;
  /** Autocorrect joins dots into these. */
  private static readonly DOTS: Readonly<Partial<Record<string, number>>> = {
    '\u2024': 1,
    '\u2025': 2,
    '\u2026': 3,
  };

  /** Its characters without the padding. */
  readonly marks: readonly Mark[];

  constructor(
    readonly text: string,
    readonly number: number,
  ) {
    const marks: Mark[] = [];
    let column = 0;
    for (const symbol of text) {
      column++;
      const isPlain = symbol === Mark.FREE || (symbol >= 'A' && symbol <= 'Z');
      const dots = isPlain ? undefined : TextLine.DOTS[symbol];
      if (dots) marks.push(...Array<Mark>(dots).fill(new Mark(Mark.FREE, number, column)));
      else if (isPlain || !TextLine.PADDING.test(symbol))
        marks.push(new Mark(symbol, number, column));
    }
    this.marks = marks;
  }

  get isBlank(): boolean {
    return this.marks.length === 0;
  }

  fields(delimiter: string): Field[] {
    let column = 1;
    let next = 0;
    const fields = this.text.split(delimiter).map((part) => {
      const blank = new Mark(Mark.FREE, this.number, column);
      const first = next;
      column += Array.from(part).length + 1;
      while ((this.marks[next]?.column ?? column) < column) next++;
      return { marks: this.marks.slice(first, next), blank };
    });
    // The bars at the ends of a Markdown row are its frame.
    if (delimiter !== '|' || fields[0]?.marks.length) return fields;
    return fields.slice(1, fields.at(-1)?.marks.length ? undefined : -1);
  }
}
