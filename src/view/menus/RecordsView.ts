import type { Rect } from '../../model/Rect.ts';
import type { RecordsSummary } from '../GameText.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../theme.ts';

/** One game's records: its figures, its shares, a chart of recent games, and a table of free play. */
export class RecordsView {
  static readonly CHART_LENGTH = 20;
  static readonly TABLE_ROWS = 5;

  readonly tabs = REGION.page.part(0, 0, 616, CONTROL_HEIGHT);
  readonly history = REGION.page.part(816, 0, 160, CONTROL_HEIGHT);
  private readonly table = REGION.page.part(0, 392, REGION.page.width, 244);
  readonly more = this.table.part(this.table.width - 200, this.table.height - 44, 184, 34);

  /** `firstRow` is where the table starts, when it has more rows than fit. */
  draw(painter: Painter, summary: RecordsSummary, accent: string, firstRow: number): void {
    const { page } = REGION;
    const middle = page.part(0, 180, page.width, 200);
    summary.figures.forEach(([label, figure, note], index) => {
      const card = page.part(0, 60, page.width, 108).column(index, summary.figures.length, 12);
      painter.card(card);
      painter.label(label, card.at(SPACE.m, 22));
      painter.text(String(figure), card.at(SPACE.m, 57), { font: FONT.figure, colour: accent });
      painter.note(note, card.at(SPACE.m, 89));
    });
    this.drawShares(painter, middle.column(0, 2, 12), summary.shares, accent);
    this.drawChart(painter, middle.column(1, 2, 12), summary.chart, accent);
    this.drawTable(painter, summary.table, accent, firstRow);
  }

  private drawShares(
    painter: Painter,
    card: Rect,
    { title, rows }: RecordsSummary['shares'],
    accent: string,
  ): void {
    painter.card(card);
    painter.label(title, card.at(SPACE.m, 22));
    rows.forEach(([name, count, total], index) => {
      const y = 40 + (148 * (index + 0.5)) / rows.length;
      const bar = card.part(92, y - 6, 260, 12);
      painter.text(name, card.at(SPACE.m, y), { font: FONT.small });
      painter.box(bar, { fill: COLOUR.line }, 6);
      if (count > 0)
        painter.box(
          bar.part(0, 0, Math.max(12, (bar.width * count) / total), 12),
          { fill: accent },
          6,
        );
      painter.note(
        total > 0 ? `${Math.round((100 * count) / total)}% of ${total}` : 'None yet',
        card.at(card.width - SPACE.m, y),
        'right',
      );
    });
  }

  /** A win stands on the line and a loss hangs from it, so colour is not needed. */
  private drawChart(
    painter: Painter,
    card: Rect,
    { title, heights }: RecordsSummary['chart'],
    accent: string,
  ): void {
    const depth = Math.max(0.34, ...heights.map((height) => -height));
    const unit = 132 / (1 + depth);
    const line = card.part(SPACE.m, 48 + unit, card.width - 2 * SPACE.m, 1);
    painter.card(card);
    painter.label(title, card.at(SPACE.m, 22));
    painter.fill(line, COLOUR.outline);
    heights.forEach((height, index) => {
      const size = Math.max(4, Math.abs(height) * unit);
      const slot = line.column(index, RecordsView.CHART_LENGTH, 6);
      painter.box(
        slot.part(0, height > 0 ? -size - 2 : 3, slot.width, size),
        { fill: height > 0 ? accent : COLOUR.bad },
        3,
      );
    });
  }

  private drawTable(
    painter: Painter,
    [head = [], ...rows]: RecordsSummary['table'],
    accent: string,
    firstRow: number,
  ): void {
    const { table } = this;
    const right = (column: number): number =>
      260 + (column * (table.width - 260 - SPACE.m)) / (head.length - 1);
    painter.card(table);
    head.forEach((heading, column) =>
      painter.label(
        String(heading),
        table.at(column ? right(column) : SPACE.m, 22),
        column ? 'right' : 'left',
      ),
    );
    if (rows.length === 0) painter.note('No free play yet.', table.centre, 'center');
    rows.slice(firstRow, firstRow + RecordsView.TABLE_ROWS).forEach(([name, ...figures], index) => {
      const row = table.part(0, 40 + index * 32, table.width, 32);
      painter.fill(row.part(SPACE.m, 0, row.width - 2 * SPACE.m, 1), COLOUR.line);
      painter.text(String(name), row.at(SPACE.m, 16), {
        font: FONT.button,
        colour: accent,
        maxWidth: 260,
      });
      figures.forEach((figure, column) =>
        painter.text(String(figure), row.at(right(column + 1), 16), {
          align: 'right',
          maxWidth: 120,
        }),
      );
    });
  }
}
