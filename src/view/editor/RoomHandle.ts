import type { ActionInput } from '../../input/Input.ts';
import { Point } from '../../model/Point.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import { Rect } from '../../model/Rect.ts';
import { Figure } from '../Figure.ts';
import type { Painter } from '../Painter.ts';
import type { PuzzleView } from '../puzzle/PuzzleView.ts';
import { COLOUR, REGION } from '../theme.ts';
import type { Form } from '../widgets/Form.ts';
import { ARROW_STEPS } from '../widgets/parts.ts';
import { Widget, type WidgetValue } from '../widgets/Widget.ts';

/** A room's width and height in cells. `begin` is called at the start of each drag. */
export interface RoomSize extends WidgetValue<Point> {
  begin(): void;
}

/** The grip at a room's top right corner. It is dragged, or moved by the arrows while it has the focus. */
export class RoomHandle extends Widget {
  private static readonly RADIUS = 13;
  private static readonly ARROW = Figure.icon('M24 76L76 24M46 22H78V54M22 46V78H54');

  override readonly isDraggable = true;

  constructor(
    private readonly view: PuzzleView<PuzzleGame>,
    private readonly game: () => PuzzleGame,
    private readonly size: RoomSize,
  ) {
    super(REGION.main, {
      // The arrows are its own, so they could not lead away again.
      isOffArrows: true,
      tip: () =>
        `The room is ${size.get().x} by ${size.get().y}. Drag its corner to change its size.`,
    });
  }

  override partAt(point: Point): number | undefined {
    return point.distanceTo(this.corner) <= RoomHandle.RADIUS + 2 ? 0 : undefined;
  }

  override focus(): void {
    this.size.begin();
  }

  press(): void {
    this.size.begin();
  }

  override drag({ x, y }: Point): void {
    const { left, bottom, width } = this.firstCell;
    this.size.set(new Point(Math.round((x - left) / width), Math.round((bottom - y) / width)));
  }

  override use({ action }: ActionInput): boolean {
    const step = ARROW_STEPS[action];
    if (step) this.size.set(this.size.get().shifted(step.x, -step.y));
    return step !== undefined;
  }

  draw(): void {
    // It goes over the pieces, which are in the moving layer.
  }

  drawGrip(painter: Painter, form: Form, accent: string): void {
    const { corner, firstCell } = this;
    const { RADIUS, ARROW } = RoomHandle;
    const isInUse = form.focused === this || form.hoveredIn(this) !== undefined;
    const room = Rect.enclosing([corner, firstCell.at(0, firstCell.height)]);
    if (isInUse) painter.box(room, { stroke: accent, width: 3 }, 3);
    painter.disc(corner, RADIUS, {
      fill: isInUse ? COLOUR.text : accent,
      stroke: COLOUR.ink,
      width: 2,
    });
    ARROW.draw(painter, corner, 16, COLOUR.ink);
  }

  private get corner(): Point {
    const { firstCell } = this;
    const { x, y } = this.size.get();
    return firstCell.at(x * firstCell.width, (1 - y) * firstCell.height);
  }

  /** The one at the bottom left. */
  private get firstCell(): Rect {
    const game = this.game();
    const side = game.setup.board.length;
    const centre = (x: number): Point => this.view.centreOf?.(game, side * (side - 1) + x) as Point;
    const pitch = centre(1).x - centre(0).x;
    return Rect.around(centre(0), pitch, pitch);
  }
}
