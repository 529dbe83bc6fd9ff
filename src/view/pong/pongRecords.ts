import { clamp } from '../../model/numbers.ts';
import { Match } from '../../model/pong/Match.ts';
import { RIVALS_A_HALF } from '../../model/pong/tour/rivals.ts';
import { Tour } from '../../model/pong/tour/Tour.ts';
import type { RecordBook } from '../../model/records/RecordBook.ts';
import { ICON } from '../icons.ts';
import { type Chart, recentChart, type RecordsSummary, shareChart } from '../menus/charts.ts';
import type { GameWords } from '../text/GameWords.ts';
import { ACCENT } from '../theme.ts';
import { drawRival } from './tour/drawRival.ts';
import { RIVAL_LOOKS, type RivalLook } from './tour/rivalLooks.ts';

/** Of the half that the player has reached. */
function tourChart(tour: Tour): Chart {
  const half = Number(tour.isDone(0));
  return {
    title: `Tour: ${tour.beatenIn(half)} of ${RIVALS_A_HALF} ${half ? 'Masters' : 'rivals'} beaten`,
    draw: (painter, area) =>
      Tour.rivalsOf(half).forEach((rival, index) => {
        const { centre } = area.part(0, index < 4 ? 0 : 86, area.width, 80).column(index % 4, 4);
        const isBeaten = tour.isBeaten(rival);
        painter.faded(isBeaten ? 1 : 0.2, () =>
          drawRival(painter, RIVAL_LOOKS[rival - 1] as RivalLook, centre, 72),
        );
        if (isBeaten) ICON.tick.draw(painter, centre.shifted(42, -26), 20, ACCENT.gold);
      }),
  };
}

/** What the records screen says about Pong. */
export function pongRecords(words: GameWords, book: RecordBook): RecordsSummary {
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
        book.freePlay.map(([category, { won, played, bestMerit }]) => [
          words.titleOf(category),
          won,
          played,
          bestMerit ? `best by ${bestMerit}` : '',
        ]),
      ),
    ],
  };
}
