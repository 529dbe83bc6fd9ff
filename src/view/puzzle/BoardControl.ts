import type { CommandOf } from '../../model/Game.ts';
import type { PuzzleGame } from '../../model/puzzle/Puzzle.ts';
import type { Painter } from '../Painter.ts';
import { REGION } from '../theme.ts';
import { Widget, type Look } from '../widgets/Widget.ts';

/** Whoever owns the game that a board control points at. */
export interface BoardOwner<G extends PuzzleGame> {
  game(): G;
  play(move: CommandOf<G>): void;
  refuse(reason: string): void;
}

/**
 * The board as a widget: it reads keys and clicks as moves, and leaves applying them to its owner.
 * Its parts are the cells. What it shows, a cursor or a hover, is not game state.
 */
export abstract class BoardControl<G extends PuzzleGame> extends Widget {
  override readonly takesFocusOnClick = true;

  private look: Look | undefined;

  constructor(protected readonly owner: BoardOwner<G>) {
    super(REGION.board, { isEnabled: () => owner.game().outcome === 'unfinished' });
  }

  /** The pieces move above the still layer, so the pointers wait for `drawOver`. */
  draw(_painter: Painter, look: Look): void {
    this.look = look;
  }

  drawOver(painter: Painter): void {
    if (this.look && this.isEnabled) this.drawPointers(painter, this.look);
  }

  /** Makes ready to play a move that a hint has shown. */
  suggest(_move: CommandOf<G>): void {
    // Only a board with a cursor has anything to do.
  }

  protected abstract drawPointers(painter: Painter, look: Look): void;
}
