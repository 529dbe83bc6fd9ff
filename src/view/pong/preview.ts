import { range } from '../../model/numbers.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, FONT } from '../theme.ts';
import { CourtView } from './CourtView.ts';

/** A small picture of a rally. */
export function drawPongPreview(painter: Painter, area: Rect): void {
  const { width, height } = area;
  const { left, right } = CourtView.SIDE_COLOUR;
  const ball = area.at(width * 0.72, height * 0.56);
  const bounce = area.at(width * 0.45, height - 6);
  painter.box(area, { fill: COLOUR.well });
  for (const dash of range(10))
    painter.fill(area.part(width / 2 - 1, 7 + dash * 20.4, 2, 10), COLOUR.line);
  ['7', '5'].forEach((score, index) =>
    painter.text(score, area.at(width / 2 + (index ? 34 : -34), 36), {
      font: FONT.figure,
      colour: COLOUR.muted,
      align: 'center',
    }),
  );
  painter.box(area.part(16, height * 0.36, 9, 56), { fill: left }, 4);
  painter.box(area.part(width - 25, height * 0.16, 9, 56), { fill: right }, 4);
  painter.polygon([bounce, ball.shifted(-5, -5), ball.shifted(5, 5)], { fill: `${left}59` });
  painter.disc(ball, 7, { fill: COLOUR.text });
}
