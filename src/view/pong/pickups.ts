import type { Point } from '../../model/Point.ts';
import type { PickupKind } from '../../model/pong/powerups/Pickups.ts';
import { Figure } from '../Figure.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR } from '../theme.ts';

const { TINT, circle } = Figure;

function badge(outline: string, lines: string, solid = ''): Figure {
  return new Figure([
    [outline, { fill: COLOUR.panel, stroke: TINT, width: 5 }],
    [lines, { stroke: TINT, width: 7 }],
    [solid, { fill: TINT }],
  ]);
}

/** Each power-up has an outline and a symbol of its own, so colour is never needed. */
export const PICKUPS: Record<PickupKind, { name: string; colour: string; figure: Figure }> = {
  hold: {
    name: 'Hold',
    colour: '#ff9ad5',
    figure: badge(
      'M22 10h56q12 0 12 12v56q0 12-12 12h-56q-12 0-12-12v-56q0-12 12-12z',
      'M31 30v20a19 19 0 0 0 38 0v-20',
      circle(50, 46, 9),
    ),
  },
  net: {
    name: 'Net',
    colour: '#7ee8a5',
    figure: badge(
      'M50 5L90 17V48Q90 80 50 96Q10 80 10 48V17z',
      'M41 29V69M59 29V69M30 40H70M30 58H70',
    ),
  },
  big: {
    name: 'Big',
    colour: '#ffd166',
    figure: badge('M50 3L97 50 50 97 3 50z', 'M50 27V73M38 38L50 26 62 38M38 62L50 74 62 62'),
  },
  multi: {
    name: 'Multi-ball',
    colour: '#c3adff',
    figure: badge(
      circle(50, 50, 45),
      '',
      circle(50, 33, 10) + circle(34, 60, 10) + circle(66, 60, 10),
    ),
  },
};

export function drawPickup(painter: Painter, kind: PickupKind, centre: Point, size: number): void {
  PICKUPS[kind].figure.draw(painter, centre, size, PICKUPS[kind].colour);
}
