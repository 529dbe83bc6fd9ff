import type { Point } from '../../../model/Point.ts';
import type { Painter } from '../../Painter.ts';
import type { Mood } from './Portrait.ts';
import { CROWN } from './portraits.ts';
import type { RivalLook } from './rivalLooks.ts';

/** With its crown, if it is a Master. */
export function drawRival(
  painter: Painter,
  look: RivalLook,
  centre: Point,
  size: number,
  mood?: Mood,
): void {
  look.portrait.in(mood).draw(painter, centre, size, look.colour);
  if (!look.isMaster) return;
  const [x, y] = look.portrait.features.crown;
  CROWN.draw(painter, centre.shifted((x / 100 - 0.5) * size, (y / 100 - 0.5) * size), size);
}
