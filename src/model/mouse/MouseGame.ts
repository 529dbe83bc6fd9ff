import type { Game, Level, Outcome } from '../Game.ts';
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
  private readonly brain: MouseBrain;
  private position: Board;
  private clicks = 0;
  private isCaught = false;

  constructor(readonly setup: MouseSetup) {
    this.position = Board.parse(setup.board.join('\n'));
    this.brain = new MouseBrain(setup.difficulty, new Random(setup.seed, 'mouse steps'));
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

  apply(place: Point): readonly MouseEvent[] | MouseRefusal {
    const { grid, mouse: from } = this.position;
    if (this.outcome !== 'unfinished') return 'game-over';
    if (!grid.contains(place)) return 'off-board';
    const snake = grid.cubeAt(place);
    const refusal = this.position.refusalOf(snake);
    if (refusal) return refusal;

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

  snapshot(): string {
    return this.position.rows().join();
  }
}
