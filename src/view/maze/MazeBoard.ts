import type { Footstep } from '../../model/maze/Maze.ts';
import { MazeMap } from '../../model/maze/MazeMap.ts';
import type { Tile } from '../../model/maze/Piece.ts';
import type { Point } from '../../model/Point.ts';
import { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { ACCENT, COLOUR, FONT } from '../theme.ts';
import type { MazeLayout } from './MazeLayout.ts';
import { ART } from './pieces/classic.ts';
import { PIT_FIGURE } from './pieces/crack.ts';
import type { MazeLooks } from './pieces/MazeLook.ts';

/** Draws what lies on a map at any size, and routes across it. */
export class MazeBoard {
  /** In a thumbnail a dot looks the same as the drawing, and costs far less. */
  private static readonly DOTS: Partial<Record<Tile, string>> = {
    gold: ACCENT.gold,
    apple: '#f2505a',
  };

  constructor(
    private readonly painter: Painter,
    private readonly layout: MazeLayout,
    private readonly looks: MazeLooks,
  ) {}

  draw(map: MazeMap, trail: readonly Point[] = []): void {
    const isSmall = this.layout.cellSize < 20;
    trail.slice(1).forEach((cell, index) => this.drawFootprints(trail[index] as Point, cell));
    for (const cell of MazeMap.CELLS) {
      const fill = isSmall ? MazeBoard.DOTS[map.at(cell)] : undefined;
      if (fill)
        this.painter.disc(this.layout.rectOf(cell).centre, this.layout.cellSize * 0.4, { fill });
      else this.drawPiece(map.at(cell), cell, isSmall ? 1.4 : 0.92);
    }
  }

  /** `scale` is for the classic pieces, which stand in their cells. The new ones fill theirs. */
  drawPiece(tile: Tile, cell: Point, scale = 0.92): void {
    if (tile === 'empty' || tile === 'wall') return;
    const { centre, width } = this.layout.rectOf(cell);
    const filling = tile === 'pit' ? PIT_FIGURE : this.looks[tile]?.figure;
    (filling ?? ART[tile as keyof typeof ART]).draw(
      this.painter,
      centre,
      filling ? width : width * scale,
    );
  }

  /** `offset` moves it off the cells' middles, so that two routes can run side by side. */
  drawRoute(from: Point, steps: readonly Footstep[], colour: string, offset = 0): void {
    const points = [from, ...steps.map(({ cell }) => cell)].map((cell) =>
      this.layout.rectOf(cell).centre.shifted(offset, offset),
    );
    // Every step is level or upright, and rectangles need no sprites.
    const stretches = points
      .slice(1)
      .map((point, index) => Rect.enclosing([points[index] as Point, point]));
    for (const stretch of stretches) this.painter.fill(stretch.grown(4), COLOUR.ground);
    for (const stretch of stretches) this.painter.fill(stretch.grown(2), colour);
  }

  /** The stamina after each step. A cell that is crossed twice shows both figures. */
  drawStamina(steps: readonly Footstep[], colour: string, offset: number): void {
    for (const [index, { cell, isLost }] of steps.entries()) {
      const visits = steps.filter((step) => step.cell.equals(cell));
      if (visits.at(-1) !== steps[index]) continue;
      const text = visits.map(({ stamina }) => stamina).join('/');
      const centre = this.layout.rectOf(cell).centre.shifted(offset, offset);
      const width = Math.max(18, this.painter.measure(text, FONT.label) + 8);
      this.painter.box(
        Rect.around(centre, width, 18),
        { fill: isLost ? COLOUR.bad : colour, stroke: COLOUR.ground },
        9,
      );
      this.painter.text(text, centre, { font: FONT.label, colour: COLOUR.ink, align: 'center' });
    }
  }

  /** Left and right by turns. */
  private drawFootprints(from: Point, to: Point): void {
    const { painter, layout } = this;
    const step = to.minus(from).times(1 / to.distanceTo(from));
    const [long, wide] = [layout.cellSize * 0.17, layout.cellSize * 0.09];
    for (const [along, side] of [
      [0.1, 1],
      [0.6, -1],
    ] as const) {
      const { centre } = layout.rectOf(from.plus(step.times(along)));
      const print = Rect.around(
        centre.shifted(step.y * side * wide, step.x * side * wide),
        step.x ? long : wide,
        step.x ? wide : long,
      );
      painter.box(print, { fill: '#cfe2ff99' }, wide / 2);
    }
  }
}
