import type { Rect } from '../../model/Rect.ts';
import type { GameInfo } from '../GameText.ts';
import type { Painter } from '../Painter.ts';
import { ACCENT, COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../theme.ts';
import { drawStars } from '../widgets/parts.ts';

export interface ListRow {
  readonly info: GameInfo;
  readonly title: string;
  readonly detail: string;
  /** Milliseconds since 1970. */
  readonly at?: number;
  readonly stars?: number | undefined;
  readonly picture?: {
    readonly key: string;
    readonly draw: (painter: Painter, area: Rect) => void;
  };
}

/** One page of a list of games or boards, with buttons at the end of each row. */
export class ListView {
  static readonly ROWS_A_PAGE = 7;

  readonly pager = REGION.page.part(576, REGION.page.height - CONTROL_HEIGHT, 400, CONTROL_HEIGHT);
  readonly actions = REGION.page.part(0, this.pager.top - REGION.page.top, 552, CONTROL_HEIGHT);

  button(row: number, index: number, count: number): Rect {
    const width = count > 2 ? 340 : 298;
    return this.row(row)
      .part(REGION.page.width - 14 - width, 14, width, CONTROL_HEIGHT)
      .column(index, count, 10);
  }

  draw(painter: Painter, rows: readonly ListRow[], page: number, pages: number): void {
    rows.forEach(({ info, title, detail, at, stars, picture }, index) => {
      const row = this.row(index);
      const left = picture ? 84 : SPACE.l;
      const area = row.part(8, 5, 62, 62);
      painter.card(row);
      if (picture)
        painter.cached(`row ${picture.key}`, area, (sprite) => picture.draw(sprite, area));
      const width = painter.text(title, row.at(left, 24), {
        font: FONT.title,
        colour: info.accent,
        maxWidth: 340,
      });
      if (stars) drawStars(painter, row.at(left + width + 72, 24), stars, 18, ACCENT.gold);
      painter.text(detail, row.at(left, 51), { font: FONT.small, maxWidth: 600 - left });
      if (at !== undefined) painter.note(this.dateOf(at), row.at(604, 24), 'right');
    });
    if (pages > 1)
      painter.text(`${page + 1} of ${pages}`, this.pager.centre, {
        colour: COLOUR.muted,
        align: 'center',
      });
  }

  /** "15 Jan 2027, 12:00". `toLocaleString` would load some megabytes of tables for this. */
  private dateOf(at: number): string {
    const [, month, day, year, time] = new Date(at).toString().split(' ');
    return `${Number(day)} ${String(month)} ${String(year)}, ${String(time).slice(0, 5)}`;
  }

  private row(index: number): Rect {
    return REGION.page.part(0, index * 82, REGION.page.width, 72);
  }
}
