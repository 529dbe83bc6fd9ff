import type { Cube } from '../../../model/mouse/HexGrid.ts';
import { Figure, type Stroke } from '../../Figure.ts';
import type { Painter } from '../../Painter.ts';
import type { HexLayout } from '../HexLayout.ts';
import { SHELL } from '../pieces.ts';
import { body, type Gate, head, type Hour, neck, skin } from './anatomy.ts';
import type { Segment } from './Lineage.ts';

/** Draws snakes a cube at a time, so that a new one repaints little. Every head looks at the mouse. */
export class SnakeView {
  /** A neck grows in this many lengths, so that each is drawn only once. */
  private static readonly LENGTHS = 4;
  /** Each shape is made when it is first needed. */
  private static readonly figures = new Map<string, Figure>();

  /** The editor's board may have no mouse, and its `mouse` is then -1. */
  constructor(
    private readonly layout: HexLayout,
    private readonly mouse: Cube,
  ) {}

  /** `grown` runs from 0 to 1 as a head crawls onto its cube, or swells out of its egg. */
  draw(painter: Painter, { cube, parent, children, isHatched }: Segment, grown = 1): void {
    const centre = this.layout.centreOf(cube);
    const origin = isHatched ? 'hole' : undefined;
    const from = parent === undefined ? origin : this.gate(cube, parent);
    const length = Math.max(1, Math.ceil(grown * SnakeView.LENGTHS)) / SnakeView.LENGTHS;
    const size = this.layout.size * (typeof from === 'number' ? 1 : length);
    const shell = isHatched ? SHELL.bottom : undefined;
    if (children.length > 0) {
      const exits = children.map((child) => this.gate(cube, child));
      SnakeView.figure(`body ${from} ${exits.join()}`, () => skin(body(from, exits))).draw(
        painter,
        centre,
        size,
      );
      shell?.draw(painter, centre, this.layout.size);
    } else {
      const gaze = this.mouse < 0 ? 1 : this.hour(cube, this.mouse);
      const spine = neck(from, gaze).upTo(length);
      const diamonds = from === undefined ? 7 : Math.ceil(3 * length);
      SnakeView.figure(`neck ${from} ${gaze} ${length}`, () => skin([spine], diamonds)).draw(
        painter,
        centre,
        size,
      );
      shell?.draw(painter, centre, this.layout.size);
      const at = centre.plus(
        spine
          .at(1)
          .shifted(-50, -50)
          .times(size / 100),
      );
      SnakeView.figure(`head ${gaze}`, () => head(gaze)).draw(painter, at, size);
    }
  }

  private gate(cube: Cube, other: Cube): Gate {
    return this.layout.touch(cube, other) ? this.hour(cube, other) : 'hole';
  }

  private hour(cube: Cube, other: Cube): Hour {
    const { x, y } = this.layout.centreOf(other).minus(this.layout.centreOf(cube));
    return (Math.round((6 * Math.atan2(y, x)) / Math.PI) + 12) % 12;
  }

  private static figure(key: string, strokes: () => Stroke[]): Figure {
    const figure = SnakeView.figures.get(key) ?? new Figure(strokes());
    SnakeView.figures.set(key, figure);
    return figure;
  }
}
