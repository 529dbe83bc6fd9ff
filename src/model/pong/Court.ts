import { Point } from '../Point.ts';
import { Rect } from '../Rect.ts';

export const SIDES = ['left', 'right'] as const;
export type Side = (typeof SIDES)[number];

/** The fixed measures of Pong: distances in pixels, speeds in pixels a second, times in ticks. */
export class Court {
  static readonly AREA = new Rect(0, 0, 1024, 640);
  static readonly CENTRE: Point = new Point(Court.AREA.width / 2, Court.AREA.height / 2);
  private static readonly FACE_INSET = 48;

  static opposite(side: Side): Side {
    return side === 'left' ? 'right' : 'left';
  }

  /** The sign of x that leads toward a side. */
  static toward(side: Side): number {
    return side === 'left' ? -1 : 1;
  }

  /** The x of the front of a side's paddle. */
  static face(side: Side): number {
    return side === 'left' ? Court.FACE_INSET : Court.AREA.width - Court.FACE_INSET;
  }
}
