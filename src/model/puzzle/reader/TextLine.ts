import { Character } from './Character.ts';

/** What stands between two delimiters. */
export interface Field {
  readonly characters: readonly Character[];
  /** The free cell that the field stands for if it is blank. */
  readonly blank: Character;
  /** Whether it has not even a space. */
  readonly isEmpty: boolean;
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
  readonly characters: readonly Character[];

  constructor(
    readonly text: string,
    readonly number: number,
  ) {
    const characters: Character[] = [];
    let column = 0;
    for (const symbol of text) {
      column++;
      const isPlain = symbol === Character.FREE || (symbol >= 'A' && symbol <= 'Z');
      const dots = isPlain ? undefined : TextLine.DOTS[symbol];
      if (dots)
        characters.push(
          ...Array<Character>(dots).fill(new Character(Character.FREE, number, column)),
        );
      else if (isPlain || !TextLine.PADDING.test(symbol))
        characters.push(new Character(symbol, number, column));
    }
    this.characters = characters;
  }

  get isBlank(): boolean {
    return this.characters.length === 0;
  }

  fields(delimiter: string): Field[] {
    let column = 1;
    let next = 0;
    const fields = this.text.split(delimiter).map((part) => {
      const blank = new Character(Character.FREE, this.number, column);
      const first = next;
      column += Array.from(part).length + 1;
      while ((this.characters[next]?.column ?? column) < column) next++;
      return { characters: this.characters.slice(first, next), blank, isEmpty: /^"*$/.test(part) };
    });
    // The bars at the ends of a Markdown row are its frame.
    if (delimiter !== '|' || fields[0]?.characters.length) return fields;
    return fields.slice(1, fields.at(-1)?.characters.length ? undefined : -1);
  }
}
