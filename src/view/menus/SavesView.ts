import type { Rect } from '../../model/Rect.ts';
import type { GameInfo } from '../GameText.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../theme.ts';
import { drawEmptyCard } from '../widgets/parts.ts';

export interface SaveRow {
  readonly info: GameInfo;
  readonly description: string;
  readonly savedAt: number;
}

/** One page of the list of unfinished games. */
export class SavesView {
  readonly rowsAPage = 7;
  readonly pager = REGION.page.part(248, REGION.page.height - CONTROL_HEIGHT, 480, CONTROL_HEIGHT);

  buttons(index: number): Rect {
    return this.row(index).part(664, 14, 298, CONTROL_HEIGHT);
  }

  draw(painter: Painter, rows: readonly SaveRow[], page: number, pages: number): void {
    if (rows.length === 0)
      drawEmptyCard(
        painter,
        REGION.page,
        'No unfinished games',
        'Leave a game at any point and it will wait here.',
      );
    rows.forEach(({ info, description, savedAt }, index) => {
      const row = this.row(index);
      const date = new Date(savedAt).toLocaleString('en-GB', {
        dateStyle: 'medium',
        timeStyle: 'short',
      });
      painter.card(row);
      painter.text(info.title, row.at(SPACE.l, 24), { font: FONT.title, colour: info.accent });
      painter.text(description, row.at(SPACE.l, 51), { font: FONT.small });
      painter.note(date, row.at(640, row.height / 2), 'right');
    });
    if (pages > 1)
      painter.text(`${page + 1} of ${pages}`, this.pager.centre, {
        colour: COLOUR.muted,
        align: 'center',
      });
  }

  private row(index: number): Rect {
    return REGION.page.part(0, index * 82, REGION.page.width, 72);
  }
}
