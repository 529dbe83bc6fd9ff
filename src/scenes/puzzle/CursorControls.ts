import type { ActionInput } from '../../input/Input.ts';
import type { CommandOf } from '../../model/Game.ts';
import { Point } from '../../model/Point.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import { GridCursor } from '../../view/puzzle/GridCursor.ts';
import type { BoardControls } from '../GameFrontend.ts';

/** For a game whose move is a cell's place: picks it by a click, or with a cursor. */
export class CursorControls<G extends PuzzleGame> implements BoardControls<G> {
  private place: Point | undefined;
  private isCursorShown = true;

  /** `home` is where the cursor rests until it is moved. */
  constructor(private readonly home: (game: G) => Point = () => new Point(0, 0)) {}

  press(game: G, { action }: ActionInput): Point[] | undefined {
    const moved = this.cursorOn(game).after(action);
    if (!moved && action !== 'confirm') return undefined;
    this.isCursorShown = true;
    this.place = (moved ?? this.cursorOn(game)).place;
    return moved ? [] : [this.place];
  }

  click({ setup }: G, cell: number): Point[] {
    this.isCursorShown = false;
    this.place = GridCursor.onCell(cell, setup.board.length).place;
    return [this.place];
  }

  cursor(game: G): number | undefined {
    return this.isCursorShown ? this.cursorOn(game).cell : undefined;
  }

  suggest(place: CommandOf<G>): void {
    this.place = place as Point;
  }

  reset(): void {
    this.place = undefined;
  }

  private cursorOn(game: G): GridCursor {
    return new GridCursor(this.place ?? this.home(game), game.setup.board.length);
  }
}
