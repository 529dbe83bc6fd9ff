import type { ActionInput } from '../../input/Input.ts';
import { range } from '../../model/numbers.ts';
import { Point } from '../../model/Point.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { Painter } from '../Painter.ts';
import { GridCursor } from '../puzzle/GridCursor.ts';
import type { PuzzleView } from '../puzzle/PuzzleView.ts';
import { COLOUR, REGION } from '../theme.ts';
import type { Form } from '../widgets/Form.ts';
import { Widget } from '../widgets/Widget.ts';

/** `drag` carries on the stroke that one of the others began. */
export type Stroke = 'paint' | 'drag' | 'erase';

/** The editor's board as a widget: cells are painted by a click, a drag, or a keyboard cursor. */
export class PaintArea extends Widget {
  override readonly isDraggable = true;
  override readonly takesFocusOnClick = true;
  override readonly hasMovingHover = true;

  private place = new Point(3, 3);
  private draggedTo = new Point(0, 0);

  constructor(
    private readonly view: PuzzleView<PuzzleGame>,
    private readonly game: () => PuzzleGame,
    private readonly paint: (cells: readonly number[], stroke: Stroke) => void,
    /** A widget that lies on the board. */
    private readonly cover?: Widget,
  ) {
    super(REGION.main);
  }

  override partAt(point: Point): number | undefined {
    return this.cover?.partAt(point) === undefined ? this.cellAt(point) : undefined;
  }

  press(cell: number, point: Point): void {
    this.begin(cell, point, 'paint');
  }

  override pressRight(cell: number, point: Point): void {
    this.begin(cell, point, 'erase');
  }

  /** A fast pointer reports few places, so every cell on the line from the last one is painted. */
  override drag(point: Point): void {
    const from = this.draggedTo;
    const steps = Math.ceil(from.distanceTo(point));
    const line = range(steps + 1, 1).map((step) =>
      from.shifted(((point.x - from.x) * step) / steps, ((point.y - from.y) * step) / steps),
    );
    this.draggedTo = point;
    this.paint([...new Set(line.flatMap((place) => this.cellAt(place) ?? []))], 'drag');
  }

  /** At the right edge and at the foot, a fresh press of an arrow leads on to the other controls. */
  override use({ action, isRepeat }: ActionInput): boolean {
    const { cursor } = this;
    const moved = cursor.after(action);
    const isPainting = action === 'confirm' || action === 'erase';
    if (isPainting) this.paint([cursor.cell], action === 'erase' ? action : 'paint');
    if (!moved) return isPainting;
    this.place = moved.place;
    return isRepeat === true || moved.cell !== cursor.cell;
  }

  draw(): void {
    // The board is its view's to draw.
  }

  /** The outlines go over the pieces, which are in the moving layer. */
  drawPointers(painter: Painter, form: Form, accent: string): void {
    const hovered = form.hoveredIn(this);
    if (hovered !== undefined) this.view.drawOutline(painter, this.game(), hovered, accent);
    if (form.focused === this)
      this.view.drawOutline(painter, this.game(), this.cursor.cell, COLOUR.text);
  }

  private get size(): number {
    return this.game().setup.board.length;
  }

  /** The board's size may have changed since the cursor last moved. */
  private get cursor(): GridCursor {
    return new GridCursor(this.place, this.size);
  }

  private cellAt(point: Point): number | undefined {
    return this.view.cellAt(this.game(), point);
  }

  private begin(cell: number, point: Point, stroke: Stroke): void {
    this.place = GridCursor.onCell(cell, this.size).place;
    this.draggedTo = point;
    this.paint([cell], stroke);
  }
}
