import { Figure, type Stroke } from '../../Figure.ts';

/** The ground of a place. */
interface Island {
  /** Where its coast starts, and then the coast as relative path data. */
  readonly coast: readonly [x: number, y: number, path: string];
  readonly top: string;
  readonly side: string;
}

export const solid = (fill: string, ...paths: string[]): Stroke => [paths.join(''), { fill }];
export const lines = (stroke: string, width: number, path: string): Stroke => [
  path,
  { stroke, width },
];

/** The path data of a rectangle. */
export const block = (x: number, y: number, width: number, height: number): string =>
  `M${x} ${y}h${width}v${height}h${-width}z`;

/** The path data of an ellipse. */
export const oval = (x: number, y: number, across: number, down: number): string =>
  `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0z`;

/** The path data of circles of one size, from each centre's x and y in turn. */
export const spots = (radius: number, ...centres: number[]): string =>
  centres
    .map((x, at) => (at % 2 ? '' : Figure.circle(x, centres[at + 1] as number, radius)))
    .join('');

/** A chapter or a world as the map shows it: an island and what stands on it, between y = 16 and y = 80. */
export class Landmark {
  private static readonly MIST = [0x1c, 0x2c, 0x46];

  readonly figure: Figure;
  private readonly strokes: readonly Stroke[];
  #inMist: Figure | undefined;

  /** All colours are #rrggbb. */
  constructor({ coast: [x, y, path], top, side }: Island, scenery: readonly Stroke[]) {
    const sunk = (depth: number): string => `M${x} ${y + depth}${path}z`;
    this.strokes = [
      lines('#16304d', 5, sunk(6)),
      ...[6, 4, 2].map((depth) => solid(side, sunk(depth))),
      solid(top, sunk(0)),
      ...scenery,
    ];
    this.figure = new Figure(this.strokes);
  }

  /** How it looks while it is locked. Fading it would show each shape through the others. */
  get inMist(): Figure {
    return (this.#inMist ??= new Figure(
      this.strokes.map(([path, { fill, stroke, ...ink }]) => [
        path,
        { ...ink, fill: fill && Landmark.misted(fill), stroke: stroke && Landmark.misted(stroke) },
      ]),
    ));
  }

  private static misted(colour: string): string {
    const channels = Landmark.MIST.map((mist, at) =>
      Math.round(0.62 * mist + 0.38 * parseInt(colour.slice(1 + 2 * at, 3 + 2 * at), 16)),
    );
    return `rgb(${channels.join()})`;
  }
}
