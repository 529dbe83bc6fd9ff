import { Path2D } from '@napi-rs/canvas';
import type { Point } from '../model/Point.ts';
import type { Ink, Painter } from './Painter.ts';

/** SVG path data on a 100 x 100 square, and how to paint it. */
export type Stroke = readonly [path: string, ink: Ink];

/** A piece of vector artwork. */
export class Figure {
  /** Stands for whatever colour the figure is drawn in. */
  static readonly TINT = 'tint';

  private paths: Path2D[] | undefined;

  constructor(private readonly strokes: readonly Stroke[]) {}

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

  draw(painter: Painter, centre: Point, size: number, tint?: string): void {
    const paths = (this.paths ??= this.strokes.map(([path]) => new Path2D(path)));
    const colour = (name?: string): string | undefined => (name === Figure.TINT ? tint : name);
    const strokes = this.strokes.map(([, ink], index) => ({
      ...ink,
      path: paths[index] as Path2D,
      fill: colour(ink.fill),
      stroke: colour(ink.stroke),
    }));
    painter.figure(strokes, centre, size);
  }
}
