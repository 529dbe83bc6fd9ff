import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { RecordBook } from '../../src/model/RecordBook.ts';
import { modeOf } from '../support/rules.js';

const book = (...results) =>
  new RecordBook(
    results.map((result, at) => ({
      game: 'maze',
      id: String(at),
      difficulty: 5,
      mode: modeOf('maze', 'fair'),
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
  const [[, five]] = records.freePlay;
  const { played, won, bestMerit, streak, boards } = five;
  assert.equal([played, won, bestMerit, streak, boards], [4, 3, 3, 2, 6]);
  assert.equal(
    [records.overall.played, records.overall.bestStreak, records.overall.stars],
    [5, 3, 5],
  );
  assert.is(book({ won: false }).overall.bestMerit, undefined);
});

test('free play has a row for each kind, the most played first', () => {
  const [file, plain, level] = ['file', 'plain', 'level'].map((name) => ({
    mode: modeOf('maze', name),
  }));
  const { freePlay } = book(file, plain, plain, level, { difficulty: 9 });
  assert.equal(
    freePlay.map(([title]) => title),
    ['Difficulty 5, pot luck', 'Custom board', 'Difficulty 9'],
  );
});

test('a board that first ended with help is no win at the first try, though it can earn its stars', () => {
  const { won, solvedAtPar } = book(
    { board: 'a', assisted: true, stars: 3 },
    { board: 'a', stars: 3 },
  ).overall;
  assert.equal([won, solvedAtPar], [0, 1]);
});

test('a board counts once, by its first ending, though a later try can set a best', () => {
  const [a, b] = [{ board: 'a' }, { board: 'b' }];
  const { played, won, streak, bestMerit } = book(
    { ...a, won: false },
    { ...a, merit: 4 },
    b,
    b,
    { ...b, won: false },
    { ...b, assisted: true, won: false },
    { ...b, assisted: true },
  ).overall;
  assert.equal([played, won, streak, bestMerit], [2, 1, 1, 4]);
});

test.run();
