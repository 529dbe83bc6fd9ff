import { range } from '../../../model/numbers.ts';
import { Point } from '../../../model/Point.ts';

/** The line down the middle of a piece of snake, on the 100 x 100 square, and how thick the snake is along it. */
export class Spine {
  private static readonly STEPS = 14;

  /** Both take a fraction of the way from its start to its end. */
  constructor(
    readonly at: (along: number) => Point,
    private readonly radiusAt: (along: number) => number,
  ) {}

  /** A Bezier curve. */
  static curve(
    points: readonly [Point, Point, Point, Point],
    radiusAt: (along: number) => number,
  ): Spine {
    const [a, b, c, d] = points;
    return new Spine((along) => {
      const middle = b.toward(c, along);
      return a
        .toward(b, along)
        .toward(middle, along)
        .toward(middle.toward(c.toward(d, along), along), along);
    }, radiusAt);
  }

  /** Only its first part. */
  upTo(end: number): Spine {
    return new Spine(
      (along) => this.at(along * end),
      (along) => this.radiusAt(along * end),
    );
  }

  /** The path data of its skin, `extra` thicker, and `overlap` longer at each end so that no seam shows. */
  outline(extra: number, overlap: number): string {
    const side = (sign: number): Point[] =>
      range(Spine.STEPS + 1).map((step) => {
        const along = step / Spine.STEPS;
        const beyond = step === 0 ? -overlap : step === Spine.STEPS ? overlap : 0;
        return this.beside(along, beyond, sign * (this.radiusAt(along) + extra));
      });
    return Spine.pathOf([...side(1), ...side(-1).reverse()]);
  }

  /** The path data of the diamonds on its back. */
  diamonds(count: number): string {
    return range(count)
      .map((index) => {
        const along = (index + 0.5) / count;
        const half = 0.55 * this.radiusAt(along);
        return Spine.pathOf([
          this.beside(along, 1.3 * half, 0),
          this.beside(along, 0, half),
          this.beside(along, -1.3 * half, 0),
          this.beside(along, 0, -half),
        ]);
      })
      .join('');
  }

  private beside(along: number, ahead: number, aside: number): Point {
    const [from, to] = [this.at(along - 0.01), this.at(along + 0.01)];
    const { x, y } = to.minus(from).times(1 / from.distanceTo(to));
    return this.at(along).plus(new Point(x * ahead - y * aside, y * ahead + x * aside));
  }

  private static pathOf(corners: readonly Point[]): string {
    return `M${corners.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}z`;
  }
}
