import type { BoardEditor } from './BoardEditor.ts';
import { Sketch, type Brush, type PaintRefusal } from './Sketch.ts';

/** One press in the editor, with any drag that follows it. One Undo takes it all back. */
export class PaintStroke {
  private readonly brush: Brush;
  private hasPainted = false;

  /** A stroke that begins on the brush's own piece takes pieces away. */
  constructor(
    private readonly editor: BoardEditor,
    brush: Brush,
    firstCell: number,
  ) {
    this.brush = editor.sketch.at(firstCell) === brush.letter ? Sketch.ERASER : brush;
  }

  /** Gives whether the board has changed, or why it cannot. */
  paint(cell: number): boolean | PaintRefusal {
    const { sketch } = this.editor;
    const next = sketch.painted(cell, this.brush);
    if (typeof next === 'string') return next;
    if (next.rows.join() === sketch.rows.join()) return false;
    this.editor.change(next, this.hasPainted);
    return (this.hasPainted = true);
  }
}
