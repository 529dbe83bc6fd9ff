import { MAX_WORDS, oneLine } from '../../text.ts';

export type Key = 'pack' | 'author' | 'title' | 'idea';

/** One line of a pack's file, as an editor, a spreadsheet or a chat has left it. */
export class PackLine {
  /** A spreadsheet may quote a comment, and pads it out to the width of the table. */
  private static readonly COMMENT = /^[\s>\ufeff]*("?)(#.*)$/s;
  private static readonly KEYED = /^#+\s*(pack|author|title|idea)\s*[:\uff1a](.*)$/is;
  private static readonly EMPTY = /^[\s>\p{Default_Ignorable_Code_Point}]*$/u;
  /** A code fence, a rule that is drawn across the page, or the line that tells Excel a file's delimiter. */
  private static readonly DIVIDER = /^[\s>]*(?:(?:`{3,}|~{3,}) ?[\w-]*|[-=_*]{3,}|"?sep=.?"?)\s*$/;

  readonly kind: 'comment' | 'empty' | 'commas' | 'content';
  /** Of a comment, from its # on. */
  readonly comment: string = '';
  readonly key: Key | undefined;
  readonly value: string = '';

  constructor(
    readonly text: string,
    readonly number: number,
  ) {
    // Nearly every line is a plain row.
    if (/^[A-Z.]+$/.test(text)) {
      this.kind = 'content';
      return;
    }
    const [, quote, rest] = PackLine.COMMENT.exec(text) ?? [];
    if (rest === undefined) {
      const isEmpty = PackLine.EMPTY.test(text) || PackLine.DIVIDER.test(text);
      // Tabs alone are a spreadsheet's blank row, as commas are.
      const isRow = /^[\s,;"]*$/.test(text) && /[,;\t]/.test(text);
      this.kind = isRow ? 'commas' : isEmpty ? 'empty' : 'content';
      return;
    }
    const bare = rest
      .slice(0, 4 * MAX_WORDS)
      .replace(/(?:[,;\t](?:"")?){2,}\s*$/, '')
      .trimEnd();
    this.kind = 'comment';
    this.comment = quote ? bare.replace(/"$/, '').replaceAll('""', '"') : bare;
    const [, key, value = ''] = PackLine.KEYED.exec(this.comment) ?? [];
    this.key = key?.toLowerCase() as Key | undefined;
    this.value = oneLine(value);
  }

  static allIn(text: string): PackLine[] {
    return text.split(/\r\n|\r|\n/).map((line, index) => new PackLine(line, index + 1));
  }

  /** Words that are no part of a board are kept as a comment. */
  asComment(): PackLine {
    return this.kind === 'content' ? new PackLine(`# ${this.text.trim()}`, this.number) : this;
  }

  /** Whether it reads as words, and not as a row of cells or a code. */
  get isProse(): boolean {
    const { text } = this;
    return (
      /\p{Ll}{2}|\p{L} \d|\p{L}{2} \p{L}{2}/u.test(text) &&
      !/\.[\s,;|"]*\.[^.]|^\W*\.|\w-\d\w{8}/.test(text)
    );
  }
}
