import { clamp } from './numbers.ts';
import { Point } from './Point.ts';

/** An immutable upright rectangle. */
export class Rect {
  constructor(
    readonly left: number,
    readonly top: number,
    readonly width: number,
    readonly height: number,
  ) {}

  static around(centre: Point, width: number, height: number): Rect {
    return new Rect(centre.x - width / 2, centre.y - height / 2, width, height);
  }

  /** The smallest rectangle that reaches all of these points. */
  static enclosing(points: readonly Point[]): Rect {
    return points.map(({ x, y }) => new Rect(x, y, 0, 0)).reduce((all, one) => all.joined(one));
  }

  get right(): number {
    return this.left + this.width;
  }

  get bottom(): number {
    return this.top + this.height;
  }

  get centre(): Point {
    return new Point(this.left + this.width / 2, this.top + this.height / 2);
  }

  /** The point at this offset from the top left corner. */
  at(x: number, y: number): Point {
    return new Point(this.left + x, this.top + y);
  }

  /** The rectangle at this offset from the top left corner. */
  part(x: number, y: number, width: number, height: number): Rect {
    return new Rect(this.left + x, this.top + y, width, height);
  }

  /** One of `count` equal columns with `gap` between them. */
  column(index: number, count: number, gap = 0): Rect {
    const width = (this.width - gap * (count - 1)) / count;
    return this.part(index * (width + gap), 0, width, this.height);
  }

  grown(margin: number): Rect {
    return this.part(-margin, -margin, this.width + 2 * margin, this.height + 2 * margin);
  }

  /** The smallest rectangle that covers both. */
  joined(other: Rect): Rect {
    const left = Math.min(this.left, other.left);
    const top = Math.min(this.top, other.top);
    return new Rect(
      left,
      top,
      Math.max(this.right, other.right) - left,
      Math.max(this.bottom, other.bottom) - top,
    );
  }

  /** The part of it that lies in the other. It has no size if they do not meet. */
  within(other: Rect): Rect {
    const left = Math.max(this.left, other.left);
    const top = Math.max(this.top, other.top);
    const width = Math.max(0, Math.min(this.right, other.right) - left);
    return new Rect(left, top, width, Math.max(0, Math.min(this.bottom, other.bottom) - top));
  }

  overlaps(other: Rect): boolean {
    return (
      this.left < other.right &&
      other.left < this.right &&
      this.top < other.bottom &&
      other.top < this.bottom
    );
  }

  encloses({ left, top, right, bottom }: Rect): boolean {
    return left >= this.left && top >= this.top && right <= this.right && bottom <= this.bottom;
  }

  /** Its place and its size, both multiplied. */
  times(factor: number): Rect {
    return new Rect(
      this.left * factor,
      this.top * factor,
      this.width * factor,
      this.height * factor,
    );
  }

  /** Its point that is nearest to this one. The right and bottom edges are not part of it. */
  nearestTo({ x, y }: Point): Point {
    return new Point(clamp(x, this.left, this.right - 1), clamp(y, this.top, this.bottom - 1));
  }

  contains({ x, y }: Pick<Point, 'x' | 'y'>): boolean {
    return x >= this.left && x < this.right && y >= this.top && y < this.bottom;
  }
}
