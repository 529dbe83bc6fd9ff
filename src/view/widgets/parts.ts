import type { Action } from '../../input/Input.ts';
import { Point } from '../../model/Point.ts';
import { Rect } from '../../model/Rect.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, FONT, RADIUS, SPACE } from '../theme.ts';

/** Keys, separated by spaces, and what they do. "up", "down", "left" and "right" are drawn as arrows. */
export type KeyHint = readonly [keys: string, action: string];

export const ARROW_STEPS: Readonly<Partial<Record<Action, Point>>> = {
  up: new Point(0, -1),
  down: new Point(0, 1),
  left: new Point(-1, 0),
  right: new Point(1, 0),
};

const ARROWS = ['up', 'down', 'left', 'right'] as const;
const KEY_HEIGHT = 20;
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

/** A small heading in capitals. */
export function drawLabel(
  painter: Painter,
  text: string,
  at: Point,
  align: 'left' | 'center' | 'right' = 'left',
): void {
  painter.text(text.toUpperCase(), at, { font: FONT.label, colour: COLOUR.muted, align });
}

export function keyWidth(painter: Painter, key: string): number {
  const isArrow = ARROWS.some((name) => name === key);
  return isArrow
    ? KEY_HEIGHT
    : Math.max(KEY_HEIGHT, Math.ceil(painter.measure(key, FONT.key)) + 10);
}

/** Draws key caps rightward from `at`, and gives their width. */
export function drawKeys(
  painter: Painter,
  keys: string,
  at: Point,
  colour: string = COLOUR.muted,
): number {
  let x = 0;
  for (const key of keys.split(' ')) {
    const cap = new Rect(
      Math.round(at.x + x),
      Math.round(at.y - KEY_HEIGHT / 2),
      keyWidth(painter, key),
      KEY_HEIGHT,
    );
    const arrow = ARROWS.find((name) => name === key);
    painter.faded(0.5, () => painter.box(cap, { stroke: colour }, RADIUS.key));
    if (arrow) ICON[arrow].draw(painter, cap.centre, 13, colour);
    else painter.text(key, cap.centre, { font: FONT.key, colour, align: 'center' });
    x += cap.width + 3;
  }
  return x - 3;
}

/** Draws a row of key hints, centred on `centre`. */
export function drawKeyHints(painter: Painter, hints: readonly KeyHint[], centre: Point): void {
  const widthOf = ([keys, action]: KeyHint): number =>
    keys.split(' ').reduce((sum, key) => sum + keyWidth(painter, key) + 3, 0) +
    painter.measure(action, FONT.small) +
    5 +
    SPACE.l;
  let at = centre.shifted(-(hints.reduce((sum, hint) => sum + widthOf(hint), 0) - SPACE.l) / 2, 0);
  for (const hint of hints) {
    const width = drawKeys(painter, hint[0], at);
    painter.text(hint[1], at.shifted(width + SPACE.s, 0), {
      font: FONT.small,
      colour: COLOUR.muted,
    });
    at = at.shifted(widthOf(hint), 0);
  }
}

/** A card that says why there is nothing on it. */
export function drawEmptyCard(painter: Painter, card: Rect, title: string, detail: string): void {
  painter.card(card);
  painter.text(title, card.centre.shifted(0, -20), { font: FONT.heading, align: 'center' });
  painter.text(detail, card.centre.shifted(0, 20), { colour: COLOUR.muted, align: 'center' });
}
