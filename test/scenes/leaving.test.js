import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { afterKill, HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { afterWins, bestMove, playOut, playPong } from '../support/arcade/play.js';
import { sketchCell } from '../support/arcade/smallBoards.js';

const launcher = () => new HeadlessArcade(opening.launcher);

test('the puzzle on offer in Endless stays until it is ended or given up', async () => {
  const board = (arcade) => arcade.game.setup.board;
  let seed = 50;
  const back = async (arcade) =>
    (await afterKill(arcade, opening.launcher, { seed: seed++ })).visit('Endless', 1);
  let arcade = launcher().visit('Endless', 1);
  const first = board(arcade);
  for (let begun = 0; begun < 25; begun++)
    playOut(arcade.visit('Free play', 2).press('RETURN'), bestMove, 1);
  assert.equal(board((arcade = await back(arcade))), first);
  for (const change of [(one) => one.press('R'), (one) => playOut(one).press('RETURN')]) {
    const [old, next] = [board(arcade), board(change(arcade))];
    assert.not.equal(next, old);
    assert.equal(board((arcade = await back(arcade))), next);
  }
  const restarted = board(playOut(arcade, bestMove, 1).press('T'));
  assert.equal(
    [board((arcade = await back(arcade))), arcade.storage.unfinishedCount],
    [restarted, 26],
  );
});

test('a run of the gauntlet goes on, from between two matches or from within one, and its assists are marked', async () => {
  const first = afterWins(16);
  first.storage.settings.change({ largePaddle: true });
  playPong(first.visit('Tour').press('RETURN', 'RETURN')).tick(61);
  const second = (await afterKill(first)).visit('Tour');
  assert.match(second.text, 'match 2 next; best run 1 of 16 with assists');
  const left = second.press('RETURN', 'RETURN').tick(300).press('P').game.fingerprint();
  const { game } = (await afterKill(second)).visit('Tour').press('RETURN');
  assert.equal([game.setup.rival, game.fingerprint()], [2, left]);
});

test('what Clear or a smaller size takes from a board is in My boards, until Undo brings it back', async () => {
  const rows = ({ front }) => front.draft.board.join();
  const stored = async (arcade) => {
    const { boards } = (await afterKill(arcade)).storage;
    return boards
      .ids()
      .map((id) => boards.read(id).board.join())
      .sort();
  };
  const maze = new HeadlessArcade(opening.editor('maze'));
  const [blank, work] = [rows(maze), rows(maze.clickOn('Exit').click(sketchCell(4)))];
  assert.equal(await stored(maze.clickOn('Clear')), [blank, work].sort());
  assert.match(maze.notice, 'still in My boards');
  assert.equal(await stored(maze.clickOn('Undo')), [work]);
  assert.equal(await stored(maze.clickOn('Redo')), [blank, work].sort());
  const more = rows(maze.click(sketchCell(6)));
  assert.equal(await stored(maze.clickOn('Clear')), [blank, work, more].sort());

  const mouse = new HeadlessArcade(opening.level('mouse', 30)).press('E');
  const pieces = (board) => board.replace(/[.,]/g, '');
  const whole = rows(mouse);
  while (mouse.front.handling.field !== 'number') mouse.press('TAB');
  mouse.press(...Array(12).fill('LEFT'));
  assert.equal((await stored(mouse)).map(pieces).sort(), [whole, rows(mouse)].map(pieces).sort());
});

test.run();
