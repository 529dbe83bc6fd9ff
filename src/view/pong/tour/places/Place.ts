import type { Rect } from '../../../../model/Rect.ts';
import { Figure, type Stroke } from '../../../Figure.ts';
import type { Painter } from '../../../Painter.ts';

/** The colour behind everything, and a soft light on it. */
interface Sky {
  readonly colour: string;
  readonly light: readonly [x: number, y: number, radius: number, colour: string];
}

/**
 * The scenery of a rival's court, on a sheet 100 wide and 62.5 high. It is painted in full colour and then
 * veiled, so nothing in it can be bright enough to compete with the ball.
 */
export class Place {
  private static readonly VEIL = '#05070fc9';

  private readonly figure: Figure;

  constructor(
    readonly name: string,
    private readonly sky: Sky,
    strokes: readonly Stroke[],
  ) {
    this.figure = new Figure(strokes);
  }

  draw(painter: Painter, court: Rect): void {
    const unit = court.width / 100;
    const [x, y, radius, light] = this.sky.light;
    painter.clipped(court, undefined, () => {
      painter.fill(court, this.sky.colour);
      painter.glow(court.at(x * unit, y * unit), radius * unit, `${light}ff`);
      this.figure.draw(painter, court.at(50 * unit, 50 * unit), court.width);
      painter.fill(court, Place.VEIL);
    });
  }
}
