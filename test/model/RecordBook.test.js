import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { RecordBook } from '../../src/model/records/RecordBook.ts';
import { GAME_WORDS } from '../../src/view/text/games.ts';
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

test('counts matches, wins, the best result and the streak', () => {
  const { played, won, bestMerit, streak, bestStreak } = book(
    { merit: 3 },
    {},
    {},
    { won: false, merit: 9 },
    {},
    { merit: 2 },
  ).overall;
  assert.equal([played, won, bestMerit, streak, bestStreak], [6, 5, 3, 2, 3]);
  assert.is(book({ won: false }).overall.bestMerit, undefined);
});

test('free play has a row for each kind, the most played first', () => {
  const [file, plain, level] = ['file', 'plain', 'level'].map((name) => ({
    mode: modeOf('maze', name),
  }));
  const { freePlay } = book(file, plain, plain, level, { difficulty: 9 });
  assert.equal(
    freePlay.map(([category]) => GAME_WORDS.maze.titleOf(category)),
    ['Difficulty 5, pot luck', 'Custom board', 'Difficulty 9'],
  );
});

test('a board counts once: solved if it was ever won, and tried however it was lost', () => {
  const [a, b, c, d] = ['a', 'b', 'c', 'd'].map((board) => ({ board }));
  const { played, won, wonWithoutHint, stars, solvedAtPar, bestMerit } = book(
    { ...a, won: false },
    { ...a, stars: 2, merit: 4 },
    { ...a, stars: 1 },
    { ...a, won: false },
    { ...b, assisted: true, stars: 3, merit: 5 },
    { ...c, assisted: true, won: false },
    { ...d, won: false },
  ).overall;
  assert.equal([played, won, wonWithoutHint, stars, solvedAtPar, bestMerit], [4, 2, 1, 5, 1, 5]);
});

test.run();
