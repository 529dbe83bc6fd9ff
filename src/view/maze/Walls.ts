import type { MazeMap } from '../../model/maze/MazeMap.ts';
import type { Point } from '../../model/Point.ts';
import { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import type { MazeLayout } from './MazeLayout.ts';
import type { Scenery } from './sceneries.ts';

/** Draws a map's walls as raised stone: one top across neighbouring cells, over a brick face. */
export class Walls {
  /** Cells smaller than this, as in a thumbnail, have room for only a face and a top. */
  private static readonly MIN_DETAILED_CELL = 24;

  private readonly cells: readonly Point[];

  constructor(
    map: MazeMap,
    private readonly layout: MazeLayout,
    private readonly stone: Scenery['wall'],
  ) {
    this.cells = layout.cells.filter((cell) => map.at(cell) === 'wall');
  }

  draw(painter: Painter): void {
    const { face, rim, top } = this.stone;
    const size = this.layout.cellSize;
    const [gap, bevel, height] = [size / 54, size / 27, Math.round(size / 3.2)];
    if (size < Walls.MIN_DETAILED_CELL) {
      this.drawPlain(painter, height);
      return;
    }
    this.drawLayer(painter, '#00000040', -2 * gap, -7 * gap);
    this.drawLayer(painter, face, gap, gap);
    this.drawBricks(painter, height);
    this.drawLayer(painter, rim, gap, height);
    this.drawLayer(painter, top, gap + bevel, height + bevel / 2);
    this.drawWear(painter);
  }

  /** The blocks overlap a little, so that no seam shows between them. */
  private drawPlain(painter: Painter, height: number): void {
    for (const cell of this.cells) {
      const block = this.layout.rectOf(cell).grown(0.5);
      painter.fill(block, this.stone.top);
      if (!this.isWall(cell.shifted(0, 1)))
        painter.fill(block.part(0, block.height - height, block.width, height), this.stone.face);
    }
  }

  /**
   * Fills the outline of all the walls, drawn in by `inset` at the top and sides and by `foot` at
   * the bottom. Each piece spans two or four cells, so that no seam shows between them.
   */
  private drawLayer(painter: Painter, fill: string, inset: number, foot: number): void {
    const radius = Math.max(0, this.layout.cellSize / 9 - inset);
    for (const cell of this.cells) {
      const [right, below] = [this.isWall(cell.shifted(1, 0)), this.isWall(cell.shifted(0, 1))];
      const isSquare = right && below && this.isWall(cell.shifted(1, 1));
      const ends = isSquare
        ? [cell.shifted(1, 1)]
        : [cell.shifted(right ? 1 : 0, 0), cell.shifted(0, below ? 1 : 0)];
      for (const end of ends) {
        const span = this.layout.rectOf(cell).joined(this.layout.rectOf(end));
        const piece = span.part(inset, inset, span.width - 2 * inset, span.height - inset - foot);
        painter.box(piece, { fill }, radius);
      }
    }
  }

  /** Two courses of bricks on each face that looks onto the floor. */
  private drawBricks(painter: Painter, height: number): void {
    const { mortar } = this.stone;
    for (const cell of this.cells) {
      if (this.isWall(cell.shifted(0, 1))) continue;
      const { left, bottom, width } = this.layout.rectOf(cell);
      const course = Math.floor(height / 2);
      const face = new Rect(left, bottom - height, width, height);
      painter.fill(face.part(0, course, width, 1), mortar);
      for (const sixth of [1, 2, 3, 4, 5, 6]) {
        const x = Math.round((sixth * width) / 6) - 1;
        painter.fill(face.part(x, sixth % 2 ? 0 : course, 1, course), mortar);
      }
    }
  }

  /** A few chips in the top of each block, so that a long wall is not one flat colour. */
  private drawWear(painter: Painter): void {
    for (const cell of this.cells) {
      const block = this.layout.rectOf(cell);
      const unit = block.width / 54;
      const shift = ((cell.x * 7 + cell.y * 3) % 5) * 3;
      painter.box(
        block.part((9 + shift) * unit, 10 * unit, 15 * unit, 6 * unit),
        { fill: '#ffffff1a' },
        3 * unit,
      );
      painter.box(
        block.part((30 - shift) * unit, 22 * unit, 13 * unit, 6 * unit),
        { fill: '#0000001f' },
        3 * unit,
      );
    }
  }

  private isWall(cell: Point): boolean {
    return this.cells.some((wall) => wall.equals(cell));
  }
}
