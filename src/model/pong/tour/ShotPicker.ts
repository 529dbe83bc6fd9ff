import { Point } from '../../Point.ts';
import { Ball } from '../Ball.ts';
import { Court, type Side } from '../Court.ts';
import type { Sight } from '../Match.ts';
import { blocksIn } from '../obstacles/Obstacles.ts';
import { pickupsIn } from '../powerups/PowerUps.ts';

export type Shot = 'level' | 'sharp' | 'pickup' | 'bank' | 'away';

/** Works out the slope of a return from where the ball will be met. */
export class ShotPicker {
  /** Any steeper needs the very end of the paddle. */
  private static readonly STEEPEST = 0.92;
  /** Any flatter meets the front of a block, and comes straight back. */
  private static readonly FLATTEST_BANK = 0.25;
  private static readonly CORNER_MARGIN = 50;

  private readonly from: Point;

  constructor(
    private readonly match: Sight,
    private readonly side: Side,
    y: number,
  ) {
    this.from = new Point(Court.face(side) - Court.toward(side) * Ball.RADIUS, y);
  }

  /** Undefined when the shot is not on. */
  slopeFor(shot: Shot): number | undefined {
    switch (shot) {
      case 'level':
        return 0;
      case 'sharp':
        return this.from.y < Court.CENTRE.y ? ShotPicker.STEEPEST : -ShotPicker.STEEPEST;
      case 'pickup':
        return this.nearestOf(pickupsIn(this.match).map(({ position }) => position));
      case 'bank':
        return this.nearestOf(this.blockEnds);
      case 'away':
        return this.slopeTo(this.emptyCorner);
    }
  }

  /** The ends of the blocks that face the ball, where it glances off and flies on. */
  private get blockEnds(): Point[] {
    return blocksIn(this.match).flatMap((block) => {
      const { centre, top, bottom } = block.grown(Ball.RADIUS);
      const end = new Point(centre.x, this.from.y < centre.y ? top : bottom);
      const isFacing = this.from.y < top || this.from.y > bottom;
      return isFacing && Math.abs(this.slopeTo(end)) > ShotPicker.FLATTEST_BANK ? end : [];
    });
  }

  private get emptyCorner(): Point {
    const { CORNER_MARGIN } = ShotPicker;
    const { paddle, side } = this.match.players[Court.opposite(this.side)];
    const isLow = paddle.y > Court.CENTRE.y;
    return new Point(Court.face(side), isLow ? CORNER_MARGIN : Court.AREA.height - CORNER_MARGIN);
  }

  private nearestOf(targets: readonly Point[]): number | undefined {
    return targets
      .toSorted((a, b) => a.distanceTo(this.from) - b.distanceTo(this.from))
      .map((target) => this.slopeTo(target))
      .find((slope) => Math.abs(slope) <= ShotPicker.STEEPEST);
  }

  private slopeTo({ x, y }: Point): number {
    return (y - this.from.y) / Math.abs(x - this.from.x);
  }
}
