import type { Point } from '../../model/Point.ts';
import { Rect } from '../../model/Rect.ts';
import type { GameInfo } from '../text/GameText.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../theme.ts';
import { drawStars } from '../widgets/parts.ts';

export interface ListRow {
  readonly info: GameInfo;
  readonly title: string;
  readonly detail: string;
  /** Milliseconds since 1970. */
  readonly at?: number;
  readonly stars?: number | undefined;
  readonly isHelped?: boolean;
  readonly isLoss?: boolean;
  /** A row with none has room for a longer detail. */
  readonly buttons: readonly unknown[];
  readonly picture?: {
    readonly key: string;
    readonly draw: (painter: Painter, area: Rect) => void;
  };
}

/** One page of a list of games or boards, with buttons at the end of each row. A few with pictures stand side by side, larger. */
export class ListView {
  static readonly ROWS_A_PAGE = 7;
  private static readonly MOST_TILES = 3;

  readonly pager = REGION.page.part(576, REGION.page.height - CONTROL_HEIGHT, 400, CONTROL_HEIGHT);
  readonly actions = REGION.page.part(0, this.pager.top - REGION.page.top, 552, CONTROL_HEIGHT);
  private readonly isTiled: boolean;

  constructor(
    private readonly rows: readonly ListRow[] = [],
    private readonly pages = 1,
  ) {
    this.isTiled =
      pages === 1 && rows.length <= ListView.MOST_TILES && rows.every(({ picture }) => picture);
  }

  button(row: number, index: number, count: number): Rect {
    if (this.isTiled)
      return this.tile(row).part(12, 424, 290, CONTROL_HEIGHT).column(index, count, SPACE.s);
    const width = count > 2 ? 340 : 298;
    return this.row(row)
      .part(REGION.page.width - 14 - width, 14, width, CONTROL_HEIGHT)
      .column(index, count, 10);
  }

  draw(painter: Painter, page: number): void {
    const { rows, pages } = this;
    rows.forEach((row, index) =>
      this.isTiled
        ? this.drawTile(painter, row, this.tile(index))
        : this.drawRow(painter, row, this.row(index)),
    );
    if (pages > 1)
      painter.text(`${page + 1} of ${pages}`, this.pager.centre, {
        colour: COLOUR.muted,
        align: 'center',
      });
  }

  private drawRow(painter: Painter, row: ListRow, card: Rect): void {
    const { detail, at, stars, picture } = row;
    const right = row.buttons.length > 0 ? 600 : card.width - SPACE.m;
    const left = picture ? 84 : SPACE.l;
    this.drawCard(painter, row, card, card.part(8, 5, 62, 62));
    const width = this.drawTitle(painter, row, card.at(left, 24), 340);
    if (stars)
      drawStars(painter, card.at(left + width + 72, 24), { stars, isHelped: row.isHelped }, 18);
    painter.text(detail, card.at(left, 51), { font: FONT.small, maxWidth: right - left });
    if (at !== undefined) painter.note(this.dateOf(at), card.at(604, 24), 'right');
  }

  private drawTile(painter: Painter, row: ListRow, card: Rect): void {
    const width = card.width - 2 * SPACE.m;
    this.drawCard(painter, row, card, card.part(12, 12, 290, 290));
    this.drawTitle(painter, row, card.at(SPACE.m, 328), width);
    const height = painter.paragraph(row.detail, card.at(SPACE.m, 358), width, {
      font: FONT.small,
    });
    if (row.at !== undefined) painter.note(this.dateOf(row.at), card.at(SPACE.m, 358 + height));
  }

  private drawCard(painter: Painter, { picture }: ListRow, card: Rect, area: Rect): void {
    painter.card(card);
    if (picture) painter.cached(`row ${picture.key}`, area, (inner) => picture.draw(inner, area));
  }

  private drawTitle(
    painter: Painter,
    { title, info, isLoss }: ListRow,
    at: Point,
    maxWidth: number,
  ): number {
    return painter.text(title, at, {
      font: FONT.title,
      colour: isLoss ? COLOUR.bad : info.accent,
      maxWidth,
    });
  }

  /** "15 Jan 2027, 12:00". `toLocaleString` would load some megabytes of tables for this. */
  private dateOf(at: number): string {
    const [, month, day, year, time] = new Date(at).toString().split(' ');
    return `${Number(day)} ${String(month)} ${String(year)}, ${String(time).slice(0, 5)}`;
  }

  private tile(index: number): Rect {
    const centre = REGION.page.at(
      REGION.page.width / 2 + (index - (this.rows.length - 1) / 2) * 331,
      290,
    );
    return Rect.around(centre, 314, 480);
  }

  private row(index: number): Rect {
    return REGION.page.part(0, index * 82, REGION.page.width, 72);
  }
}
