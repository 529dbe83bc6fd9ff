import type { ActionInput } from '../../input/Input.ts';
import type { Cube } from '../../model/mouse/HexGrid.ts';
import type { MouseGame } from '../../model/mouse/MouseGame.ts';
import { clamp } from '../../model/numbers.ts';
import { Point } from '../../model/Point.ts';
import { ARROW_STEPS } from '../../view/widgets/parts.ts';
import type { BoardControls } from '../GameUi.ts';

/** Picks a cube, by a click or with a keyboard cursor. */
export class MouseControls implements BoardControls<MouseGame> {
  /** Until it is moved, the cursor rests on the mouse. */
  private place: Point | undefined;
  private isCursorShown = true;

  press(game: MouseGame, { action }: ActionInput): Point[] | undefined {
    const step = ARROW_STEPS[action];
    if (!step && action !== 'confirm') return undefined;
    this.isCursorShown = true;
    this.place = this.placeOn(game, step);
    return step ? [] : [this.place];
  }

  click({ board }: MouseGame, cube: Cube): Point[] {
    this.isCursorShown = false;
    this.place = board.grid.placeOf(cube);
    return [this.place];
  }

  cursor(game: MouseGame): Cube | undefined {
    return this.isCursorShown ? game.board.grid.cubeAt(this.placeOn(game)) : undefined;
  }

  suggest(place: Point): void {
    this.place = place;
  }

  reset(): void {
    this.place = undefined;
  }

  private placeOn({ board: { grid, mouse } }: MouseGame, step = new Point(0, 0)): Point {
    const { x, y } = (this.place ?? grid.placeOf(mouse)).plus(step);
    return new Point(clamp(x, 0, grid.size - 1), clamp(y, 0, grid.size - 1));
  }
}
