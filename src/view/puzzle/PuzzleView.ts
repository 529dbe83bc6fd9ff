import type { CommandOf } from '../../model/Game.ts';
import type { Point } from '../../model/Point.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { Par } from '../../model/puzzle/Solver.ts';
import type { GameView } from '../GameView.ts';
import type { Painter } from '../Painter.ts';
import type { Mark } from './Mark.ts';

/** The cells that the player is pointing at, each by its number on the board. */
export interface Pointers {
  readonly hovered: number | undefined;
  readonly cursor: number | undefined;
}

/** Shows a board game, where the player points, and the solver's marks. */
export interface PuzzleView<G extends PuzzleGame> extends GameView<G> {
  drawStill(painter: Painter, game: G, par?: Par): void;
  /** `hovered` is the cell that was under the pointer before it moved. */
  cellAt(game: G, point: Point, hovered?: number): number | undefined;
  /** For a board with no cursor: shows that the keys go to it. */
  drawFocus?(painter: Painter): void;
  /** Where the eye is at the end of a game, for a banner to keep clear of. */
  focusOf?(game: G): Point;
  drawPointers(painter: Painter, game: G, pointers: Pointers): void;
  /** For the editor: the still layer without the figures beside it, and a cell's outline. */
  drawBoard?(painter: Painter, game: G): void;
  drawOutline?(painter: Painter, game: G, cell: number, colour: string): void;
  drawNudge?(painter: Painter, game: G, cell: number): void;
  /** For a review: the moves that were played from here, beside the best ones. */
  drawLines?(
    painter: Painter,
    game: G,
    played: readonly CommandOf<G>[],
    best: readonly CommandOf<G>[],
  ): void;
  drawMark(painter: Painter, game: G, move: CommandOf<G>, mark: Mark): void;
}
