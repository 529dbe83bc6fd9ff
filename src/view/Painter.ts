import { createCanvas, type Canvas, type Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { Point } from '../model/Point.ts';
import { Rect } from '../model/Rect.ts';
import { printable } from '../model/text.ts';
import type { Damage } from './Damage.ts';
import { COLOUR, FONT, RADIUS } from './theme.ts';

export interface TextStyle {
  readonly font?: string;
  readonly colour?: string;
  readonly align?: 'left' | 'center' | 'right';
  /** Longer text is cut short with an ellipsis. */
  readonly maxWidth?: number;
}

export interface Ink {
  readonly fill?: string | undefined;
  readonly stroke?: string | undefined;
  readonly width?: number;
}

/** Draws on a canvas in the picture's own units, sharp at any pixel size. */
export class Painter {
  private readonly context: SKRSContext2D;
  private readonly sprites = new Map<string, { version: string; canvas: Canvas }>();

  constructor(
    readonly canvas: Canvas,
    private readonly scale: number,
    /** Told of every area that is drawn on. */
    private readonly damage?: Damage,
  ) {
    this.context = canvas.getContext('2d');
    this.context.scale(scale, scale);
    this.context.lineCap = 'round';
    this.context.lineJoin = 'round';
  }

  fill(rect: Rect, colour: string): void {
    this.touch(rect);
    this.context.fillStyle = colour;
    this.context.fillRect(rect.left, rect.top, rect.width, rect.height);
  }

  /** A rounded rectangle. Its outline lies inside it. */
  box(rect: Rect, ink: Ink, radius: number = RADIUS.control): void {
    const { left, top, width, height } = ink.stroke ? rect.grown(-(ink.width ?? 1) / 2) : rect;
    this.shape(rect, ink, (path) => path.roundRect(left, top, width, height, radius));
  }

  card(rect: Rect, stroke: string = COLOUR.line): void {
    this.box(rect, { fill: COLOUR.panel, stroke }, RADIUS.card);
  }

  disc(centre: Point, radius: number, ink: Ink): void {
    this.shape(Rect.around(centre, 2 * radius, 2 * radius), ink, (path) =>
      path.arc(centre.x, centre.y, radius, 0, 2 * Math.PI),
    );
  }

  line(points: readonly Point[], stroke: string, width = 1): void {
    this.shape(Rect.enclosing(points), { stroke, width }, (path) => {
      for (const { x, y } of points) path.lineTo(x, y);
    });
  }

  polygon(points: readonly Point[], ink: Ink): void {
    this.shape(Rect.enclosing(points), ink, (path) => {
      for (const { x, y } of points) path.lineTo(x, y);
      path.closePath();
    });
  }

  /** Draws artwork made on a 100 x 100 square, `size` wide around `centre`. */
  figure(strokes: readonly (Ink & { readonly path: Path2D })[], centre: Point, size: number): void {
    // Outlines may spill a little over the square.
    this.touch(Rect.around(centre, size * 1.1, size * 1.1));
    this.scoped((context) => {
      context.translate(centre.x - size / 2, centre.y - size / 2);
      context.scale(size / 100, size / 100);
      for (const stroke of strokes) this.paint(stroke, stroke.path);
    });
  }

  /** One line, with `at` halfway up its capitals. Gives its width. */
  text(
    text: string,
    at: Point,
    { font = FONT.body, colour = COLOUR.text, align = 'left', maxWidth = Infinity }: TextStyle = {},
  ): number {
    let shown = printable(text.slice(0, 400));
    let width = this.measure(shown, font);
    while (width > maxWidth && shown.length > 1) {
      shown = `${shown.slice(0, -2)}…`;
      width = this.measure(shown, font);
    }
    const size = Number(/(\d+)px/.exec(font)?.[1]);
    this.context.fillStyle = colour;
    const middle = at.shifted({ left: width / 2, center: 0, right: -width / 2 }[align], 0);
    this.touch(Rect.around(middle, width + size / 2, size * 1.5));
    this.context.textAlign = align;
    this.context.fillText(shown, at.x, Math.round(at.y + size * 0.35));
    return width;
  }

  /** A small heading in capitals. */
  label(text: string, at: Point, align?: TextStyle['align']): void {
    this.text(text.toUpperCase(), at, { font: FONT.label, colour: COLOUR.muted, align });
  }

  /** A line of small, quiet text. */
  note(text: string, at: Point, align?: TextStyle['align']): void {
    this.text(text, at, { font: FONT.small, colour: COLOUR.muted, align });
  }

  /** Wraps text to `width`, one line every `leading`. Gives the height used. */
  paragraph(text: string, at: Point, width: number, style: TextStyle = {}, leading = 22): number {
    const lines: string[] = [];
    for (const word of text.split(' ')) {
      const longer = `${lines.at(-1) ?? ''} ${word}`;
      if (lines.length > 0 && this.measure(longer, style.font) <= width)
        lines[lines.length - 1] = longer;
      else lines.push(word);
    }
    lines.forEach((line, index) =>
      this.text(line, at.shifted(0, index * leading), { ...style, maxWidth: width }),
    );
    return lines.length * leading;
  }

  measure(text: string, font: string = FONT.body): number {
    this.context.font = font;
    return this.context.measureText(printable(text)).width;
  }

  faded(opacity: number, draw: () => void): void {
    const before = this.context.globalAlpha;
    this.context.globalAlpha = before * opacity;
    draw();
    this.context.globalAlpha = before;
  }

  /** Draws only inside `area` and outside `hole`. */
  clipped(area: Rect, hole: Rect | undefined, draw: () => void): void {
    this.scoped((context) => {
      context.beginPath();
      for (const { left, top, width, height } of hole ? [area, hole] : [area])
        context.rect(left, top, width, height);
      context.clip('evenodd');
      draw();
    });
  }

  /**
   * Draws something costly once and copies it thereafter, until its `version` changes. The copy goes
   * to whole pixels, which is several times cheaper.
   */
  sprite(name: string, version: string, area: Rect, draw: (painter: Painter) => void): void {
    let sprite = this.sprites.get(name);
    const corner = new Point(Math.round(area.left * this.scale), Math.round(area.top * this.scale));
    if (sprite?.version !== version) {
      const [width, height] = [area.width, area.height].map((side) => Math.ceil(side * this.scale));
      const painter = new Painter(createCanvas(width as number, height as number), this.scale);
      painter.context.translate(-area.left, -area.top);
      draw(painter);
      sprite = { version, canvas: painter.canvas };
      this.sprites.set(name, sprite);
    }
    const { canvas } = sprite;
    this.damage?.add(new Rect(corner.x, corner.y, canvas.width, canvas.height));
    this.scoped((context) => {
      context.resetTransform();
      context.drawImage(canvas, corner.x, corner.y);
    });
  }

  /** The RGBA bytes of an area given in pixels. */
  read({ left, top, width, height }: Rect): Uint8ClampedArray {
    return this.context.getImageData(left, top, width, height).data;
  }

  /** Makes areas given in pixels transparent. */
  erase(areas: readonly Rect[]): void {
    this.scoped((context) => {
      context.resetTransform();
      for (const { left, top, width, height } of areas) context.clearRect(left, top, width, height);
    });
  }

  private touch({ left, top, width, height }: Rect): void {
    const { scale } = this;
    this.damage?.add(new Rect(left * scale, top * scale, width * scale, height * scale));
  }

  private shape(bounds: Rect, ink: Ink, trace: (path: SKRSContext2D) => void): void {
    this.touch(bounds.grown((ink.width ?? 1) / 2));
    this.context.beginPath();
    trace(this.context);
    this.paint(ink);
  }

  private paint({ fill, stroke, width = 1 }: Ink, path?: Path2D): void {
    const { context } = this;
    if (fill) {
      context.fillStyle = fill;
      if (path) context.fill(path);
      else context.fill();
    }
    if (stroke) {
      context.strokeStyle = stroke;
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
