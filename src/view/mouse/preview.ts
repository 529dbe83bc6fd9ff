import { Board } from '../../model/mouse/Board.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR } from '../theme.ts';
import { CUBES } from './cubes.ts';
import { HexLayout } from './HexLayout.ts';
import { MouseView } from './MouseView.ts';

/** A small picture of a chase. */
export function drawMousePreview(painter: Painter, area: Rect): void {
  const board = Board.parse('.....\nSS...\n...M.\n.....\n..SS.');
  const layout = new HexLayout(board.grid, area.grown(-10));
  painter.box(area, { fill: COLOUR.well });
  for (const cube of board.grid.cubes)
    CUBES[MouseView.kindOf(board, cube)].draw(painter, layout.centreOf(cube), layout.size);
}
