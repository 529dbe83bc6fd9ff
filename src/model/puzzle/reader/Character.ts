import { Failure } from '../../Failure.ts';
import type { GridFault } from '../../Fault.ts';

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

  refuse(cause: GridFault): never {
    throw Failure.badInput({ reason: 'in-grid', line: this.line, column: this.column, cause });
  }
}
