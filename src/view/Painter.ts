import { createCanvas, type Canvas, type Path2D, type SKRSContext2D } from '@napi-rs/canvas';
import { Point } from '../model/Point.ts';
import type { Rect } from '../model/Rect.ts';
import { printable } from '../model/text.ts';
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

/** Paths on a 100 x 100 square. */
export interface Artwork {
  /** Different for each. */
  readonly id: number;
  readonly isMirrored: boolean;
  readonly paths: readonly (readonly [Path2D, Ink])[];
}

/** Draws on a canvas in the picture's own units, sharp at any pixel size. */
export class Painter {
  /** In artwork, stands for whatever colour it is drawn in. */
  static readonly TINT = 'tint';

  private readonly context: SKRSContext2D;
  private readonly sprites = new Map<
    string,
    { version: string; canvas: Canvas; isIdle: boolean }
  >();

  constructor(
    readonly canvas: Canvas,
    protected readonly scale: number,
  ) {
    this.context = canvas.getContext('2d');
    this.context.scale(scale, scale);
    this.context.lineCap = 'round';
    this.context.lineJoin = 'round';
  }

  static sizeOf(font: string): number {
    return Number(/(\d+)px/.exec(font)?.[1]);
  }

  fill(rect: Rect, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fillRect(rect.left, rect.top, rect.width, rect.height);
  }

  /** A rounded rectangle. Its outline lies inside it. */
  box(rect: Rect, ink: Ink, radius: number = RADIUS.control): void {
    const { left, top, width, height } = ink.stroke ? rect.grown(-(ink.width ?? 1) / 2) : rect;
    this.shape(ink, (path) => path.roundRect(left, top, width, height, radius));
  }

  card(rect: Rect, stroke: string = COLOUR.line): void {
    this.box(rect, { fill: COLOUR.panel, stroke }, RADIUS.card);
  }

  disc(centre: Point, radius: number, ink: Ink): void {
    this.shape(ink, (path) => path.arc(centre.x, centre.y, radius, 0, 2 * Math.PI));
  }

  /** A light that fades from `colour`, given as #rrggbbaa, to nothing at its rim. */
  glow({ x, y }: Point, radius: number, colour: string): void {
    const gradient = this.context.createRadialGradient(x, y, 0, x, y, radius);
    gradient.addColorStop(0, colour);
    gradient.addColorStop(1, `${colour.slice(0, 7)}00`);
    this.context.fillStyle = gradient;
    this.context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  line(points: readonly Point[], stroke: string, width = 1): void {
    this.shape({ stroke, width }, (path) => {
      for (const { x, y } of points) path.lineTo(x, y);
    });
  }

  polygon(points: readonly Point[], ink: Ink): void {
    this.shape(ink, (path) => {
      for (const { x, y } of points) path.lineTo(x, y);
      path.closePath();
    });
  }

  /** Draws artwork `size` wide around `centre`. */
  figure(artwork: Artwork, centre: Point, size: number, tint?: string): void {
    const across = artwork.isMirrored ? -size : size;
    this.scoped((context) => {
      context.translate(centre.x - across / 2, centre.y - size / 2);
      context.scale(across / 100, size / 100);
      for (const [path, ink] of artwork.paths) this.paint(ink, path, tint);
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
    const size = Painter.sizeOf(font);
    this.context.fillStyle = colour;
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
      sprite = { version, canvas: painter.canvas, isIdle: false };
      this.sprites.set(name, sprite);
    }
    const { canvas } = sprite;
    sprite.isIdle = false;
    this.scoped((context) => {
      context.resetTransform();
      context.drawImage(canvas, corner.x, corner.y);
    });
  }

  /** The RGBA bytes of an area given in pixels. */
  read({ left, top, width, height }: Rect): Uint8ClampedArray {
    return this.context.getImageData(left, top, width, height).data;
  }

  /** Makes the whole canvas transparent. */
  erase(): void {
    const { width, height } = this.canvas;
    this.scoped((context) => {
      context.resetTransform();
      context.clearRect(0, 0, width, height);
    });
  }

  /** Frees the sprites that have not been drawn since this was last called. Gives their size in bytes. */
  dropIdleSprites(): number {
    let bytes = 0;
    for (const [name, sprite] of this.sprites) {
      if (sprite.isIdle && this.sprites.delete(name))
        bytes += 4 * sprite.canvas.width * sprite.canvas.height;
      sprite.isIdle = true;
    }
    return bytes;
  }

  /** Draws with everything moved by `offset`. */
  shifted(offset: Point, draw: () => void): void {
    this.scoped((context) => {
      context.translate(offset.x, offset.y);
      draw();
    });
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
