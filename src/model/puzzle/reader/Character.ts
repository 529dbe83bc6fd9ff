import { Failure } from '../../Failure.ts';

/** A character of a board file and where it stands, counted from 1. */
export class Character {
  /** The free cell of every game. */
  static readonly FREE = '.';

  /** The symbol in upper case. */
  readonly cell: string;

  constructor(
    readonly symbol: string,
    readonly line: number,
    readonly column: number,
  ) {
    // The range keeps out letters such as the long s, whose upper case is S.
    this.cell = symbol >= 'a' && symbol <= 'z' ? symbol.toUpperCase() : symbol;
  }

  get isFree(): boolean {
    return this.symbol === Character.FREE;
  }

  /** The character as a message names it. */
  get name(): string {
    const { symbol } = this;
    if (symbol === '\ufffd') return 'a byte that is not UTF-8 text';
    const code = (symbol.codePointAt(0) as number).toString(16).toUpperCase().padStart(4, '0');
    if (/[\p{C}\p{M}]/u.test(symbol)) return `the character U+${code}`;
    return symbol <= '~' ? `"${symbol}"` : `"${symbol}" (U+${code})`;
  }

  refuse(cause: string): never {
    throw Failure.badInput(`line ${this.line}, column ${this.column}: ${cause}`);
  }
}
