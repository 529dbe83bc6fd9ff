import { range } from '../../model/numbers.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Figure } from '../Figure.ts';
import type { Painter } from '../Painter.ts';
import { RADIUS } from '../theme.ts';
import { CUBES, EDGE_COLOUR } from './cubes.ts';
import type { Habitat } from './habitats.ts';
import type { HexLayout } from './HexLayout.ts';

/** Draws all of a board that never changes in play: the place that it lies in, its rim and its empty cubes. */
export class Ground {
  constructor(
    private readonly layout: HexLayout,
    private readonly habitat: Habitat,
  ) {}

  /** `behind` is the colour that `area` has already. */
  draw(painter: Painter, area: Rect, behind: string): void {
    const { layout, habitat } = this;
    const { ground = behind, motif } = habitat;
    if (motif) {
      painter.box(area, { fill: ground }, RADIUS.card);
      painter.clipped(area, undefined, () => this.strew(painter, area, motif));
    }
    this.drawRim(painter, ground);
    for (const cube of layout.grid.cubes) {
      const figure = layout.grid.isEdge(cube) ? habitat.edge : habitat.free;
      figure.draw(painter, layout.centreOf(cube), layout.size);
    }
  }

  /** Down each side, wherever the board leaves room. */
  private strew(painter: Painter, area: Rect, motif: Figure): void {
    const { layout } = this;
    const pitch = area.height / 9;
    const centres = layout.grid.cubes.map((cube) => layout.centreOf(cube));
    for (const row of range(9))
      for (const x of [0.3 + 0.35 * (row % 2), area.width / pitch - 0.3 - 0.35 * (row % 2)]) {
        const at = area.at(x * pitch, (row + 0.4) * pitch);
        if (centres.every((centre) => centre.distanceTo(at) > layout.size / 2 + pitch / 4))
          motif.draw(painter, at, pitch);
      }
  }

  /** A bright line all round the board: larger hexagons behind the edge, of which only the outside shows. */
  private drawRim(painter: Painter, ground: string): void {
    const { layout } = this;
    const { grid, size } = layout;
    const line = Math.min(6, size / 7);
    const edge = grid.cubes.filter((cube) => grid.isEdge(cube));
    const inner = grid.cubes.filter((cube) => grid.stepsToEdge(cube) < 2);
    for (const [cubes, extra, colour] of [
      [edge, 2.2 * line, `${EDGE_COLOUR}24`],
      [edge, line, EDGE_COLOUR],
      [inner, 0.5, ground],
    ] as const)
      for (const cube of cubes)
        CUBES.solid.draw(painter, layout.centreOf(cube), size / 0.94 + extra, colour);
  }
}
