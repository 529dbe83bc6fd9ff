import type { Progress } from '../../model/Mode.ts';
import { Campaign } from '../../model/puzzle/campaign/Campaign.ts';
import { EndlessRecord } from '../../model/puzzle/rating/EndlessRecord.ts';
import type { RecordBook } from '../../model/records/RecordBook.ts';
import {
  type Chart,
  lineChart,
  recentChart,
  type RecordsSummary,
  shareChart,
} from '../menus/charts.ts';
import { counted } from '../text/english.ts';
import type { PuzzleWords } from '../text/puzzle/PuzzleWords.ts';
import { ACCENT, COLOUR, FONT } from '../theme.ts';

/** The chapters, and beside them the worlds. Each level is a bar that its stars fill. */
function campaignChart(campaign: Campaign, words: PuzzleWords): Chart {
  const { levels, solved, totalStars, regions } = campaign;
  const columns = [campaign.story.regions, regions.filter((one) => typeof one === 'string')];
  const rows = Math.max(...columns.map(({ length }) => length));
  const draw: Chart['draw'] = (painter, area) =>
    regions.forEach((region) => {
      const part = campaign.of(region);
      const column = Number(typeof region === 'string');
      const row = columns[column]?.indexOf(region) ?? 0;
      const cell = area.part(0, (area.height / rows) * row, area.width, 28).column(column, 2, 20);
      painter.text(words.regionOf(campaign.firstOf(region)), cell.at(0, 8), {
        font: FONT.small,
        colour: campaign.isOpen(campaign.firstOf(region)) ? COLOUR.text : COLOUR.muted,
        maxWidth: cell.width - 70,
      });
      painter.note(`${part.solved} of ${part.levels.length}`, cell.at(cell.width, 8), 'right');
      part.levels.forEach((level, place, { length }) => {
        const bar = cell.part(0, 18, cell.width, 5).column(place, length, 3);
        const stars = campaign.stars(level);
        painter.box(bar, { fill: COLOUR.line }, 2);
        if (stars > 0)
          painter.box(
            bar.part(0, 0, (bar.width * stars) / 3, bar.height),
            { fill: ACCENT.gold },
            2,
          );
      });
    });
  return {
    title: `Levels: ${solved} of ${levels.length}, with ${counted(totalStars, 'star')}`,
    draw,
  };
}

/** What the records screen says about a board game. */
export function puzzleRecords(
  text: { readonly words: PuzzleWords; merit(merit: number): string },
  book: RecordBook,
  { levels, results, now }: Progress,
): RecordsSummary {
  const { overall, days } = book;
  const { played, won } = overall;
  const { history, value } = EndlessRecord.of(book.results).rating;
  return {
    figures: [
      ['Solved', won, `Of ${counted(played, 'board')} tried`],
      ['Without a hint', overall.wonWithoutHint, `Of ${won} solved`],
      ['Stars', overall.stars, `Of ${3 * played} on the boards tried`],
      ...(book.results.some(({ date }) => date)
        ? [['Days in a row', days.streak(now), `Best: ${days.bestStreak}`] as const]
        : []),
    ],
    charts: [
      ...(levels.length > 0 ? [campaignChart(new Campaign(levels, results), text.words)] : []),
      history.length > 1
        ? lineChart(`Endless: your rating is ${value}`, history)
        : recentChart(
            'Recent games, by stars',
            book.recent.map(({ won, stars = 1 }) => (won ? stars : -1) / 3),
          ),
      ...shareChart(
        'Graded puzzles solved',
        book.byGrade.map(({ won, played, solvedAtPar }, index) => [
          `Grade ${index + 1}`,
          won,
          played,
          won > 0 ? `${solvedAtPar} at par` : '',
        ]),
      ),
      ...shareChart(
        'Free play, boards solved',
        book.freePlay.map(([category, { won, played, bestMerit }]) => [
          text.words.titleOf(category),
          won,
          played,
          bestMerit === undefined ? '' : `best ${text.merit(bestMerit)}`,
        ]),
      ),
    ],
  };
}
