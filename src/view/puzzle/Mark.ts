import type { Point } from '../../model/Point.ts';
import type { Figure } from '../Figure.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR } from '../theme.ts';

/** A badge on a move: a tick for the best, a cross for a mistake, a dot for any other that was played. */
export class Mark {
  static readonly BEST = new Mark('tick', '#7fe3ff', ICON.tick);
  static readonly MISTAKE = new Mark('cross', COLOUR.bad, ICON.cross);
  static readonly PLAYED = new Mark('dot', COLOUR.text);

  private constructor(
    readonly name: string,
    readonly colour: string,
    private readonly icon?: Figure,
  ) {}

  draw(painter: Painter, centre: Point, radius: number): void {
    painter.disc(centre, radius, { fill: this.colour, stroke: COLOUR.ink, width: 2 });
    if (this.icon) this.icon.draw(painter, centre, radius * 1.6, COLOUR.ink);
    else painter.disc(centre, radius * 0.35, { fill: COLOUR.ink });
  }
}
