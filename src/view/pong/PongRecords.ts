import { DIFFICULTIES } from '../../model/Game.ts';
import { Match } from '../../model/pong/Match.ts';
import { RIVALS } from '../../model/pong/rivals.ts';
import { Tour } from '../../model/pong/Tour.ts';
import type { RecordBook } from '../../model/RecordBook.ts';
import { capitalised } from '../../model/text.ts';
import type { GameText, RecordsSummary } from '../GameText.ts';

/** What the records screen says about Pong. */
export class PongRecords implements RecordsSummary {
  readonly figures: RecordsSummary['figures'];
  readonly shares: RecordsSummary['shares'];
  readonly chart: RecordsSummary['chart'];
  readonly table: RecordsSummary['table'];

  constructor(text: Pick<GameText, 'category' | 'merit'>, book: RecordBook) {
    const { overall, byCategory } = book;
    this.figures = [
      ['Matches', overall.played, 'Against the computer'],
      ['Won', overall.won, `Rivals beaten: ${new Tour(book.results).beaten} of ${RIVALS.length}`],
      ['Longest rally', overall.bestHighlight ?? '–', 'Hits between two serves'],
      ['Wins in a row', overall.streak, `Best: ${overall.bestStreak}`],
    ];
    this.shares = {
      title: 'Matches won',
      rows: DIFFICULTIES.map((level) => {
        const [, tally] = byCategory.find(([{ difficulty }]) => difficulty === level) ?? [];
        return [capitalised(level), tally?.won ?? 0, tally?.played ?? 0];
      }),
    };
    this.chart = {
      title: 'Recent matches, by margin',
      heights: book.recent.map(({ merit }) =>
        Math.max(-1, Math.min(1, merit / Match.POINTS_TO_WIN)),
      ),
    };
    this.table = [
      ['Free play', 'Matches', 'Won', 'Biggest win', 'Streak', 'Longest rally'],
      ...byCategory.map(([category, { played, won, bestMerit, streak, bestHighlight }]) => [
        text.category(category),
        played,
        won,
        bestMerit === undefined ? '–' : text.merit(bestMerit),
        streak,
        bestHighlight ?? '–',
      ]),
    ];
  }
}
