import type { BoardEditor } from './BoardEditor.ts';
import { type Brush, type PaintRefusal, Sketch } from './Sketch.ts';

/** One press in the editor, with any drag that follows it. One Undo takes it all back. */
export class PaintStroke {
  private readonly brush: Brush;
  /** The board as it was, if the stroke began on a piece that a drag moves. */
  private readonly origin: Sketch | undefined;
  private hasPainted = false;
  private hasLeftFirstCell = false;

  /** A press on the brush's own piece takes it away. A drag from any piece moves it, unless the brush is the eraser. */
  constructor(
    private readonly editor: BoardEditor,
    brush: Brush,
    private readonly firstCell: number,
  ) {
    const { sketch } = editor;
    this.brush = sketch.at(firstCell) === brush.letter ? Sketch.ERASER : brush;
    this.origin = brush !== Sketch.ERASER && sketch.canMove(firstCell) ? sketch : undefined;
  }

  /** Gives whether the board has changed, or why it cannot. */
  paint(cell: number): boolean | PaintRefusal {
    const { origin, firstCell } = this;
    const { sketch } = this.editor;
    const wasMoving = this.hasLeftFirstCell;
    this.hasLeftFirstCell ||= cell !== firstCell;
    const next =
      origin && this.hasLeftFirstCell
        ? (origin.moved(firstCell, cell) ?? (wasMoving ? sketch : origin))
        : sketch.painted(cell, this.brush);
    if (typeof next === 'string') return next;
    if (next.rows.join() === sketch.rows.join()) return false;
    this.editor.change(next, this.hasPainted);
    return (this.hasPainted = true);
  }
}
