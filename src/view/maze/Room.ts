import type { MazeMap } from '../../model/maze/MazeMap.ts';
import { range } from '../../model/numbers.ts';
import type { Point } from '../../model/Point.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import type { MazeLayout } from './MazeLayout.ts';
import { ART } from './pieces/classic.ts';
import type { Scenery } from './sceneries.ts';
import { Walls } from './Walls.ts';

/** Draws all of a maze that never changes in play: its floor, its walls, and the torches that light it. */
export class Room {
  /** Cells smaller than this, as in a thumbnail, have no room for detail. */
  private static readonly MIN_DETAILED_CELL = 20;

  constructor(
    private readonly layout: MazeLayout,
    private readonly scenery: Scenery,
  ) {}

  /** Masonry fills whatever of `area` the map leaves. */
  draw(painter: Painter, area: Rect, map: MazeMap): void {
    const { layout, scenery } = this;
    const isDetailed = layout.cellSize >= Room.MIN_DETAILED_CELL;
    painter.clipped(area, undefined, () => {
      painter.box(area, { fill: scenery.wall.mortar });
      if (isDetailed) {
        painter.clipped(area, layout.area, () => this.drawMasonry(painter, area));
        for (const cell of layout.cells) this.drawFlagstone(painter, cell);
        this.drawTorches(painter, area);
        this.drawJoints(painter);
        this.drawDepth(painter);
      } else painter.fill(layout.area, scenery.floor[0] as string);
      new Walls(map, layout, scenery.wall).draw(painter);
    });
  }

  /** The masonry and the torches do not grow with a small room's cells. */
  private get brickScale(): number {
    return Math.min(54, this.layout.cellSize);
  }

  /** A number that looks random, and is the same for a place every time. */
  private scatter(x: number, y: number): number {
    return (Math.imul(x * 73 + y * 151 + 7, x * 31 + y * y * 17 + 0x9e37) >>> 3) % 97;
  }

  private drawMasonry(painter: Painter, area: Rect): void {
    const [width, height] = [this.brickScale * 0.7, this.brickScale / 3];
    for (const row of range(Math.ceil(area.height / height)))
      for (const column of range(Math.ceil(area.width / width) + 1)) {
        const brick = area
          .part((column - (row % 2) / 2) * width, row * height, width, height)
          .grown(-1);
        if (this.layout.area.grown(-width).contains(brick.centre)) continue;
        painter.faded(0.55 + this.scatter(column, row) / 220, () =>
          painter.fill(brick, this.scenery.wall.face),
        );
      }
    painter.fill(area, '#0b0f1859');
  }

  private drawFlagstone(painter: Painter, cell: Point): void {
    const { floor, litter } = this.scenery;
    const chance = this.scatter(cell.x, cell.y);
    const stone = this.layout.rectOf(cell);
    painter.fill(stone, floor[chance % floor.length] as string);
    painter.fill(stone.part(0, 1, stone.width, 2), '#ffffff14');
    litter[chance % 9]?.draw(painter, stone.centre, stone.width);
  }

  /** They go over the light, because a player counts steps by them. */
  private drawJoints(painter: Painter): void {
    const { area, cellSize } = this.layout;
    for (const line of range(area.width / cellSize, 1))
      painter.fill(area.part(line * cellSize - 1, 0, 2, area.height), this.scenery.grout);
    for (const line of range(area.height / cellSize, 1))
      painter.fill(area.part(0, line * cellSize - 1, area.width, 2), this.scenery.grout);
  }

  /** The floor lies below the masonry, which has a lit rim and casts a shadow. */
  private drawDepth(painter: Painter): void {
    const { area } = this.layout;
    for (const depth of [4, 9, 15]) {
      painter.fill(area.part(0, 0, area.width, depth), '#0000002b');
      painter.fill(area.part(0, 0, depth / 2, area.height), '#00000022');
    }
    painter.box(area.grown(4), { stroke: this.scenery.wall.top, width: 4 }, 3);
  }

  private drawTorches(painter: Painter, area: Rect): void {
    const { area: floor } = this.layout;
    const cellSize = this.brickScale;
    const { flame } = this.scenery;
    const margin = floor.left - area.left;
    for (const x of [-margin / 2, floor.width + margin / 2])
      for (const y of [0.25, 0.75]) {
        const at = floor.at(x, y * floor.height);
        painter.glow(at, 4.6 * cellSize, `${flame}36`);
        if (margin < cellSize) continue;
        painter.glow(at, cellSize, `${flame}70`);
        ART.torch.draw(painter, at.shifted(0, 10), cellSize, flame);
      }
  }
}
