import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { RecordBook } from '../../src/model/RecordBook.ts';

const book = (...results) =>
  new RecordBook(
    results
      .map((result, at) => ({
        game: 'maze',
        category: '5',
        won: true,
        merit: 1,
        assisted: false,
        at,
        ...result,
      }))
      .reverse(),
    new Date('2027-03-01T23:59:00Z'),
  );

test('counts games, wins, the best result and the streak, with assisted games apart', () => {
  const records = book(
    { merit: 3 },
    { won: false, merit: 9 },
    {},
    { assisted: true, merit: 5 },
    { assisted: true, won: false },
    { merit: 2 },
    { category: '6' },
  );
  assert.equal(records.tally('5'), {
    played: 4,
    won: 3,
    best: 3,
    streak: 2,
    dailyStreak: 0,
    assistedPlayed: 2,
    assistedWon: 1,
  });
  assert.is(records.best.merit, 3);
  assert.is(book({ category: 'board file', merit: 5 }, { merit: 2 }).best.merit, 2);
  assert.is(book({ category: '5, plain deal', merit: 5 }).best.merit, 5);
  assert.is(book({ won: false }).tally('5').best, undefined);
});

test('the daily streak runs over a month end, and survives until today is missed', () => {
  const streak = (...days) =>
    book(...days.map((day) => (typeof day === 'number' ? { daily: day } : day))).tally('5')
      .dailyStreak;
  assert.is(streak(20270227, 20270228, 20270301, 20270301), 3);
  assert.is(streak(20270227, 20270228), 2);
  assert.is(streak(20270226, 20270227), 0);
  assert.is(streak(20270227, { daily: 20270228, assisted: true }, 20270301), 1);
});

test('categories come easiest first', () => {
  const order = (...names) => book(...names.map((category) => ({ category }))).categories;
  assert.equal(order('board file', '10', '2, plain deal', '9'), [
    '9',
    '10',
    '2, plain deal',
    'board file',
  ]);
  assert.equal(order('hard', 'easy', 'normal'), ['easy', 'normal', 'hard']);
});

test.run();
