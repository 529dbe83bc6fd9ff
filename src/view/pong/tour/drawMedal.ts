import type { Point } from '../../../model/Point.ts';
import { ICON } from '../../icons.ts';
import type { Painter } from '../../Painter.ts';
import { ACCENT, COLOUR } from '../../theme.ts';

/** For each of `MEDALS`. */
const ICONS = [ICON.tick, ICON.endless, ICON.star];

export function drawMedal(painter: Painter, centre: Point, medal: number, isWon: boolean): void {
  painter.disc(centre, 13, isWon ? { fill: ACCENT.gold } : { stroke: COLOUR.outline, width: 2 });
  ICONS[medal]?.draw(painter, centre, 17, isWon ? COLOUR.ink : COLOUR.outline);
}
