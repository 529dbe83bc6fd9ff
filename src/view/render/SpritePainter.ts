import { Rect } from '../../model/Rect.ts';
import { Painter } from '../Painter.ts';
import type { Frame, Sprite } from './Frame.ts';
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
  /** Where it may draw, and the latest hole cut in that, in the frame's pixels. */
  private clips: readonly Rect[];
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
    this.clips = [picture];
  }

  override fill(rect: Rect, colour: string): void {
    const { left, top, right, bottom, width, height } = this.inPixels(rect);
    if (!this.laid.isNew(colour, left, top, right, bottom, this.opacity, this.clipKey)) return;
    const rgba = parseInt(colour.slice(1).padEnd(8, 'f'), 16);
    const pixels = this.row.fill(rgba, 0, width);
    this.lay({ width, height, margin: 0, pixels, spans: undefined }, left, top);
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
    const { clips, hole: outerHole, clipKey } = this;
    const [inside, cut] = [this.inPixels(area), hole && this.inPixels(hole)];
    const parts = clips.map((clip) => inside.within(clip));
    this.clips = cut ? parts.flatMap((part) => SpritePainter.around(cut, part)) : parts;
    this.hole = cut ?? outerHole;
    this.clipKey += this.areaKey(area) + this.areaKey(hole);
    draw();
    this.clips = clips;
    this.hole = outerHole;
    this.clipKey = clipKey;
  }

  protected add(shape: Shape): void {
    const { cache, scale, picture, hole } = this;
    if (hole?.encloses(this.inPixels(shape.bounds.grown(shape.spill)))) return;
    const sprite = cache.spriteOf(shape);
    const left = picture.left + Math.round(shape.bounds.left * scale) - sprite.margin;
    const top = picture.top + Math.round(shape.bounds.top * scale) - sprite.margin;
    if (this.laid.isNew(sprite, left, top, this.opacity, this.clipKey)) this.lay(sprite, left, top);
  }

  private inPixels({ left, top, right, bottom }: Rect): Rect {
    const { scale, picture } = this;
    const [x, y] = [Math.round(left * scale), Math.round(top * scale)];
    return picture.part(x, y, Math.round(right * scale) - x, Math.round(bottom * scale) - y);
  }

  private lay(sprite: Sprite, left: number, top: number): void {
    const opacity = (256 * this.opacity + 0.5) | 0;
    for (const clip of this.clips) this.frame.cover(sprite, left | 0, top | 0, clip, opacity);
  }

  /** What a hole leaves of an area: above it, below it and on each side. */
  private static around(hole: Rect, area: Rect): Rect[] {
    const { left, top, right, bottom, width } = area;
    return [
      new Rect(left, top, width, hole.top - top),
      new Rect(left, hole.bottom, width, bottom - hole.bottom),
      new Rect(left, hole.top, hole.left - left, hole.height),
      new Rect(hole.right, hole.top, right - hole.right, hole.height),
    ].map((part) => part.within(area));
  }
}
