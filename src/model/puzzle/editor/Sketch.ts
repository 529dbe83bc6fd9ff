import type { Misplaced } from '../../Fault.ts';
import { range } from '../../numbers.ts';
import { Point } from '../../Point.ts';

/** A kind of piece, as the editor may place it. */
export interface Brush {
  readonly letter: string;
  readonly isNeeded?: boolean;
  /** The most that a board may hold. A piece of which there is only one is moved instead of added. */
  readonly most?: number;
  readonly isOffEdge?: boolean;
}

/** What the editor must know of a game's boards. */
export interface Blueprint {
  readonly sizes: readonly number[];
  /** A board to start from. Any piece on it that has no brush stays where it is. */
  readonly blank: readonly string[];
  readonly brushes: readonly Brush[];
  /** For a game whose small boards are rooms in the grid's bottom left corner: the piece that fills the rest. */
  readonly filler?: string;
  /** What is wrong between pieces that the brushes allow one by one. */
  flawIn?(rows: readonly string[]): Misplaced | undefined;
}

export type Flaw = Misplaced | { readonly reason: 'lacking'; readonly letters: readonly string[] };

export type PaintRefusal = 'fixed' | 'too-many' | 'on-edge';

/** An immutable board in the making. It may lack pieces or have a flaw between them, but it never breaks another rule. */
export class Sketch {
  static readonly ERASER: Brush = { letter: '.' };

  constructor(
    private readonly blueprint: Blueprint,
    readonly rows: readonly string[] = blueprint.blank,
  ) {}

  /** Paints these rows onto a blank board, so that whatever the rules would refuse is left out. */
  static from(blueprint: Blueprint, rows: readonly string[]): Sketch {
    const size = blueprint.sizes.includes(rows.length) ? rows.length : blueprint.blank.length;
    return new Sketch(blueprint).resized(size).withPieces(rows, 0);
  }

  get size(): number {
    return this.rows.length;
  }

  /** How many cells wide and high it is, without the columns on the right and the rows on top that are all filler. */
  get room(): Point {
    const used = this.cells.filter(({ letter }) => letter !== this.blueprint.filler);
    return new Point(
      Math.max(...used.map(({ x }) => x)) + 1,
      this.size - Math.min(...used.map(({ y }) => y)),
    );
  }

  /** How many there are in its room. */
  get pieces(): number {
    const { room } = this;
    return this.cells.filter((cell) => cell.letter !== '.' && this.isIn(room, cell)).length;
  }

  /** With no pieces, and the same size and room. */
  get cleared(): Sketch {
    return new Sketch(this.blueprint).resized(this.size).withRoom(this.room);
  }

  /** Why it cannot be played yet, if it cannot. */
  get flaw(): Flaw | undefined {
    const lacking = this.blueprint.brushes
      .filter(({ letter, isNeeded }) => isNeeded === true && this.count(letter) === 0)
      .map(({ letter }) => letter);
    return lacking.length > 0
      ? { reason: 'lacking', letters: lacking }
      : this.blueprint.flawIn?.(this.rows);
  }

  at(cell: number): string {
    return this.rows.join('').charAt(cell);
  }

  count(letter: string): number {
    return this.rows.join('').split(letter).length - 1;
  }

  painted(cell: number, { letter, most = Infinity, isOffEdge }: Brush): Sketch | PaintRefusal {
    const { size } = this;
    const old = this.at(cell);
    const isEdge = [cell % size, Math.floor(cell / size)].some(
      (place) => place === 0 || place === size - 1,
    );
    if (old === letter) return this;
    if (old !== '.' && !this.brushOf(old)) return 'fixed';
    if (isOffEdge && isEdge) return 'on-edge';
    if (most > 1 && this.count(letter) >= most) return 'too-many';
    const cells = Array.from(this.rows.join(''), (other) =>
      most === 1 && other === letter ? '.' : other,
    );
    const text = cells.with(cell, letter).join('');
    return new Sketch(
      this.blueprint,
      range(size).map((row) => text.slice(row * size, (row + 1) * size)),
    );
  }

  /** Walls are painted by the line, so they are not picked up. */
  canMove(cell: number): boolean {
    const letter = this.at(cell);
    return letter !== this.blueprint.filler && this.brushOf(letter) !== undefined;
  }

  /** Undefined if the piece cannot lie there, or another does. */
  moved(from: number, to: number): Sketch | undefined {
    const lifted = this.painted(from, Sketch.ERASER) as Sketch;
    const next = lifted.at(to) === '.' && lifted.painted(to, this.brushOf(this.at(from)) as Brush);
    return next instanceof Sketch ? next : undefined;
  }

  /** The pieces stay near the middle. They move by an even number of cells, which keeps offset rows in step. */
  resized(size: number): Sketch {
    if (size === this.size) return this;
    const blank = new Sketch(
      this.blueprint,
      range(size).map(() => '.'.repeat(size)),
    );
    return blank.withPieces(this.rows, 2 * ((size >> 2) - (this.size >> 2)));
  }

  /** What the room gives up is filled in, and what it gains is empty. */
  withRoom(room: Point): Sketch {
    const { room: before, blueprint } = this;
    const rows = this.rows.map((row, y) =>
      Array.from(row, (letter, x) => {
        if (!this.isIn(room, { x, y })) return blueprint.filler;
        return this.isIn(before, { x, y }) ? letter : '.';
      }).join(''),
    );
    return new Sketch(blueprint, rows);
  }

  private get cells(): { letter: string; x: number; y: number }[] {
    return this.rows.flatMap((row, y) => Array.from(row, (letter, x) => ({ letter, x, y })));
  }

  private isIn(room: Point, { x, y }: Pick<Point, 'x' | 'y'>): boolean {
    return x < room.x && y >= this.size - room.y;
  }

  private withPieces(rows: readonly string[], shift: number): Sketch {
    const cells = rows.flatMap((row, y) =>
      Array.from(row, (letter, x) => ({ letter, x: x + shift, y: y + shift })),
    );
    return cells.reduce((sketch: Sketch, { letter, x, y }) => {
      const brush = this.brushOf(letter);
      const next =
        brush && Math.min(x, y) >= 0 && Math.max(x, y) < this.size
          ? sketch.painted(y * this.size + x, brush)
          : sketch;
      return typeof next === 'string' ? sketch : next;
    }, this);
  }

  private brushOf(letter: string): Brush | undefined {
    return this.blueprint.brushes.find((brush) => brush.letter === letter);
  }
}
