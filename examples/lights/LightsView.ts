import { range } from '../../src/model/numbers.ts';
import type { Point } from '../../src/model/Point.ts';
import type { PuzzleSetup } from '../../src/model/puzzle/PuzzleGame.ts';
import { Rect } from '../../src/model/Rect.ts';
import type { Painter } from '../../src/view/Painter.ts';
import { PLAY } from '../../src/view/puzzle/layout.ts';
import { PuzzleView } from '../../src/view/puzzle/PuzzleView.ts';
import { ACCENT, COLOUR, FONT } from '../../src/view/theme.ts';
import { Lights, SIZE } from './Lights.ts';

/** Draws the lights, and knows where each is. */
export class LightsView extends PuzzleView<Lights> {
  private static readonly AREA = PLAY.board.part(50, 0, 656, 656);

  drawStill(painter: Painter, { lit, score }: Lights): void {
    this.drawLights(painter, LightsView.AREA, lit);
    painter.card(PLAY.stats);
    painter.text(`Presses: ${score}`, PLAY.stats.centre, { font: FONT.figure, align: 'center' });
  }

  drawPreview(
    painter: Painter,
    area: Rect,
    { board = ['.O..OOO..O.O..OO'] }: Partial<PuzzleSetup> = {},
  ): void {
    const side = Math.min(area.width, area.height);
    const lit = Array.from(board.join(''), (cell) => cell === 'O');
    this.drawLights(painter, Rect.around(area.centre, side, side), lit);
  }

  cellAt({ lit }: Lights, point: Point): number | undefined {
    return range(lit.length).find((cell) => this.rectOf(cell).contains(point));
  }

  drawOutline(painter: Painter, _game: Lights, cell: number, stroke: string): void {
    painter.box(this.rectOf(cell).grown(4), { stroke, width: 3 });
  }

  private drawLights(painter: Painter, area: Rect, lit: readonly boolean[]): void {
    for (const [cell, isLit] of lit.entries())
      painter.box(this.rectOf(cell, area), { fill: isLit ? ACCENT.violet : COLOUR.line });
  }

  private rectOf(cell: number, area = LightsView.AREA): Rect {
    const [{ x, y }, side] = [Lights.placeOf(cell), area.width / SIZE];
    return area.part(x * side, y * side, side, side).grown(-side / 18);
  }
}
