import type { Misplaced } from '../Fault.ts';
import { range } from '../numbers.ts';
import { lettersOf } from '../puzzle/campaign/World.ts';
import { TextGrid } from '../puzzle/reader/TextGrid.ts';
import { type Cube, HexGrid } from './HexGrid.ts';
import type { Piece, PieceSet } from './Piece.ts';

/** How a board may break the rules about where pieces start. */
export type Misplacement = 'escaped' | 'on-edge' | 'by-snake' | 'unpaired';

export type ClickRefusal = 'already-snake' | 'solid' | 'no-snake-near-cube' | 'no-snake-near-mouse';

/** An immutable position in Catch the Mouse: where the snakes, the mouse and any other pieces are. It has the rules. */
export class Board {
  private static readonly NO_PIECES: ReadonlyMap<Cube, Piece> = new Map();

  private readonly occupied: ReadonlySet<Cube>;

  constructor(
    readonly grid: HexGrid,
    readonly mouse: Cube,
    readonly snakes: readonly Cube[],
    /** A burrow stays here with a snake or the mouse on it. */
    readonly pieces = Board.NO_PIECES,
  ) {
    this.occupied = new Set(snakes);
  }

  /** Reads a board file's text, or fails with the line, the column and the cause. */
  static parse(text: string, kinds: PieceSet): Board {
    const file = new TextGrid(text, {
      symbols: `MS${lettersOf(kinds)}.`,
      newSymbols: [lettersOf(kinds)],
      minSize: HexGrid.MIN_SIZE,
      maxSize: HexGrid.MAX_SIZE,
    });
    const board = Board.of(file.lines, kinds);
    const { grid, mouse } = board;
    file.expect('M', 1, 1);
    if (grid.isEdge(mouse))
      file.refuse(grid.placeOf(mouse), {
        reason: 'misplaced',
        letter: 'M',
        rule: 'escaped' satisfies Misplacement,
      });
    file.expect('S', 1, Infinity);
    for (const { letter, most = Infinity } of Object.values(kinds)) file.expect(letter, 0, most);
    const { flaw } = board;
    if (flaw) file.refuse(grid.placeOf(flaw.cube), flaw.cause);
    return board;
  }

  /** From rows as `rows` gives them, unchecked. */
  static of(rows: readonly string[], kinds: PieceSet): Board {
    const plain = HexGrid.ofSize(rows.length);
    const text = rows.join('');
    const cubesOf = (letter: string): Cube[] => plain.cubes.filter((cube) => text[cube] === letter);
    const pieces = Object.values(kinds).flatMap((piece) =>
      cubesOf(piece.letter).map((cube) => [cube, piece] as const),
    );
    const [one, other] = pieces.flatMap(([cube, { isLinked }]) => (isLinked ? cube : []));
    const grid = one === undefined || other === undefined ? plain : plain.linked(one, other);
    return new Board(grid, text.indexOf('M'), cubesOf('S'), new Map(pieces));
  }

  /** The first piece that no board may start with where it is. */
  get flaw(): { readonly cube: Cube; readonly cause: Misplaced<Misplacement> } | undefined {
    for (const [cube, { letter, isOffEdge, hatches, isLinked }] of this.pieces) {
      const flaw = (rule: Misplacement): Board['flaw'] => ({
        cube,
        cause: { reason: 'misplaced', letter, rule },
      });
      if (isOffEdge && this.grid.isEdge(cube)) return flaw('on-edge');
      if (hatches && this.isNextToSnake(cube)) return flaw('by-snake');
      if (isLinked && !this.grid.link) return flaw('unpaired');
    }
    return undefined;
  }

  get hasMouseEscaped(): boolean {
    return this.grid.isEdge(this.mouse);
  }

  isSnake(cube: Cube): boolean {
    return this.occupied.has(cube);
  }

  isNextToSnake(cube: Cube): boolean {
    return this.grid.neighbours(cube).some((other) => this.isSnake(other));
  }

  stepsToSnake(cube: Cube): number {
    return Math.min(...this.snakes.map((snake) => this.grid.distance(cube, snake)));
  }

  /** Why a click on this cube would do nothing, if it would. */
  refusalOf(cube: Cube): ClickRefusal | undefined {
    if (this.isSnake(cube)) return 'already-snake';
    if (this.pieces.get(cube)?.isSolid) return 'solid';
    if (this.isNextToSnake(cube)) return undefined;
    return cube === this.mouse ? 'no-snake-near-mouse' : 'no-snake-near-cube';
  }

  legalClicks(): Cube[] {
    return this.grid.cubes.filter((cube) => !this.refusalOf(cube));
  }

  mouseSteps(): Cube[] {
    const steps = this.grid
      .neighbours(this.mouse)
      .filter((cube) => !this.isSnake(cube) && !this.pieces.get(cube)?.isSolid);
    const lures = steps.filter((cube) => this.pieces.get(cube)?.isLure);
    return lures.length > 0 ? lures : steps;
  }

  /** The steps after which the mouse is not caught at once: onto the edge, or next to no snake. */
  safeSteps(): Cube[] {
    return this.mouseSteps().filter((cube) => this.grid.isEdge(cube) || !this.isNextToSnake(cube));
  }

  /** With the snakes of any eggs that it hatches, in the order of their hatching. */
  withSnake(cube: Cube): Board {
    const born = [cube];
    // The loop also visits what is pushed while it runs.
    for (const snake of born) {
      for (const other of this.grid.neighbours(snake))
        if (this.pieces.get(other)?.hatches && !born.includes(other)) born.push(other);
    }
    return new Board(this.grid, this.mouse, [...this.snakes, ...born], this.piecesAfter(born));
  }

  withoutSnake(cube: Cube): Board {
    return new Board(
      this.grid,
      this.mouse,
      this.snakes.filter((snake) => snake !== cube),
      this.pieces,
    );
  }

  withMouse(cube: Cube): Board {
    return new Board(this.grid, cube, this.snakes, this.piecesAfter([cube]));
  }

  /** Tells apart the positions of one board that have the same mouse and snakes. */
  get piecesKey(): Cube[] {
    return [...this.pieces.keys()].map((cube) => -1 - cube);
  }

  rows(): string[] {
    const { size, cubes } = this.grid;
    const text = cubes
      .map((cube) =>
        cube === this.mouse
          ? 'M'
          : this.isSnake(cube)
            ? 'S'
            : (this.pieces.get(cube)?.letter ?? '.'),
      )
      .join('');
    return range(size).map((y) => text.slice(y * size, (y + 1) * size));
  }

  /** What is eaten, hatched or grown over is gone. */
  private piecesAfter(taken: readonly Cube[]): ReadonlyMap<Cube, Piece> {
    if (!taken.some((cube) => this.pieces.has(cube))) return this.pieces;
    return new Map(
      [...this.pieces].filter(([cube, { isLinked }]) => isLinked ?? !taken.includes(cube)),
    );
  }
}
