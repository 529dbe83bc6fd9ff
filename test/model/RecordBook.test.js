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
  assert.equal(records.tallies[0], {
    difficulty: 5,
    deal: 'fair',
    played: 4,
    won: 3,
    best: 3,
    streak: 2,
    assistedPlayed: 2,
    assistedWon: 1,
  });
  assert.is(records.best.merit, 3);
  assert.is(book({ deal: 'file', merit: 5 }, { merit: 2 }).best.merit, 2);
  assert.is(book({ deal: 'plain', merit: 5 }).best.merit, 5);
  assert.is(book({ won: false }).tallies[0].best, undefined);
});

test('categories come easiest first', () => {
  const order = (...results) =>
    book(...results).tallies.map(({ difficulty, deal }) => `${difficulty} ${deal}`);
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
  const { played, won, streak, best, assistedPlayed, assistedWon } = book(
    { ...a, won: false },
    { ...a, merit: 4 },
    b,
    b,
    { ...b, won: false },
    { ...b, assisted: true, won: false },
    { ...b, assisted: true },
  ).tallies[0];
  assert.equal([played, won, streak, best, assistedPlayed, assistedWon], [2, 1, 1, 4, 1, 1]);
});

test.run();
