import type { Game, Level, Outcome } from '../Game.ts';
import type { Job } from '../Job.ts';
import type { Point } from '../Point.ts';
import type { PuzzleSetup } from '../puzzle/Puzzle.ts';
import { Random } from '../Random.ts';
import { Board, type ClickRefusal } from './Board.ts';
import type { Cube } from './HexGrid.ts';
import { MouseBrain } from './MouseBrain.ts';

export interface MouseSetup extends PuzzleSetup {
  readonly difficulty: Level;
}

export type MouseRefusal = ClickRefusal | 'off-board' | 'game-over';

export type MouseEvent =
  | { readonly type: 'turn'; readonly snake: Cube; readonly from: Cube; readonly to: Cube }
  | { readonly type: 'won' | 'lost' };

/** A game of Catch the Mouse. A command is a click, and the mouse's reply is part of it. */
export class MouseGame implements Game<MouseSetup, Point, MouseEvent> {
  /** Shared by the games of one setup, so that undo and replay need not search again. */
  private static readonly memories = new WeakMap<MouseSetup, Map<string, number>>();

  private readonly brain: MouseBrain;
  private position: Board;
  private clicks = 0;
  private isCaught = false;

  constructor(readonly setup: MouseSetup) {
    this.position = Board.parse(setup.board.join('\n'));
    const memory = MouseGame.memories.get(setup) ?? new Map<string, number>();
    MouseGame.memories.set(setup, memory);
    this.brain = new MouseBrain(setup.difficulty, new Random(setup.seed, 'mouse steps'), memory);
  }

  get board(): Board {
    return this.position;
  }

  get outcome(): Outcome {
    if (this.isCaught) return 'won';
    return this.position.hasMouseEscaped ? 'lost' : 'unfinished';
  }

  /** The clicks used. */
  get score(): number {
    return this.clicks;
  }

  get merit(): number {
    return -this.clicks;
  }

  *prepare(place: Point): Job<void> {
    const cube = this.position.grid.cubeAt(place);
    if (this.refusalOf(place) || cube === this.position.mouse) return;
    yield* this.brain.ponder(this.position.withSnake(cube));
  }

  apply(place: Point): readonly MouseEvent[] | MouseRefusal {
    const refusal = this.refusalOf(place);
    if (refusal) return refusal;
    const { grid, mouse: from } = this.position;
    const snake = grid.cubeAt(place);

    this.clicks++;
    if (snake === from) {
      this.isCaught = true;
      return [{ type: 'won' }];
    }
    const grown = this.position.withSnake(snake);
    this.position = grown.withMouse(this.brain.choose(grown));
    const turn = { type: 'turn', snake, from, to: this.position.mouse } as const;
    return this.position.hasMouseEscaped ? [turn, { type: 'lost' }] : [turn];
  }

  fingerprint(): string {
    return this.position.rows().join();
  }

  private refusalOf(place: Point): MouseRefusal | undefined {
    const { grid } = this.position;
    if (this.outcome !== 'unfinished') return 'game-over';
    return grid.contains(place) ? this.position.refusalOf(grid.cubeAt(place)) : 'off-board';
  }
}
