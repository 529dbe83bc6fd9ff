import type { Difficulty, Game, Memo, Outcome } from '../Game.ts';
import type { Job } from '../Job.ts';
import type { Point } from '../Point.ts';
import type { PuzzleSetup } from '../puzzle/PuzzleGame.ts';
import { Random } from '../Random.ts';
import { Board, type ClickRefusal } from './Board.ts';
import type { Cube } from './HexGrid.ts';
import { MouseBrain } from './MouseBrain.ts';
import type { PieceSet } from './Piece.ts';
import type { Search } from './Search.ts';

export type MouseSetup = PuzzleSetup<Difficulty>;

/** What a game is handed: the pieces that its board may hold, and the search that the hard mouse thinks with. */
export interface MouseParts {
  readonly pieces: PieceSet;
  readonly search: Search;
}

export type MouseRefusal = ClickRefusal | 'off-board' | 'game-over';

/** A click, and the mouse's reply. */
export interface Turn {
  readonly type: 'turn';
  /** The snake that was clicked, and then each that it hatched. */
  readonly born: readonly Cube[];
  readonly from: Cube;
  readonly to: Cube;
  readonly before: Board;
}

export type MouseEvent = Turn | { readonly type: 'won' | 'lost' };

export interface MouseState {
  readonly board: Board;
  readonly clicks: number;
  readonly isCaught: boolean;
  readonly random: number;
}

/** A game of Catch the Mouse. A command is a click, and the mouse's reply is part of it. */
export class MouseGame implements Game<MouseSetup> {
  /** The board before the first click. */
  readonly start: Board;
  private readonly random: Random;
  private readonly brain: MouseBrain;
  #board: Board;
  private clicks = 0;
  private isCaught = false;

  constructor(
    readonly setup: MouseSetup,
    readonly parts: MouseParts,
    memo: Memo = new Map(),
  ) {
    this.start = Board.of(setup.board, parts.pieces);
    this.#board = this.start;
    this.random = new Random(setup.seed, 'mouse steps');
    this.brain = new MouseBrain(setup.difficulty, this.random, parts.search, memo, this.start);
  }

  get board(): Board {
    return this.#board;
  }

  get outcome(): Outcome {
    if (this.isCaught) return 'won';
    return this.#board.hasMouseEscaped ? 'lost' : 'unfinished';
  }

  get isStuck(): boolean {
    return this.outcome === 'unfinished' && this.#board.legalClicks().length === 0;
  }

  /** The clicks used. */
  get score(): number {
    return this.clicks;
  }

  get merit(): number {
    return -this.clicks;
  }

  *prepare(place: Point): Job<void> {
    const cube = this.#board.grid.cubeAt(place);
    if (this.refusalOf(place) || cube === this.#board.mouse) return;
    yield* this.brain.ponder(this.#board.withSnake(cube));
  }

  apply(place: Point): readonly MouseEvent[] | MouseRefusal {
    const refusal = this.refusalOf(place);
    if (refusal) return refusal;
    const { grid, mouse: from } = this.#board;
    const snake = grid.cubeAt(place);

    this.clicks++;
    if (snake === from) {
      this.isCaught = true;
      return [{ type: 'won' }];
    }
    const before = this.#board;
    const grown = before.withSnake(snake);
    const born = grown.snakes.slice(before.snakes.length);
    this.#board = grown.withMouse(this.brain.choose(grown));
    const turn = { type: 'turn', born, from, to: this.#board.mouse, before } as const;
    return this.#board.hasMouseEscaped ? [turn, { type: 'lost' }] : [turn];
  }

  save(): MouseState {
    const { board, clicks, isCaught } = this;
    return { board, clicks, isCaught, random: this.random.save() };
  }

  restore(state: MouseState): void {
    ({ board: this.#board, clicks: this.clicks, isCaught: this.isCaught } = state);
    this.random.restore(state.random);
  }

  fingerprint(): string {
    return this.#board.rows().join();
  }

  private refusalOf(place: Point): MouseRefusal | undefined {
    const { grid } = this.#board;
    if (this.outcome !== 'unfinished') return 'game-over';
    return grid.contains(place) ? this.#board.refusalOf(grid.cubeAt(place)) : 'off-board';
  }
}
