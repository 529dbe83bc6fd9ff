import type { Point } from '../model/Point.ts';
import { Path2D } from './canvas.ts';
import { type Artwork, type Ink, Painter } from './Painter.ts';

/** SVG path data on a 100 x 100 square, and how to paint it. */
export type Stroke = readonly [path: string, ink: Ink];

/** A piece of vector artwork. */
export class Figure implements Artwork {
  static readonly TINT = Painter.TINT;
  private static made = 0;

  readonly id = Figure.made++;
  private ready: Artwork['paths'] | undefined;

  constructor(
    private readonly strokes: readonly Stroke[],
    readonly isMirrored = false,
  ) {}

  /** A one-colour line drawing. */
  static icon(lines: string, solid = ''): Figure {
    return new Figure([
      [lines, { stroke: Figure.TINT, width: 11 }],
      [solid, { fill: Figure.TINT, stroke: Figure.TINT, width: 6 }],
    ]);
  }

  /** The path data of a circle. */
  static circle(x: number, y: number, radius: number): string {
    return `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`;
  }

  /** The same, facing the other way. */
  mirrored(): Figure {
    return new Figure(this.strokes, !this.isMirrored);
  }

  /** Made when first needed, which keeps the start quick. */
  get paths(): Artwork['paths'] {
    return (this.ready ??= this.strokes
      .filter(([path]) => path)
      .map(([path, ink]) => [new Path2D(path), ink]));
  }

  draw(painter: Painter, centre: Point, size: number, tint?: string): void {
    painter.figure(this, centre, size, tint);
  }
}
