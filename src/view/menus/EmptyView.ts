import { Rect } from '../../model/Rect.ts';
import type { GameInfo } from '../text/GameText.ts';
import type { GameView } from '../GameView.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, FONT, REGION, SPACE } from '../theme.ts';

/** A page that has nothing to list yet: a line on why, and a large picture of each game that would fill it. */
export class EmptyView {
  constructor(private readonly games: number) {}

  tile(index: number): Rect {
    const width = Math.min(REGION.page.width, 300 + 240 * this.games);
    return Rect.around(REGION.page.at(REGION.page.width / 2, 374), width, 400).column(
      index,
      this.games,
      SPACE.m,
    );
  }

  draw(painter: Painter, title: string, detail: string): void {
    const at = REGION.page.at(REGION.page.width / 2, 92);
    painter.text(title, at, { font: FONT.figure, align: 'center' });
    painter.text(detail, at.shifted(0, 44), { colour: COLOUR.muted, align: 'center' });
  }

  drawTile(
    painter: Painter,
    tile: Rect,
    verb: string,
    { title, accent }: GameInfo,
    view: GameView,
  ): void {
    const picture = tile.part(12, 12, tile.width - 24, tile.height - 76);
    painter.cached(`tile ${title}`, picture, (inner) => view.drawPreview(inner, picture));
    painter.text(`${verb} ${title}`, tile.at(tile.width / 2, tile.height - 32), {
      font: FONT.title,
      colour: accent,
      align: 'center',
    });
  }
}
