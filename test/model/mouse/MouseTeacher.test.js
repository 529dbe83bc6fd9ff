import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { MouseGame } from '../../../src/model/mouse/MouseGame.ts';
import { MouseTeacher } from '../../../src/model/mouse/MouseTeacher.ts';
import { Point } from '../../../src/model/Point.ts';
import { mouseSetup } from '../../support/games.js';

const gameOf = (...rows) => new MouseGame(mouseSetup(rows.join('\n')));
const BY_THE_EDGE = ['.......', '.......', 'S..S...', '.M.....', '...S...', '.......', '.......'];

test('a losing click is shown to lose, and then the win is shown, with the game left alone', () => {
  const game = gameOf(...BY_THE_EDGE);
  const before = game.fingerprint();
  const lessons = finish(new MouseTeacher(game).lessons(new Point(4, 4)));
  assert.equal(
    lessons.map(({ shows, turns }) => [shows, turns.length, turns[0].move]),
    [
      ['loss', 1, new Point(4, 4)],
      ['win', 2, new Point(0, 3)],
    ],
  );
  assert.is(game.fingerprint(), before);
});

test('a board with no win shows only the escape', () => {
  const game = gameOf('S......', ...Array(3).fill('.......'), '....M..', '.......', '.......');
  const lessons = finish(new MouseTeacher(game).lessons(new Point(1, 0)));
  assert.equal(
    lessons.map(({ shows }) => shows),
    ['loss'],
  );
  assert.ok(lessons[0].turns.at(-1).after.board.hasMouseEscaped);
});

test.run();
