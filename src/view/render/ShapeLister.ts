import type { Rect } from '../../model/Rect.ts';
import { Painter } from '../Painter.ts';
import { Drawing } from './Drawing.ts';
import { type Shape, ShapePainter } from './ShapePainter.ts';

/** The painter of the still layer. It only notes what a screen draws, which costs far less than drawing it. */
export class ShapeLister extends ShapePainter {
  private open = new Drawing();
  /** What `cached` was asked for in this recording, and in the one before. */
  private kept = new Map<string, Drawing>();
  private keptBefore = new Map<string, Drawing>();

  record(draw: (painter: Painter) => void): Drawing {
    [this.keptBefore, this.kept] = [this.kept, new Map<string, Drawing>()];
    const drawing = this.recordInto(new Drawing(), draw);
    this.keptBefore.clear();
    return drawing;
  }

  faded(opacity: number, draw: () => void): void {
    const inner = new Drawing(`faded ${opacity}`, (painter, parts) =>
      painter.faded(opacity, parts),
    );
    this.open.addDrawing(this.recordInto(inner, draw));
  }

  clipped(area: Rect, hole: Rect | undefined, draw: () => void): void {
    const inner = new Drawing(
      `clipped ${this.areaKey(area)} ${this.areaKey(hole)}`,
      (painter, parts) => painter.clipped(area, hole, parts),
    );
    this.open.addDrawing(this.recordInto(inner, draw));
  }

  cached(key: string, area: Rect, draw: Shape['draw']): void {
    const placed = `${key} ${this.areaKey(area)} ${String(Painter.isTextLarge)}`;
    const inner = this.keptBefore.get(placed) ?? this.recordInto(new Drawing(), draw);
    this.kept.set(placed, inner);
    this.open.addDrawing(inner);
  }

  protected add(shape: Shape): void {
    this.open.addShape(shape);
  }

  private recordInto(drawing: Drawing, draw: Shape['draw']): Drawing {
    const outer = this.open;
    this.open = drawing;
    draw(this);
    this.open = outer;
    return drawing;
  }
}
