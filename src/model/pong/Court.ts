import { Rect } from '../Rect.ts';

export const SIDES = ['left', 'right'] as const;
export type Side = (typeof SIDES)[number];

const AREA = new Rect(0, 0, 1024, 640);
const FACE_INSET = 48;

/** The fixed geometry of Pong, in pixels. */
export const Court = {
  AREA,
  CENTRE: AREA.centre,

  opposite(side: Side): Side {
    return side === 'left' ? 'right' : 'left';
  },

  /** The sign of x that leads toward a side. */
  toward(side: Side): number {
    return side === 'left' ? -1 : 1;
  },

  /** The x of the front of a side's paddle. */
  face(side: Side): number {
    return side === 'left' ? FACE_INSET : AREA.width - FACE_INSET;
  },
} as const;
