import type { Action } from '../../input/Input.ts';
import { Point } from '../../model/Point.ts';
import type { Rect } from '../../model/Rect.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { ACCENT, COLOUR, RADIUS } from '../theme.ts';

export const ARROW_STEPS: Readonly<Partial<Record<Action, Point>>> = {
  up: new Point(0, -1),
  down: new Point(0, 1),
  left: new Point(-1, 0),
  right: new Point(1, 0),
};

/** The width of the caption beside a choice, a stepper or a slider. */
const CAPTION_WIDTH = 124;

export function drawFocusRing(painter: Painter, bounds: Rect): void {
  painter.box(bounds.grown(4), { stroke: COLOUR.text, width: 2 }, RADIUS.control + 3);
}

/** The part of a captioned row that its control takes. */
export function afterCaption(row: Rect, caption: string): Rect {
  return caption ? row.part(CAPTION_WIDTH, 0, row.width - CAPTION_WIDTH, row.height) : row;
}

export function drawCaption(painter: Painter, row: Rect, caption: string): void {
  painter.text(caption, row.at(0, row.height / 2), { colour: COLOUR.muted });
}

/** Three stars that end at `right`. A small bulb on the last tells of a hint. */
export function drawStars(
  painter: Painter,
  right: Point,
  { stars, isHelped }: { stars: number; isHelped?: boolean | undefined },
  size: number,
): void {
  for (const star of [0, 1, 2]) {
    const icon = star < stars ? ICON.star : ICON.emptyStar;
    icon.draw(painter, right.shifted((star - 2.5) * size * 1.07, 0), size, ACCENT.gold);
  }
  if (!isHelped || stars === 0) return;
  const radius = Math.max(6, size / 4);
  const corner = right.shifted(-0.18 * size, -0.34 * size);
  painter.disc(corner, radius, { fill: ACCENT.cyan, stroke: COLOUR.ink, width: 1.5 });
  ICON.bulb.draw(painter, corner, 1.5 * radius, COLOUR.ink);
}
