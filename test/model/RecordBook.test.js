import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { RecordBook } from '../../src/model/RecordBook.ts';

const book = (...results) =>
  new RecordBook(
    results.map((result, at) => ({
      game: 'maze',
      id: String(at),
      difficulty: 5,
      deal: 'fair',
      won: true,
      merit: 1,
      assisted: false,
      at,
      ...result,
    })),
  );

test('counts games, wins, the best result and the streak, with assisted games apart', () => {
  const records = book(
    { merit: 3 },
    { won: false, merit: 9 },
    {},
    { assisted: true, merit: 5 },
    { assisted: true, won: false },
    { merit: 2 },
    { difficulty: 6 },
  );
  const [[, five]] = records.byCategory;
  const { played, won, bestMerit, streak, assistedPlayed, assistedWon } = five;
  assert.equal([played, won, bestMerit, streak, assistedPlayed, assistedWon], [4, 3, 3, 2, 2, 1]);
  assert.equal(
    [records.overall.played, records.overall.bestStreak, records.overall.stars],
    [5, 3, 5],
  );
  assert.is(book({ won: false }).overall.bestMerit, undefined);
});

test('categories come easiest first', () => {
  const order = (...results) =>
    book(...results).byCategory.map(([{ difficulty, deal }]) => `${difficulty} ${deal}`);
  assert.equal(
    order(
      { deal: 'file', difficulty: '' },
      { difficulty: 10 },
      { difficulty: 2, deal: 'plain' },
      { difficulty: 9 },
    ),
    ['9 fair', '10 fair', '2 plain', ' file'],
  );
  assert.equal(order(...['hard', 'easy', 'normal'].map((difficulty) => ({ difficulty }))), [
    'easy fair',
    'normal fair',
    'hard fair',
  ]);
});

test('a board counts once, by its first ending, though a later try can set a best', () => {
  const [a, b] = [{ board: 'a' }, { board: 'b' }];
  const { played, won, streak, bestMerit, assistedPlayed, assistedWon } = book(
    { ...a, won: false },
    { ...a, merit: 4 },
    b,
    b,
    { ...b, won: false },
    { ...b, assisted: true, won: false },
    { ...b, assisted: true },
  ).overall;
  assert.equal([played, won, streak, bestMerit, assistedPlayed, assistedWon], [2, 1, 1, 4, 1, 1]);
});

test.run();
