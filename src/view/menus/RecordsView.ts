import type { Painter } from '../Painter.ts';
import { CONTROL_HEIGHT, FONT, REGION, SPACE } from '../theme.ts';
import type { RecordsSummary } from './charts.ts';

/** One game's records: a few figures, and up to four pictures. */
export class RecordsView {
  readonly tabs = REGION.page.part(0, 0, REGION.page.width, CONTROL_HEIGHT);

  draw(painter: Painter, { figures, charts }: RecordsSummary, accent: string): void {
    const { page } = REGION;
    figures.forEach(([label, figure, note], index) => {
      const card = page.part(0, 58, page.width, 108).column(index, figures.length, 12);
      painter.card(card);
      painter.label(label, card.at(SPACE.m, 22));
      painter.text(String(figure), card.at(SPACE.m, 57), { font: FONT.figure, colour: accent });
      painter.note(note, card.at(SPACE.m, 89));
    });
    charts.forEach((chart, index) => {
      const across = Math.min(2, charts.length - (index & ~1));
      const card = page
        .part(0, 178 + 235 * (index >> 1), page.width, 223)
        .column(index % 2, across, 12);
      painter.card(card);
      painter.label(chart.title, card.at(SPACE.m, 22));
      chart.draw(painter, card.part(SPACE.m, 42, card.width - 2 * SPACE.m, 168), accent);
    });
  }
}
