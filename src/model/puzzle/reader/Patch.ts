import type { Character } from './Character.ts';
import type { Row } from './GridRules.ts';

/** A square of a table's cells, and what its edges tell of whether it is the whole board. */
export class Patch {
  /** `typed` holds the cells that are not blank. */
  constructor(
    private readonly rows: readonly Row[],
    private readonly typed: ReadonlySet<Character>,
  ) {}

  /** Whether its top left and bottom right cells hold anything. */
  get hasDiagonal(): boolean {
    return [this.rows[0]?.[0], this.rows.at(-1)?.at(-1)].every((cell) => this.isTyped(cell));
  }

  /** Whether it has a dot, and no blank corner. That is how a player is told to mark a board. */
  get isCornered(): boolean {
    const others = [this.rows[0]?.at(-1), this.rows.at(-1)?.[0]];
    const isFull = this.hasDiagonal && others.every((cell) => this.isTyped(cell));
    return isFull && this.hasDot(this.rows.flat());
  }

  get isStartMarked(): boolean {
    return this.hasDot(this.edges(0).flat());
  }

  get isEndMarked(): boolean {
    return this.hasDot(this.edges(-1).flat()) || this.isCornered;
  }

  /** Refuses it if it may be the top left of a larger board, which a spreadsheet saves as the same file. */
  checkEnd(): void {
    const ends = this.edges(-1);
    const keptBlanks = ends.some((cells) => !cells.some((cell) => this.isTyped(cell)));
    if (keptBlanks || this.isEndMarked) return;
    // A dot in this cell would mark the end.
    const cells = this.rows.flat();
    const blank = [...ends.flat().reverse(), ...cells].find((cell) => !this.isTyped(cell));
    if (!blank) return;
    const [size, at] = [this.rows.length, cells.indexOf(blank)];
    blank.refuse({
      reason: 'unclear-end',
      row: Math.floor(at / size) + 1,
      column: (at % size) + 1,
      size,
      isCorner: blank === cells.at(-1),
    });
  }

  /** The first row and column, for 0, or the last, for -1. */
  private edges(index: 0 | -1): Row[] {
    return [this.rows.at(index) ?? [], this.rows.flatMap((row) => row.at(index) ?? [])];
  }

  private isTyped(cell: Character | undefined): boolean {
    return cell !== undefined && this.typed.has(cell);
  }

  private hasDot(cells: Row): boolean {
    return cells.some((cell) => cell.isFree && this.isTyped(cell));
  }
}
