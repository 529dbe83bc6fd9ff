import type { Cell } from '../../model/maze/cells.ts';
import { MazeMap } from '../../model/maze/MazeMap.ts';
import type { Point } from '../../model/Point.ts';
import { Rect } from '../../model/Rect.ts';
import { CLASSIC } from '../../model/maze/classic.ts';

/** Where each cell of the map is on the screen. Drawing and hit-testing share it. */
export class MazeLayout {
  /** A room counts as at least this large, or its cells would be huge. */
  private static readonly LEAST_SIDE = 4.5;

  readonly cellSize: number;
  readonly area: Rect;
  /** Those that are shown. */
  readonly cells: readonly Point[];
  private readonly top: number;

  /** With a `board`, its rows and columns of nothing but wall are left out, so that a small room fills the space. */
  constructor(space: Rect, board?: readonly string[]) {
    const letters = board?.join('');
    const used = MazeMap.CELLS.filter((_, cell) => letters?.[cell] !== CLASSIC.wall.letter);
    const columns = Math.max(...used.map(({ x }) => x)) + 1;
    this.top = Math.min(...used.map(({ y }) => y));
    const rows = MazeMap.SIZE - this.top;
    const fit = (length: number, cells: number): number =>
      length / Math.max(cells, MazeLayout.LEAST_SIDE);
    this.cells = MazeMap.CELLS.filter(({ x, y }) => x < columns && y >= this.top);
    this.cellSize = Math.floor(Math.min(fit(space.width, columns), fit(space.height, rows)));
    this.area = Rect.around(space.centre, this.cellSize * columns, this.cellSize * rows);
  }

  rectOf({ x, y }: Point): Rect {
    const { cellSize } = this;
    return this.area.part(x * cellSize, (y - this.top) * cellSize, cellSize, cellSize);
  }

  rectAt(cell: Cell): Rect {
    return this.rectOf(MazeMap.CELLS[cell] as Point);
  }

  cellAt(point: Point): Point | undefined {
    return this.cells.find((cell) => this.rectOf(cell).contains(point));
  }
}
