import type { ActionInput } from '../../input/Input.ts';
import { clamp } from '../../model/numbers.ts';
import { Point } from '../../model/Point.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleRules.ts';
import type { Painter } from '../Painter.ts';
import type { PuzzleView } from '../puzzle/PuzzleView.ts';
import { COLOUR, REGION } from '../theme.ts';
import { ARROW_STEPS } from '../widgets/parts.ts';
import type { Form } from '../widgets/Form.ts';
import { Widget } from '../widgets/Widget.ts';

/** `drag` carries on the stroke that a `paint` began. */
export type Stroke = 'paint' | 'drag' | 'erase';

/** The editor's board as a widget: cells are painted by a click, a drag, or a keyboard cursor. */
export class PaintArea extends Widget {
  override readonly isDraggable = true;
  override readonly takesFocusOnClick = true;
  override readonly hasMovingHover = true;

  private cursor = new Point(3, 3);

  constructor(
    private readonly view: PuzzleView<PuzzleGame>,
    private readonly game: () => PuzzleGame,
    private readonly paint: (cell: number, stroke: Stroke) => void,
  ) {
    super(REGION.board);
  }

  override partAt(point: Point): number | undefined {
    return this.view.cellAt(this.game(), point);
  }

  press(cell: number): void {
    this.cursor = new Point(cell % this.size, Math.floor(cell / this.size));
    this.paint(cell, 'paint');
  }

  override drag(point: Point): void {
    const cell = this.partAt(point);
    if (cell !== undefined) this.paint(cell, 'drag');
  }

  /** At the right edge and at the foot, a fresh press of an arrow leads on to the other controls. */
  override use({ action, isRepeat }: ActionInput): boolean {
    const step = ARROW_STEPS[action];
    if (action === 'confirm' || action === 'erase')
      this.paint(this.cell, action === 'erase' ? action : 'paint');
    if (!step) return action === 'confirm' || action === 'erase';
    const before = this.within(this.cursor);
    this.cursor = this.within(before.plus(step));
    return isRepeat === true || !this.cursor.equals(before);
  }

  draw(): void {
    // The board is its view's to draw.
  }

  /** The outlines go over the pieces, which are in the moving layer. */
  drawPointers(painter: Painter, form: Form, accent: string): void {
    const hovered = form.hoveredIn(this);
    if (hovered !== undefined) this.view.drawOutline?.(painter, this.game(), hovered, accent);
    if (form.focused === this)
      this.view.drawOutline?.(painter, this.game(), this.cell, COLOUR.text);
  }

  private get size(): number {
    return this.game().setup.board.length;
  }

  private get cell(): number {
    const { x, y } = this.within(this.cursor);
    return y * this.size + x;
  }

  private within({ x, y }: Point): Point {
    return new Point(clamp(x, 0, this.size - 1), clamp(y, 0, this.size - 1));
  }
}
