import type { Tally } from '../../model/RecordBook.ts';
import type { GameText } from '../GameText.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR, CONTROL_HEIGHT, FONT, REGION, SPACE } from '../theme.ts';
import { drawEmptyCard } from '../widgets/parts.ts';

/** The table of one game's records. */
export class RecordsView {
  /** Each column's heading, and the x of its right edge. */
  private static readonly COLUMNS = Object.entries({
    Played: 330,
    Won: 420,
    Best: 540,
    Streak: 640,
    'Daily streak': 780,
    'Assisted wins': 952,
  });
  private static readonly LEAST_ROW_HEIGHT = 22;

  readonly tabs = REGION.page.part(0, 0, 616, CONTROL_HEIGHT);
  readonly watch = REGION.page.part(716, 0, 260, CONTROL_HEIGHT);
  private readonly table = REGION.page.part(0, 60, REGION.page.width, REGION.page.height - 60);

  draw(painter: Painter, text: GameText, tallies: readonly Tally[]): void {
    const { table } = this;
    if (tallies.length === 0) {
      drawEmptyCard(
        painter,
        table,
        'No records yet',
        `Finish a game of ${text.title} and it will be counted here.`,
      );
      return;
    }
    painter.card(table);
    painter.label('Difficulty', table.at(SPACE.l, 28));
    for (const [heading, x] of RecordsView.COLUMNS)
      painter.label(heading, table.at(x, 28), 'right');
    const shown = tallies.slice(0, (table.height - 60) / RecordsView.LEAST_ROW_HEIGHT);
    const height = Math.min(CONTROL_HEIGHT, Math.floor((table.height - 60) / shown.length));
    shown.forEach((tally, index) => {
      const row = table.part(0, 48 + index * height, table.width, height);
      const { played, won, best, streak, assistedWon, assistedPlayed } = tally;
      const assisted = assistedPlayed ? `${assistedWon} of ${assistedPlayed}` : '–';
      const figures = [
        played,
        won,
        best === undefined ? '–' : text.merit(best),
        streak,
        '–',
        assisted,
      ];
      const name = { font: FONT.button, colour: text.accent, maxWidth: 230 };
      painter.fill(row.part(SPACE.l, 0, row.width - 2 * SPACE.l, 1), COLOUR.line);
      painter.text(text.category(tally), row.at(SPACE.l, height / 2), name);
      for (const [column, [, x]] of RecordsView.COLUMNS.entries())
        painter.text(String(figures[column]), row.at(x, height / 2), {
          align: 'right',
          maxWidth: 110,
        });
    });
  }
}
