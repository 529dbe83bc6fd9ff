import type { Rect } from '../../model/Rect.ts';
import { Painter } from '../Painter.ts';
import type { Frame } from './Frame.ts';
import type { LaidShapes } from './LaidShapes.ts';
import { type Shape, ShapePainter } from './ShapePainter.ts';
import type { SpriteCache } from './SpriteCache.ts';

/**
 * The painter of the moving layer. Reading a canvas back is slow, so each shape is drawn on one only the
 * first time that it is seen. After that its pixels are laid straight on the frame, at the nearest whole pixel.
 */
export class SpritePainter extends ShapePainter {
  /** One row of a plain colour. */
  private readonly row: Int32Array;
  private opacity = 1;
  /** In the frame's pixels. */
  private clip: Rect;
  private hole: Rect | undefined;
  private clipKey = '';

  /** `picture` is where the picture lies in the frame. */
  constructor(
    private readonly frame: Frame,
    private readonly picture: Rect,
    private readonly scale: number,
    private readonly cache: SpriteCache,
    private readonly laid: LaidShapes,
  ) {
    super();
    this.row = new Int32Array(frame.width);
    this.clip = picture;
  }

  override fill(rect: Rect, colour: string): void {
    const { left, top, right, bottom, width } = this.inPixels(rect);
    if (!this.laid.isNew(colour, left, top, right, bottom, this.opacity, this.clipKey)) return;
    const rgba = parseInt(colour.slice(1).padEnd(8, 'f'), 16);
    const from = Math.max(0, left);
    this.row.fill(rgba, 0, width);
    for (let y = top; y < bottom; y++) this.lay(y, from, right, this.row, -from);
  }

  cached(key: string, area: Rect, draw: Shape['draw']): void {
    this.add({ key: `cached ${key} ${String(Painter.isTextLarge)}`, bounds: area, spill: 0, draw });
  }

  faded(opacity: number, draw: () => void): void {
    const before = this.opacity;
    this.opacity *= Math.max(0, Math.min(1, opacity));
    draw();
    this.opacity = before;
  }

  clipped(area: Rect, hole: Rect | undefined, draw: () => void): void {
    const { clip: outer, hole: outerHole, clipKey } = this;
    this.clip = this.inPixels(area).within(outer);
    this.hole = hole ? this.inPixels(hole) : outerHole;
    this.clipKey += this.areaKey(area) + this.areaKey(hole);
    draw();
    [this.clip, this.hole, this.clipKey] = [outer, outerHole, clipKey];
  }

  protected add(shape: Shape): void {
    const { cache, scale, picture, hole } = this;
    if (hole?.encloses(this.inPixels(shape.bounds.grown(shape.spill)))) return;
    const { width, height, margin, pixels, spans } = cache.spriteOf(shape);
    const left = picture.left + Math.round(shape.bounds.left * scale) - margin;
    const top = picture.top + Math.round(shape.bounds.top * scale) - margin;
    if (!this.laid.isNew(pixels, left, top, this.opacity, this.clipKey)) return;
    for (let row = 0; row < height; row++) {
      const from = left + (spans[2 * row] as number);
      this.lay(top + row, from, left + (spans[2 * row + 1] as number), pixels, row * width - left);
    }
  }

  private inPixels({ left, top, right, bottom }: Rect): Rect {
    const { scale, picture } = this;
    const [x, y] = [Math.round(left * scale), Math.round(top * scale)];
    return picture.part(x, y, Math.round(right * scale) - x, Math.round(bottom * scale) - y);
  }

  /** Lays the part of a row that the clip allows. The pixel for column x is `pixels[offset + x]`. */
  private lay(y: number, from: number, to: number, pixels: Int32Array, offset: number): void {
    const { clip, hole } = this;
    if (y < clip.top || y >= clip.bottom) return;
    const start = Math.max(from, clip.left);
    const end = Math.min(to, clip.right);
    if (hole && y >= hole.top && y < hole.bottom) {
      this.cover(y, start, Math.min(end, hole.left), pixels, offset);
      this.cover(y, Math.max(start, hole.right), end, pixels, offset);
    } else this.cover(y, start, end, pixels, offset);
  }

  /** These are all whole numbers, but V8 must be told so, or the frame's loops work in fractions. */
  private cover(y: number, from: number, to: number, pixels: Int32Array, offset: number): void {
    const { frame } = this;
    if (from < to)
      frame.cover(
        (y * frame.width + from) | 0,
        (to - from) | 0,
        pixels,
        (offset + from) | 0,
        (256 * this.opacity + 0.5) | 0,
      );
  }
}
