import type { ActionInput } from '../../input/Input.ts';
import type { Cube } from '../../model/mouse/HexGrid.ts';
import type { MouseGame } from '../../model/mouse/MouseGame.ts';
import { clamp } from '../../model/numbers.ts';
import { Point } from '../../model/Point.ts';
import type { Painter } from '../Painter.ts';
import { BoardControl, type BoardOwner } from '../puzzle/BoardControl.ts';
import { ARROW_STEPS } from '../widgets/parts.ts';
import type { Look } from '../widgets/Widget.ts';
import { MouseView } from './MouseView.ts';

/** Picks a cube, by a click or with a keyboard cursor. */
export class MouseControl extends BoardControl<MouseGame> {
  /** Until it is moved it rests on the mouse. */
  private cursor: Point | undefined;
  private isCursorShown = true;

  constructor(
    owner: BoardOwner<MouseGame>,
    private readonly view: MouseView,
  ) {
    super(owner);
  }

  override partAt(point: Point, hovered?: Cube): Cube | undefined {
    return MouseView.layoutOf(this.owner.game().board.grid).cubeAt(point, hovered);
  }

  override suggest(place: Point): void {
    this.cursor = place;
  }

  press(cube: Cube): void {
    this.cursor = this.owner.game().board.grid.placeOf(cube);
    this.isCursorShown = false;
    this.owner.play(this.cursor);
  }

  override use({ action }: ActionInput): boolean {
    const step = ARROW_STEPS[action];
    if (!step && action !== 'confirm') return false;
    this.isCursorShown = true;
    this.cursor = this.place(step);
    if (!step) this.owner.play(this.cursor);
    return true;
  }

  protected drawPointers(painter: Painter, { isFocused, hovered }: Look): void {
    const game = this.owner.game();
    if (hovered !== undefined) this.view.drawPointed(painter, game, hovered, 'hover');
    if (isFocused && this.isCursorShown)
      this.view.drawPointed(painter, game, game.board.grid.cubeAt(this.place()), 'cursor');
  }

  private place(step = new Point(0, 0)): Point {
    const { grid, mouse } = this.owner.game().board;
    const { x, y } = (this.cursor ?? grid.placeOf(mouse)).plus(step);
    return new Point(clamp(x, 0, grid.size - 1), clamp(y, 0, grid.size - 1));
  }
}
