import type { Point } from '../../model/Point.ts';
import { Rect } from '../../model/Rect.ts';
import { Painter, type Artwork, type Ink, type Lettering } from '../Painter.ts';

/** One call of a painter, kept as a value. */
export interface Shape {
  /** Tells apart all that looks different, wherever it is drawn. */
  readonly key: string;
  readonly bounds: Rect;
  /** How far an outline or a letter may reach beyond the bounds. */
  readonly spill: number;
  readonly draw: (painter: Painter) => void;
}

/** A painter that draws nothing itself, but turns each call into a shape for a subclass to use. */
export abstract class ShapePainter extends Painter {
  fill(rect: Rect, colour: string): void {
    const key = `fill ${this.sizeKey(rect)} ${colour}`;
    this.add({ key, bounds: rect, spill: 0, draw: (painter) => painter.fill(rect, colour) });
  }

  box(rect: Rect, ink: Ink, radius?: number): void {
    const key = `box ${this.sizeKey(rect)} ${String(radius)} ${this.inkKey(ink)}`;
    this.add({ key, bounds: rect, spill: 0, draw: (painter) => painter.box(rect, ink, radius) });
  }

  disc(centre: Point, radius: number, ink: Ink): void {
    this.add({
      key: `disc ${radius} ${this.inkKey(ink)}`,
      bounds: Rect.around(centre, 2 * radius, 2 * radius),
      spill: ink.width ?? 1,
      draw: (painter) => painter.disc(centre, radius, ink),
    });
  }

  glow(centre: Point, radius: number, colour: string): void {
    this.add({
      key: `glow ${radius} ${colour}`,
      bounds: Rect.around(centre, 2 * radius, 2 * radius),
      spill: 0,
      draw: (painter) => painter.glow(centre, radius, colour),
    });
  }

  line(points: readonly Point[], stroke: string, width = 1): void {
    this.addOutline(`line ${stroke} ${width}`, points, width, (painter) =>
      painter.line(points, stroke, width),
    );
  }

  polygon(points: readonly Point[], ink: Ink): void {
    this.addOutline(`polygon ${this.inkKey(ink)}`, points, ink.width ?? 1, (painter) =>
      painter.polygon(points, ink),
    );
  }

  figure(artwork: Artwork, centre: Point, size: number, tint?: string): void {
    this.add({
      key: `figure ${artwork.id} ${size} ${String(tint)}`,
      bounds: Rect.around(centre, size, size),
      spill: size / 20,
      draw: (painter) => painter.figure(artwork, centre, size, tint),
    });
  }

  write(lettering: Lettering, at: Point): void {
    const { text, width, font, colour, align } = lettering;
    const size = Painter.sizeOf(font);
    const left = at.x - width * { left: 0, center: 0.5, right: 1 }[align];
    this.add({
      key: `text ${font} ${colour} ${text}`,
      bounds: new Rect(left, Math.round(at.y + 0.35 * size) - size, width, 1.25 * size),
      spill: size / 8,
      draw: (painter) => painter.write(lettering, at),
    });
  }

  protected abstract add(shape: Shape): void;

  protected areaKey(area: Rect | undefined): string {
    return area ? `${area.left} ${area.top} ${area.width} ${area.height};` : ';';
  }

  private addOutline(
    kind: string,
    points: readonly Point[],
    spill: number,
    draw: Shape['draw'],
  ): void {
    if (points.length === 0) return;
    const bounds = Rect.enclosing(points);
    const corners = points.map(
      ({ x, y }) => `${(x - bounds.left).toFixed(1)},${(y - bounds.top).toFixed(1)}`,
    );
    this.add({ key: `${kind} ${corners.join(' ')}`, bounds, spill, draw });
  }

  private sizeKey({ width, height }: Rect): string {
    return `${Math.round(10 * width)} ${Math.round(10 * height)}`;
  }

  private inkKey({ fill = '', stroke = '', width = 1 }: Ink): string {
    return `${fill} ${stroke} ${width}`;
  }
}
