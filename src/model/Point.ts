/** An immutable position or offset: pixels on a court, or column and row on a board. */
export class Point {
  constructor(
    readonly x: number,
    readonly y: number,
  ) {}

  plus(other: Point): Point {
    return new Point(this.x + other.x, this.y + other.y);
  }

  minus(other: Point): Point {
    return new Point(this.x - other.x, this.y - other.y);
  }

  times(factor: number): Point {
    return new Point(this.x * factor, this.y * factor);
  }

  shifted(x: number, y: number): Point {
    return new Point(this.x + x, this.y + y);
  }

  /** The point that lies `fraction` of the way to `other`. */
  toward(other: Point, fraction: number): Point {
    return this.shifted((other.x - this.x) * fraction, (other.y - this.y) * fraction);
  }

  /** Uses `sqrt`, which unlike `hypot` gives the same bits on every engine. */
  distanceTo(other: Point): number {
    const { x, y } = other.minus(this);
    return Math.sqrt(x * x + y * y);
  }

  equals(other: Point): boolean {
    return this.x === other.x && this.y === other.y;
  }
}
