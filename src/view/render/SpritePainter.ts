import { Rect } from '../../model/Rect.ts';
import { Painter } from '../Painter.ts';
import type { Frame, Sprite } from './Frame.ts';
import type { LaidShapes } from './LaidShapes.ts';
import { type Shape, ShapePainter } from './ShapePainter.ts';
import type { SpriteCache } from './SpriteCache.ts';

/** Where a painter may draw, in the frame's pixels. Only the innermost hole counts, so a card keeps the paddles in sight during a wipe. */
interface Region {
  readonly clip: Rect;
  readonly hole: Rect | undefined;
  /** What the hole leaves of the clip. */
  readonly parts: readonly Rect[];
  readonly key: string;
}

/**
 * The painter of the moving layer. Reading a canvas back is slow, so each shape is drawn on one only the
 * first time that it is seen. After that its pixels are laid straight on the frame, at the nearest whole pixel.
 */
export class SpritePainter extends ShapePainter {
  /** One row of a plain colour. */
  private readonly row: Int32Array;
  private opacity = 1;
  private region: Region;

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
    this.region = { clip: picture, hole: undefined, parts: [picture], key: '' };
  }

  override fill(rect: Rect, colour: string): void {
    const { left, top, right, bottom, width, height } = this.inPixels(rect);
    if (!this.laid.isNew(colour, left, top, right, bottom, this.opacity, this.region.key)) return;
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
    const outer = this.region;
    const clip = this.inPixels(area).within(outer.clip);
    const cut = hole ? this.inPixels(hole) : outer.hole;
    this.region = {
      clip,
      hole: cut,
      parts: cut ? SpritePainter.around(cut, clip) : [clip],
      key: outer.key + this.areaKey(area) + this.areaKey(hole),
    };
    draw();
    this.region = outer;
  }

  protected add(shape: Shape): void {
    const { cache, scale, picture, region } = this;
    if (region.hole?.encloses(this.inPixels(shape.bounds.grown(shape.spill)))) return;
    const sprite = cache.spriteOf(shape);
    const left = picture.left + Math.round(shape.bounds.left * scale) - sprite.margin;
    const top = picture.top + Math.round(shape.bounds.top * scale) - sprite.margin;
    if (this.laid.isNew(sprite, left, top, this.opacity, this.region.key))
      this.lay(sprite, left, top);
  }

  private inPixels({ left, top, right, bottom }: Rect): Rect {
    const { scale, picture } = this;
    const [x, y] = [Math.round(left * scale), Math.round(top * scale)];
    return picture.part(x, y, Math.round(right * scale) - x, Math.round(bottom * scale) - y);
  }

  private lay(sprite: Sprite, left: number, top: number): void {
    const opacity = (256 * this.opacity + 0.5) | 0;
    for (const clip of this.region.parts)
      this.frame.cover(sprite, left | 0, top | 0, clip, opacity);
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
