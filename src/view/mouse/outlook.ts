import type { Board } from '../../model/mouse/Board.ts';
import type { Cube } from '../../model/mouse/HexGrid.ts';
import { ICON } from '../icons.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR } from '../theme.ts';
import { CUBES } from './cubes.ts';
import type { HexLayout } from './HexLayout.ts';

/** What the rules say would follow a click: a small mouse on each cube it could step to, crossed where it would be caught. */
export function drawOutlook(
  painter: Painter,
  layout: HexLayout,
  board: Board,
  click: Cube | undefined,
): void {
  if (click === undefined || click === board.mouse || board.refusalOf(click)) return;
  const grown = board.withSnake(click);
  const safe = grown.safeSteps();
  for (const egg of grown.snakes.slice(board.snakes.length + 1))
    CUBES.snake.draw(painter, layout.centreOf(egg), layout.size * 0.55);
  for (const step of grown.mouseSteps()) {
    const centre = layout.centreOf(step);
    if (safe.includes(step)) CUBES.mouse.draw(painter, centre, layout.size * 0.5);
    else {
      painter.faded(0.5, () => CUBES.mouse.draw(painter, centre, layout.size * 0.5));
      ICON.cross.draw(painter, centre, layout.size * 0.45, COLOUR.text);
    }
  }
}
