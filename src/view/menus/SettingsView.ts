import { range } from '../../model/numbers.ts';
import type { Point } from '../../model/Point.ts';
import type { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../theme.ts';

/** The card that holds the settings, in two columns of groups. */
export class SettingsView {
  private readonly card = REGION.page.part(0, 28, REGION.page.width, 560);
  private readonly headings: (readonly [string, Point])[] = [];
  /** A place for each setting: down the left column, and then the right. */
  readonly rows: readonly Rect[];

  constructor(windowRows: number) {
    const columns: Readonly<Record<string, number>>[] = [
      { Sound: 3, 'Assists in a match': 2, 'All your progress': 1 },
      { Picture: 2, Window: windowRows, Controls: 2 },
    ];
    this.rows = columns.flatMap((groups, side) => {
      const column = this.card.grown(-SPACE.l).column(side, 2, 2 * SPACE.l);
      let y = 8;
      return Object.entries(groups).flatMap(([heading, count]) => {
        const top = y + 20;
        this.headings.push([heading, column.at(0, y)]);
        y = top + 52 * count + 26;
        return range(count).map((row) =>
          column.part(0, top + 52 * row, column.width, CONTROL_HEIGHT),
        );
      });
    });
  }

  /** The part of a row that a slider takes. Its figure goes beside it. */
  static sliderIn(row: Rect): Rect {
    return row.part(12, 0, row.width - 96, row.height);
  }

  /** `figures` are the values of the sliders, by their rows. */
  draw(painter: Painter, figures: ReadonlyMap<Rect, string>, tip = ''): void {
    const { card } = this;
    painter.card(card);
    for (const [heading, at] of this.headings) painter.label(heading, at);
    for (const [row, figure] of figures) {
      painter.box(row, { fill: COLOUR.well, stroke: COLOUR.line });
      painter.text(figure, row.at(row.width - 12, row.height / 2), {
        font: FONT.title,
        align: 'right',
      });
    }
    painter.note(tip, card.at(card.width / 2, card.height - 34), 'center');
  }
}
