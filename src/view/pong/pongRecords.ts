import { clamp } from '../../model/numbers.ts';
import { Match } from '../../model/pong/Match.ts';
import { Tour } from '../../model/pong/Tour.ts';
import type { RecordBook } from '../../model/RecordBook.ts';
import { ICON } from '../icons.ts';
import { recentChart, shareChart, type Chart, type RecordsSummary } from '../menus/charts.ts';
import { ACCENT } from '../theme.ts';
import { RIVAL_LOOKS } from './rivalLooks.ts';

function tourChart(tour: Tour): Chart {
  return {
    title: `Tour: ${tour.beaten} of ${RIVAL_LOOKS.length} rivals beaten`,
    draw: (painter, area) =>
      RIVAL_LOOKS.forEach(({ portrait, colour }, index) => {
        const { centre } = area.part(0, index < 4 ? 0 : 86, area.width, 80).column(index % 4, 4);
        const isBeaten = tour.isBeaten(index + 1);
        painter.faded(isBeaten ? 1 : 0.2, () => portrait.draw(painter, centre, 72, colour));
        if (isBeaten) ICON.tick.draw(painter, centre.shifted(42, -26), 20, ACCENT.gold);
      }),
  };
}

/** What the records screen says about Pong. */
export function pongRecords(book: RecordBook): RecordsSummary {
  const { overall } = book;
  return {
    figures: [
      ['Matches won', overall.won, `Of ${overall.played}, against the computer`],
      ['Longest rally', overall.bestHighlight ?? 0, 'Hits between two serves'],
      ['Wins in a row', overall.streak, `Best: ${overall.bestStreak}`],
    ],
    charts: [
      tourChart(new Tour(book.results)),
      recentChart(
        'Recent matches, by margin',
        book.recent.map(({ merit }) => clamp(merit / Match.POINTS_TO_WIN, -1, 1)),
      ),
      ...shareChart(
        'Single matches won',
        book.freePlay.map(([title, { won, played, bestMerit }]) => [
          title,
          won,
          played,
          bestMerit ? `best by ${bestMerit}` : '',
        ]),
      ),
    ],
  };
}
