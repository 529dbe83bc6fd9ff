import type { Progress } from '../../model/Mode.ts';
import { Campaign } from '../../model/puzzle/Campaign.ts';
import { EndlessRecord } from '../../model/puzzle/EndlessRecord.ts';
import type { RecordBook } from '../../model/RecordBook.ts';
import { counted } from '../../model/text.ts';
import {
  type Chart,
  lineChart,
  recentChart,
  type RecordsSummary,
  shareChart,
} from '../menus/charts.ts';
import { COLOUR } from '../theme.ts';
import { drawStars } from '../widgets/parts.ts';

function campaignChart(campaign: Campaign): Chart {
  const { levels, solved } = campaign;
  const across = Campaign.LEVELS_A_CHAPTER;
  return {
    title: `Chapters: ${solved} of ${levels.length} levels`,
    draw: (painter, area) =>
      levels.forEach((level, index) => {
        const tile = area
          .part(0, 34 * (Number(level.region) - 1), area.width, 29)
          .column(index % across, across, 5);
        const stars = { stars: campaign.stars(level), isHelped: campaign.isHelped(level) };
        painter.box(tile, { fill: campaign.isOpen(level) ? COLOUR.raised : COLOUR.well }, 5);
        if (campaign.isOpen(level)) drawStars(painter, tile.centre.shifted(24, 0), stars, 15);
      }),
  };
}

/** What the records screen says about a board game. */
export function puzzleRecords(
  text: { merit(merit: number): string },
  book: RecordBook,
  { levels, results, now }: Progress,
): RecordsSummary {
  const { overall, days } = book;
  const { history, value } = EndlessRecord.of(book.results).rating;
  return {
    figures: [
      ['Stars', overall.stars, `On ${counted(overall.boards, 'board')}`],
      ['Won without help', overall.won, `Of ${overall.played}, at the first try`],
      ...(book.results.some(({ date }) => date)
        ? [['Days in a row', days.streak(now), `Best: ${days.bestStreak}`] as const]
        : []),
      ['Wins in a row', overall.streak, `Best: ${overall.bestStreak}`],
    ],
    charts: [
      ...(levels.length > 0 ? [campaignChart(new Campaign(levels, results).story)] : []),
      history.length > 1
        ? lineChart(`Endless: your rating is ${value}`, history)
        : recentChart(
            'Recent games, by stars',
            book.recent.map(({ won, stars = 1 }) => (won ? stars : -1) / 3),
          ),
      ...shareChart(
        'Puzzles solved at par',
        book.byGrade.map(({ solvedAtPar, boards }, index) => [
          `Grade ${index + 1}`,
          solvedAtPar,
          boards,
        ]),
      ),
      ...shareChart(
        'Free play, won at the first try',
        book.freePlay.map(([title, { won, played, bestMerit }]) => [
          title,
          won,
          played,
          bestMerit === undefined ? '' : `best ${text.merit(bestMerit)}`,
        ]),
      ),
    ],
  };
}
