// A board has one save, counts once, and keeps any help.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BoardTrail } from '../../../src/model/records/BoardTrail.ts';
import { finish } from '../../../src/model/Job.ts';
import { MouseSolver } from '../../../src/model/mouse/solve/MouseSolver.ts';
import { afterKill, HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { bestMove, playOut, walk, worstClick } from '../../support/arcade/play.js';
import { mazeSetup } from '../../support/games.js';

const maze = (choices) => new HeadlessArcade(opening.maze(choices)).press('RETURN');
const file = () => new HeadlessArcade(opening.board('maze', mazeSetup('T.G.A\nS.G.E').board));
const tally = ({ storage }) => storage.book('maze').overall;
const positions = ({ storage }) =>
  Array.from(storage.files.saves.list(), ({ position }) => position);

test('each board that is left has its own save, and Undo still brings back the last', async () => {
  const first = maze();
  for (const moves of [1, 2, 3]) playOut(first, bestMove, moves).press('R');
  assert.match(first.text, /Undo brings back the game you left/);
  const second = (await afterKill(first)).visit('Your games');
  assert.equal(positions(second), [3, 2, 1]);
  assert.equal(positions(second.clickOn('Discard').clickOn('Yes, discard')), [2, 1]);
  assert.equal([first.press('U').game.moves, first.playthrough.isAssisted], [3, false]);
});

test('Undo into an earlier board finds it as it was last played, not as it was left', async () => {
  const first = playOut(playOut(maze(), bestMove, 1).press('R'), bestMove, 2);
  const second = (await afterKill(first)).visit('Your games').clickOn('Continue', 1);
  const third = (await afterKill(playOut(second, bestMove, 3)))
    .visit('Your games')
    .clickOn('Continue', 1);
  assert.equal([third.press('U', 'U', 'U').game.moves, positions(third)], [4, [4, 0]]);
});

test('a save holds a bounded history, however many boards are unfinished', () => {
  const arcade = maze({ difficulty: 10 });
  for (let board = 0; board < 30; board++) playOut(arcade, bestMove, 1).press('R');
  assert.equal(
    [
      arcade.storage.files.saves.count,
      finish(arcade.storage.files.saves.restore([...arcade.storage.unfinished()][0])).all.length,
    ],
    [30, BoardTrail.MAX_LENGTH],
  );
});

test('a board that is begun again keeps one save, and a new move ends Redo', () => {
  const arcade = walk(walk(file(), 'RR').press('R'), 'R');
  assert.equal(positions(arcade), [1]);
  assert.is(walk(arcade.press('U', 'U'), 'R').press('Y').game.moves, 3);
});

test('help stays with a board from one run to the next', async () => {
  const first = maze({ deal: 'daily' }).press('H');
  const second = playOut((await afterKill(first, opening.maze({ deal: 'daily' }))).press('RETURN'));
  assert.match(second.text, /You won! .* With help\./);
  assert.equal([tally(second).wonWithoutHint, tally(second).won], [0, 1]);
  assert.not(second.press('RETURN').playthrough.isAssisted);
});

test('help reaches back to an earlier try at the board', () => {
  assert.ok(walk(file(), 'RR').press('R', 'H', 'U').playthrough.isAssisted);
});

test('a board that is won five times counts once', () => {
  const arcade = maze();
  for (let wins = 0; wins < 5; wins++) playOut(arcade).press('T');
  assert.equal([tally(arcade).played, tally(arcade).won], [1, 1]);
});

test('a review changes nothing about the game, and only its better play is a hint for the next try', () => {
  for (const [route, isHelp] of [
    ['RRURRD', false],
    ['RRRR', true],
    ['U', true],
  ]) {
    const arcade = walk(file(), route).tick(250);
    const before = [arcade.text, tally(arcade)];
    assert.equal([arcade.press('V', 'ESCAPE').text, tally(arcade)], before);
    assert.not(arcade.press('T').playthrough.isAssisted);
    assert.is(walk(arcade, route).press('V', 'H', 'ESCAPE', 'T').playthrough.isAssisted, isHelp);
  }
});

test('Continue, Undo and Redo repeat no search of the hard mouse', async () => {
  const first = playOut(
    new HeadlessArcade(opening.mouse({ size: 20, difficulty: 'hard' })),
    worstClick,
    3,
  );
  const second = await afterKill(first);
  const { solve } = MouseSolver.prototype;
  MouseSolver.prototype.solve = () => assert.unreachable('it searched');
  try {
    assert.is(
      second.clickOn('Continue').press('U', 'U', 'Y', 'Y').game.fingerprint(),
      first.game.fingerprint(),
    );
  } finally {
    MouseSolver.prototype.solve = solve;
  }
  assert.is(
    playOut(second, worstClick).game.fingerprint(),
    playOut(first, worstClick).game.fingerprint(),
  );
});

test.run();
