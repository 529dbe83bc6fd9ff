import { MazeMap } from '../../model/maze/MazeMap.ts';
import type { Point } from '../../model/Point.ts';
import { Rect } from '../../model/Rect.ts';

/** Where each cell of the map is on the screen. Drawing and hit-testing share it. */
export class MazeLayout {
  readonly cellSize: number;
  readonly area: Rect;

  constructor(space: Rect) {
    this.cellSize = Math.floor(Math.min(space.width, space.height) / MazeMap.SIZE);
    this.area = Rect.around(
      space.centre,
      this.cellSize * MazeMap.SIZE,
      this.cellSize * MazeMap.SIZE,
    );
  }

  rectOf({ x, y }: Point): Rect {
    return this.area.part(x * this.cellSize, y * this.cellSize, this.cellSize, this.cellSize);
  }

  cellAt(point: Point): Point | undefined {
    return MazeMap.CELLS.find((cell) => this.rectOf(cell).contains(point));
  }
}
