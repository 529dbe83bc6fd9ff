import type { CommandOf, EventOf } from '../../model/Game.ts';
import type { Point } from '../../model/Point.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { Reason } from '../../model/puzzle/solve/Reason.ts';
import type { Par } from '../../model/puzzle/solve/Solver.ts';
import type { Rect } from '../../model/Rect.ts';
import type { GameView } from '../GameView.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, FONT } from '../theme.ts';
import { PLAY } from './layout.ts';
import { Mark } from './Mark.ts';

/** The cells that the player is pointing at, each by its number on the board. */
export interface Pointers {
  readonly hovered: number | undefined;
  readonly cursor: number | undefined;
}

/** Shows a board game, where the player points, and the solver's marks. By default nothing in it moves. */
export abstract class PuzzleView<G extends PuzzleGame> implements GameView<G> {
  readonly ticksPerCommand = 72;
  /** Whether a game that has been won counts as solved. A scene that knows the par says more. */
  isSolved: (game: PuzzleGame) => boolean = () => true;

  /** Where the board is drawn. The editor has it smaller. */
  protected area: Rect = PLAY.board;

  get isMoving(): boolean {
    return false;
  }

  /** From now on it draws the board there. */
  moveTo(area: Rect): void {
    this.area = area;
  }

  react(_events: readonly EventOf<G>[], _game: G): boolean {
    return true;
  }

  reset(): void {
    // There is no effect to drop.
  }

  tick(): void {
    // Nor any to move on.
  }

  drawMoving(_painter: Painter, _game: G, _blend: number): void {
    // All is in the still layer.
  }

  drawPointers(painter: Painter, game: G, { hovered, cursor }: Pointers): void {
    if (hovered !== undefined) this.drawOutline(painter, game, hovered, COLOUR.outline);
    if (cursor !== undefined) this.drawOutline(painter, game, cursor, COLOUR.text);
  }

  /** Outlines the cells of a reason, and numbers them if their order matters. */
  drawReason(
    painter: Painter,
    game: G,
    { cells, isOrdered }: Pick<Reason, 'cells' | 'isOrdered'>,
  ): void {
    cells.forEach((cell, index) => {
      const badge = this.centreOf?.(game, cell).shifted(18, -18);
      this.drawOutline(painter, game, cell, Mark.BEST.colour);
      if (!badge) return;
      painter.disc(badge, 12, { fill: Mark.BEST.colour, stroke: COLOUR.ink, width: 2 });
      const label = isOrdered ? String(index + 1) : '!';
      painter.text(label, badge, { font: FONT.button, colour: COLOUR.ink, align: 'center' });
    });
  }

  /** For a board with no cursor: shows that the keys go to it. */
  drawFocus?(painter: Painter): void;
  /** For the editor: the still layer without the figures beside it. */
  drawBoard?(painter: Painter, game: G): void;
  /** For the editor: from now on it shows the whole grid, however little of it is used. */
  keepWhole?(): void;
  /** For a game with a solver. */
  drawMark?(painter: Painter, game: G, move: CommandOf<G>, mark: Mark): void;
  centreOf?(game: G, cell: number): Point;
  /** For a review: the moves that were played from here, beside the best ones. */
  drawLines?(
    painter: Painter,
    game: G,
    played: readonly CommandOf<G>[],
    best: readonly CommandOf<G>[],
  ): void;

  abstract drawStill(painter: Painter, game: G, par?: Par): void;
  abstract drawPreview(painter: Painter, area: Rect, setup?: Partial<G['setup']>): void;
  abstract drawOutline(painter: Painter, game: G, cell: number, colour: string): void;
  /** `hovered` is the cell that was under the pointer before it moved. */
  abstract cellAt(game: G, point: Point, hovered?: number): number | undefined;
}
