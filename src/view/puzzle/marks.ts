import type { Point } from '../../model/Point.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR } from '../theme.ts';
import type { MarkKind } from './PuzzleView.ts';

export const MARK_COLOUR: Record<MarkKind, string> = {
  best: '#7fe3ff',
  played: COLOUR.text,
  mistake: COLOUR.bad,
};

/** A tick for the best move, a cross for a mistake, and a dot for any other move that was played. */
export function drawMarkBadge(
  painter: Painter,
  kind: MarkKind,
  centre: Point,
  radius: number,
): void {
  painter.disc(centre, radius, { fill: MARK_COLOUR[kind], stroke: COLOUR.ink, width: 2 });
  if (kind === 'played') painter.disc(centre, radius * 0.35, { fill: COLOUR.ink });
  else ICON[kind === 'best' ? 'tick' : 'cross'].draw(painter, centre, radius * 1.6, COLOUR.ink);
}
