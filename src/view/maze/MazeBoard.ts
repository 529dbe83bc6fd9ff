import type { Footstep } from '../../model/maze/Maze.ts';
import { MazeMap, type Tile } from '../../model/maze/MazeMap.ts';
import type { Point } from '../../model/Point.ts';
import { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, FONT } from '../theme.ts';
import type { MazeLayout } from './MazeLayout.ts';
import { PIECES } from './pieces.ts';
import { Walls } from './Walls.ts';

/** Draws a map at any size, and routes across it. */
export class MazeBoard {
  private static readonly FLOOR = ['#1a2234', '#1e283c'] as const;

  constructor(
    private readonly painter: Painter,
    private readonly layout: MazeLayout,
  ) {}

  draw(map: MazeMap, trail: readonly Point[] = []): void {
    const { painter, layout } = this;
    const isSmall = layout.cellSize < 20;
    for (const cell of MazeMap.CELLS)
      painter.fill(
        layout.rectOf(cell).grown(isSmall ? 0 : -1),
        MazeBoard.FLOOR[(cell.x + cell.y) % 2] as string,
      );
    const steps = trail.map((cell) => layout.rectOf(cell).centre);
    if (steps.length > 1) painter.line(steps, '#3a5a8c', 4);
    for (const step of steps) painter.disc(step, layout.cellSize * 0.09, { fill: '#6ea8f5' });
    new Walls(map, layout).draw(painter);
    for (const cell of MazeMap.CELLS) this.drawPiece(map.at(cell), cell, isSmall ? 1.4 : 0.92);
  }

  drawPiece(tile: Tile, cell: Point, scale = 0.92): void {
    if (tile === 'empty' || tile === 'wall') return;
    PIECES[tile].draw(this.painter, this.layout.rectOf(cell).centre, this.layout.cellSize * scale);
  }

  /** `offset` moves it off the cells' middles, so that two routes can run side by side. */
  drawRoute(from: Point, steps: readonly Footstep[], colour: string, offset = 0): void {
    const points = [from, ...steps.map(({ cell }) => cell)].map((cell) =>
      this.layout.rectOf(cell).centre.shifted(offset, offset),
    );
    this.painter.line(points, COLOUR.ground, 7);
    this.painter.line(points, colour, 3);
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
}
