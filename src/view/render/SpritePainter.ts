import { createCanvas } from '@napi-rs/canvas';
import type { Point } from '../../model/Point.ts';
import { Rect } from '../../model/Rect.ts';
import type { Frame } from './Frame.ts';
import type { LaidShapes } from './LaidShapes.ts';
import { Painter, type Artwork, type Ink, type TextStyle } from '../Painter.ts';
import type { SpriteCache } from './SpriteCache.ts';
import { FONT } from '../theme.ts';

/**
 * The painter of the moving layer. Reading a canvas back is slow, so each shape is drawn on one only the
 * first time that it is seen. After that its pixels are laid straight on the frame, at the nearest whole pixel.
 */
export class SpritePainter extends Painter {
  private static readonly MAX_WIDTHS = 200;

  private readonly widths = new Map<string, number>();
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
    scale: number,
    private readonly cache: SpriteCache,
    private readonly laid: LaidShapes,
  ) {
    super(createCanvas(1, 1), scale);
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

  override box(rect: Rect, ink: Ink, radius?: number): void {
    const key = `box ${rect.width.toFixed(1)} ${rect.height.toFixed(1)} ${String(radius)} ${this.keyOf(ink)}`;
    this.stamp(key, rect, 0, (painter) => painter.box(rect, ink, radius));
  }

  override disc(centre: Point, radius: number, ink: Ink): void {
    const bounds = Rect.around(centre, 2 * radius, 2 * radius);
    this.stamp(`disc ${radius} ${this.keyOf(ink)}`, bounds, ink.width ?? 0, (painter) =>
      painter.disc(centre, radius, ink),
    );
  }

  override glow(centre: Point, radius: number, colour: string): void {
    const bounds = Rect.around(centre, 2 * radius, 2 * radius);
    this.stamp(`glow ${radius} ${colour}`, bounds, 0, (painter) =>
      painter.glow(centre, radius, colour),
    );
  }

  override line(points: readonly Point[], stroke: string, width = 1): void {
    this.stampOutline(`line ${stroke} ${width}`, points, width, (painter) =>
      painter.line(points, stroke, width),
    );
  }

  override polygon(points: readonly Point[], ink: Ink): void {
    this.stampOutline(`polygon ${this.keyOf(ink)}`, points, ink.width ?? 0, (painter) =>
      painter.polygon(points, ink),
    );
  }

  override figure(artwork: Artwork, centre: Point, size: number, tint?: string): void {
    const key = `figure ${artwork.id} ${size} ${String(tint)}`;
    this.stamp(key, Rect.around(centre, size, size), size / 20, (painter) =>
      painter.figure(artwork, centre, size, tint),
    );
  }

  override text(text: string, at: Point, style: TextStyle = {}): number {
    const { font = FONT.body, colour = '', align = 'left', maxWidth = Infinity } = style;
    const width = Math.min(maxWidth, this.measure(text, font));
    const size = Painter.sizeOf(font);
    const left = at.x - width * { left: 0, center: 0.5, right: 1 }[align];
    const bounds = new Rect(left, Math.round(at.y - 0.6 * size), width, 1.2 * size);
    this.stamp(`text ${font} ${colour} ${width} ${text}`, bounds, size / 8, (painter) =>
      painter.text(text, at, style),
    );
    return width;
  }

  override measure(text: string, font: string = FONT.body): number {
    const key = `${font} ${text}`;
    if (this.widths.size > SpritePainter.MAX_WIDTHS) this.widths.clear();
    if (!this.widths.has(key)) this.widths.set(key, super.measure(text, font));
    return this.widths.get(key) as number;
  }

  override sprite(
    name: string,
    version: string,
    area: Rect,
    draw: (painter: Painter) => void,
  ): void {
    this.stamp(`sprite ${name} ${version}`, area, 0, draw);
  }

  override faded(opacity: number, draw: () => void): void {
    const before = this.opacity;
    this.opacity *= Math.max(0, Math.min(1, opacity));
    draw();
    this.opacity = before;
  }

  override clipped(area: Rect, hole: Rect | undefined, draw: () => void): void {
    const { clip: outer, hole: outerHole, clipKey } = this;
    this.clip = this.inPixels(area).within(outer);
    this.hole = hole ? this.inPixels(hole) : outerHole;
    this.clipKey += [area, hole]
      .map((rect) => rect && `${rect.left} ${rect.top} ${rect.width} ${rect.height};`)
      .join();
    draw();
    [this.clip, this.hole, this.clipKey] = [outer, outerHole, clipKey];
  }

  private keyOf({ fill = '', stroke = '', width = 1 }: Ink): string {
    return `${fill} ${stroke} ${width}`;
  }

  private inPixels({ left, top, right, bottom }: Rect): Rect {
    const { scale, picture } = this;
    const [x, y] = [Math.round(left * scale), Math.round(top * scale)];
    return picture.part(x, y, Math.round(right * scale) - x, Math.round(bottom * scale) - y);
  }

  private stampOutline(
    kind: string,
    points: readonly Point[],
    spill: number,
    draw: (painter: Painter) => void,
  ): void {
    const bounds = Rect.enclosing(points);
    const shape = points.map(
      ({ x, y }) => `${(x - bounds.left).toFixed(1)},${(y - bounds.top).toFixed(1)}`,
    );
    this.stamp(`${kind} ${shape.join(' ')}`, bounds, spill, draw);
  }

  /** `key` must tell apart all that looks different. `spill` is how far it may reach beyond `bounds`. */
  private stamp(key: string, bounds: Rect, spill: number, draw: (painter: Painter) => void): void {
    const { cache, scale, picture } = this;
    const { width, height, margin, pixels, spans } =
      cache.get(key) ?? cache.add(key, bounds, spill, draw);
    const left = picture.left + Math.round(bounds.left * scale) - margin;
    const top = picture.top + Math.round(bounds.top * scale) - margin;
    if (!this.laid.isNew(pixels, left, top, this.opacity, this.clipKey)) return;
    for (let row = 0; row < height; row++) {
      const from = left + (spans[2 * row] as number);
      this.lay(top + row, from, left + (spans[2 * row + 1] as number), pixels, row * width - left);
    }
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

  private cover(y: number, from: number, to: number, pixels: Int32Array, offset: number): void {
    const { frame } = this;
    if (from < to)
      frame.cover(
        y * frame.width + from,
        to - from,
        pixels,
        offset + from,
        Math.round(256 * this.opacity),
      );
  }
}
