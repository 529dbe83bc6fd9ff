import type { RecordBook } from '../../model/RecordBook.ts';
import { counted } from '../../model/text.ts';
import type { GameText, RecordsSummary } from '../GameText.ts';

/** What the records screen says about a board game. */
export class PuzzleRecords implements RecordsSummary {
  readonly figures: RecordsSummary['figures'];
  readonly shares: RecordsSummary['shares'];
  readonly chart: RecordsSummary['chart'];
  readonly table: RecordsSummary['table'];

  constructor(text: Pick<GameText, 'category' | 'merit'>, book: RecordBook, now: Date) {
    const { overall, days } = book;
    this.figures = [
      ['Stars', overall.stars, `On ${counted(overall.boards, 'board')}`],
      ['Won without help', overall.won, `Of ${overall.played}, at the first try`],
      ['Days in a row', days.streak(now), `Best: ${days.bestStreak}`],
      ['Wins in a row', overall.streak, `Best: ${overall.bestStreak}`],
    ];
    this.shares = {
      title: 'Puzzles solved at par',
      rows: book.byGrade.map(({ solvedAtPar, boards }, index) => [
        `Grade ${index + 1}`,
        solvedAtPar,
        boards,
      ]),
    };
    this.chart = {
      title: 'Recent games, by stars',
      heights: book.recent.map(({ won, stars = 1 }) => (won ? stars : -1) / 3),
    };
    this.table = [
      ['Free play', 'Played', 'Won', 'Best', 'Streak', 'Won with help'],
      ...book.byCategory.map(
        ([category, { played, won, bestMerit, streak, assistedWon, assistedPlayed }]) => [
          text.category(category),
          played,
          won,
          bestMerit === undefined ? '–' : text.merit(bestMerit),
          streak,
          assistedPlayed ? `${assistedWon} of ${assistedPlayed}` : '–',
        ],
      ),
    ];
  }
}
