import type { Cube } from '../../model/mouse/HexGrid.ts';
import { range } from '../../model/numbers.ts';
import type { Point } from '../../model/Point.ts';
import { Figure } from '../Figure.ts';
import type { Painter } from '../Painter.ts';
import type { HexLayout } from './HexLayout.ts';
import { EARTH } from './pieces.ts';

/** The way from one burrow to the other. It lies under cubes that can be played, so it shows only while it matters. */
export class Tunnel {
  static readonly SECONDS = 0.6;
  /** The progress of a journey at which the traveller starts to come up. */
  static readonly ARRIVAL = 0.88;
  private static readonly MOLEHILL = new Figure([
    [
      'M14 70Q24 44 38 42 48 26 62 40 78 44 86 70 50 82 14 70z',
      { fill: EARTH, stroke: '#3a2210', width: 4 },
    ],
    [
      Figure.circle(40, 58, 4) + Figure.circle(56, 50, 3) + Figure.circle(66, 64, 4),
      { fill: '#6b4320' },
    ],
  ]);

  private readonly start: Point;
  private readonly end: Point;
  private readonly size: number;

  constructor(layout: HexLayout, from: Cube, to: Cube) {
    this.start = layout.centreOf(from);
    this.end = layout.centreOf(to);
    this.size = layout.size;
  }

  /** How far the traveller has come up, from 0 to 1. */
  static risen(progress: number): number {
    return (progress - Tunnel.ARRIVAL) / (1 - Tunnel.ARRIVAL);
  }

  /** A dotted line, as far as `reach`. */
  draw(painter: Painter, reach = 1): void {
    const dots = Math.round((6 * this.start.distanceTo(this.end)) / this.size);
    for (const dot of range(dots - 2, 3).filter((dot) => dot <= reach * dots))
      painter.disc(this.start.toward(this.end, dot / dots), this.size / 24, { fill: EARTH });
  }

  /** A molehill runs along it. */
  drawDigging(painter: Painter, progress: number): void {
    const reach = progress / Tunnel.ARRIVAL;
    const bump = (this.size / 24) * Math.sin(40 * reach);
    this.draw(painter, reach);
    Tunnel.MOLEHILL.draw(
      painter,
      this.start.toward(this.end, reach).shifted(0, bump),
      this.size * 0.65,
    );
  }
}
