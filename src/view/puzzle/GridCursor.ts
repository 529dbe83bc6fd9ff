import type { Action } from '../../input/Input.ts';
import { clamp } from '../../model/numbers.ts';
import { Point } from '../../model/Point.ts';
import { ARROW_STEPS } from '../widgets/parts.ts';

/** A keyboard's place on a square board. It is not game state. Cells are numbered row by row. */
export class GridCursor {
  readonly place: Point;

  constructor(
    place: Point,
    private readonly size: number,
  ) {
    this.place = new Point(clamp(place.x, 0, size - 1), clamp(place.y, 0, size - 1));
  }

  static onCell(cell: number, size: number): GridCursor {
    return new GridCursor(new Point(cell % size, Math.floor(cell / size)), size);
  }

  get cell(): number {
    return this.place.y * this.size + this.place.x;
  }

  /** Undefined for an action that is no arrow. */
  after(action: Action): GridCursor | undefined {
    const step = ARROW_STEPS[action];
    return step && new GridCursor(this.place.plus(step), this.size);
  }
}
