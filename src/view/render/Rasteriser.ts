import type { Rect } from '../../model/Rect.ts';
import { createCanvas } from '../canvas.ts';
import { CanvasPainter } from './CanvasPainter.ts';
import { Frame } from './Frame.ts';
import type { GarbageCollector } from './GarbageCollector.ts';

/** Makes the pixels of a piece of the picture, on a canvas no larger than the pieces need. */
export class Rasteriser {
  private painter: CanvasPainter;

  /** `scale` is the pixels to each of the picture's units. */
  constructor(
    readonly scale: number,
    private readonly collector?: GarbageCollector,
  ) {
    this.painter = new CanvasPainter(createCanvas(128, 32), scale);
  }

  /**
   * What `draw` puts in `area`, when it draws on `sheet`. Both are in pixels. The canvas smooths a shape
   * differently according to where it is cut off, so only areas of the same sheet match exactly.
   */
  pixelsOf(area: Rect, draw: (painter: CanvasPainter) => void, sheet: Rect = area): Int32Array {
    const { left, top, width, height } = sheet;
    const { scale } = this;
    this.makeRoom(width, height);
    const { canvas } = this.painter;
    const context = canvas.getContext('2d');
    context.save();
    context.resetTransform();
    // Clearing all of it also makes the canvas forget its earlier calls.
    context.clearRect(0, 0, canvas.width, canvas.height);
    context.beginPath();
    context.rect(0, 0, width, height);
    context.clip();
    context.setTransform(scale, 0, 0, scale, -left, -top);
    draw(this.painter);
    context.restore();
    const { data } = context.getImageData(
      area.left - left,
      area.top - top,
      area.width,
      area.height,
    );
    this.collector?.afterReading(data.byteLength);
    return Frame.pixelsOf(data);
  }

  private makeRoom(width: number, height: number): void {
    const { canvas } = this.painter;
    if (width <= canvas.width && height <= canvas.height) return;
    const larger = createCanvas(Math.max(width, canvas.width), Math.max(height, canvas.height));
    this.painter = new CanvasPainter(larger, this.scale);
  }
}
