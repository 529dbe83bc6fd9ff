import { Point } from '../../model/Point.ts';
import { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR } from '../theme.ts';
import { MazeView } from './MazeView.ts';
import { PIECES } from './pieces.ts';

const SCENE: readonly (readonly (keyof typeof PIECES | undefined)[])[] = [
  ['apple', undefined, 'trap', undefined, 'exit'],
  [undefined, undefined, 'runner', 'gold', undefined],
  ['gold', undefined, undefined, 'trap', 'apple'],
  ['entrance', undefined, 'apple', undefined, 'gold'],
];
const TRAIL = [new Point(0, 3), new Point(1, 3), new Point(1, 2), new Point(1, 1), new Point(2, 1)];

/** A small picture of a run. */
export function drawMazePreview(painter: Painter, area: Rect): void {
  const size = Math.floor(Math.min((area.width - 16) / 5, (area.height - 16) / 4));
  const grid = Rect.around(area.centre, 5 * size, 4 * size);
  const rectOf = ({ x, y }: Point): Rect => grid.part(x * size, y * size, size, size);
  const cells = SCENE.flatMap((row, y) =>
    row.map((piece, x) => ({ piece, cell: new Point(x, y) })),
  );
  painter.box(area, { fill: COLOUR.well });
  MazeView.drawFloor(
    painter,
    cells.map(({ cell }) => cell),
    TRAIL,
    rectOf,
  );
  for (const { piece, cell } of cells)
    if (piece) PIECES[piece].draw(painter, rectOf(cell).centre, size * 0.92);
}
