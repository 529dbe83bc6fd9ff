import type { Canvas, Path2D, SKRSContext2D } from '@napi-rs/canvas';
import { Point } from '../../model/Point.ts';
import { Rect } from '../../model/Rect.ts';
import { Painter, type Artwork, type Ink, type Lettering } from '../Painter.ts';
import { COLOUR, RADIUS } from '../theme.ts';

/** Draws straight on a canvas, with `scale` pixels to each of the picture's units. */
export class CanvasPainter extends Painter {
  private readonly context: SKRSContext2D;
  private origin = new Point(0, 0);

  constructor(
    readonly canvas: Canvas,
    scale: number,
  ) {
    super();
    this.context = canvas.getContext('2d');
    this.context.scale(scale, scale);
    this.context.lineCap = 'round';
    this.context.lineJoin = 'round';
  }

  /**
   * Draws with `origin` moved to 0, 0. The canvas could do that itself, but its numbers are coarser, so a
   * shape's smoothing would depend on where the shape came from.
   */
  movedFrom(origin: Point, draw: (painter: Painter) => void): void {
    const before = this.origin;
    this.origin = origin;
    draw(this);
    this.origin = before;
  }

  fill(rect: Rect, colour: string): void {
    const { left, top, width, height } = this.placed(rect);
    this.context.fillStyle = colour;
    this.context.fillRect(left, top, width, height);
  }

  box(rect: Rect, ink: Ink, radius: number = RADIUS.control): void {
    const { left, top, width, height } = this.placed(
      ink.stroke ? rect.grown(-(ink.width ?? 1) / 2) : rect,
    );
    this.shape(ink, (path) => path.roundRect(left, top, width, height, radius));
  }

  disc(centre: Point, radius: number, ink: Ink): void {
    const { x, y } = centre.minus(this.origin);
    this.shape(ink, (path) => path.arc(x, y, radius, 0, 2 * Math.PI));
  }

  glow(centre: Point, radius: number, colour: string): void {
    const { x, y } = centre.minus(this.origin);
    const gradient = this.context.createRadialGradient(x, y, 0, x, y, radius);
    gradient.addColorStop(0, colour);
    gradient.addColorStop(1, `${colour.slice(0, 7)}00`);
    this.context.fillStyle = gradient;
    this.context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  line(points: readonly Point[], stroke: string, width = 1): void {
    this.shape({ stroke, width }, () => this.trace(points));
  }

  polygon(points: readonly Point[], ink: Ink): void {
    this.shape(ink, (path) => {
      this.trace(points);
      path.closePath();
    });
  }

  figure(artwork: Artwork, centre: Point, size: number, tint?: string): void {
    const across = artwork.isMirrored ? -size : size;
    const { x, y } = centre.minus(this.origin);
    this.scoped((context) => {
      context.translate(x - across / 2, y - size / 2);
      context.scale(across / 100, size / 100);
      for (const [path, ink] of artwork.paths) this.paint(ink, path, tint);
    });
  }

  faded(opacity: number, draw: () => void): void {
    const before = this.context.globalAlpha;
    this.context.globalAlpha = before * opacity;
    draw();
    this.context.globalAlpha = before;
  }

  clipped(area: Rect, hole: Rect | undefined, draw: () => void): void {
    this.scoped((context) => {
      context.beginPath();
      for (const rect of hole ? [area, hole] : [area]) {
        const { left, top, width, height } = this.placed(rect);
        context.rect(left, top, width, height);
      }
      context.clip('evenodd');
      draw();
    });
  }

  cached(_key: string, _area: Rect, draw: (painter: Painter) => void): void {
    draw(this);
  }

  write({ text, font, colour, align }: Lettering, at: Point): void {
    this.context.font = font;
    this.context.fillStyle = colour;
    this.context.textAlign = align;
    const baseline = Math.round(at.y + Painter.sizeOf(font) * 0.35);
    this.context.fillText(text, at.x - this.origin.x, baseline - this.origin.y);
  }

  private placed({ left, top, width, height }: Rect): Rect {
    return new Rect(left - this.origin.x, top - this.origin.y, width, height);
  }

  private trace(points: readonly Point[]): void {
    for (const { x, y } of points) this.context.lineTo(x - this.origin.x, y - this.origin.y);
  }

  private shape(ink: Ink, trace: (path: SKRSContext2D) => void): void {
    this.context.beginPath();
    trace(this.context);
    this.paint(ink);
  }

  private paint({ fill, stroke, width = 1 }: Ink, path?: Path2D, tint: string = COLOUR.text): void {
    const { context } = this;
    if (fill) {
      context.fillStyle = fill === Painter.TINT ? tint : fill;
      if (path) context.fill(path);
      else context.fill();
    }
    if (stroke) {
      context.strokeStyle = stroke === Painter.TINT ? tint : stroke;
      context.lineWidth = width;
      if (path) context.stroke(path);
      else context.stroke();
    }
  }

  private scoped(draw: (context: SKRSContext2D) => void): void {
    this.context.save();
    draw(this.context);
    this.context.restore();
  }
}
