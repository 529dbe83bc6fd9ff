import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Point } from '../../../src/model/Point.ts';
import { HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { LAYOUTS } from '../../support/arcade/layouts.js';
import {
  bestMove,
  centreOfCube,
  makeMove,
  playOut,
  walk,
  worstClick,
} from '../../support/arcade/play.js';
import { cell, maze, mouse } from '../../support/arcade/smallBoards.js';

test('the difficulty is typed or stepped, and Run refuses one out of range', () => {
  const run = (edit) => edit(new HeadlessArcade(opening.maze())).press('RETURN');
  const traps = (arcade) => arcade.game.map.find('trap').length;
  assert.equal(
    [
      (a) => a,
      (a) => a.type('10'),
      (a) => a.type('0'),
      (a) => a.press('LEFT', 'LEFT'),
      (a) => a.type('9').press('RIGHT', 'RIGHT'),
      (a) => a.press('BACKSPACE').type('7'),
    ]
      .map(run)
      .map(traps),
    [5, 10, 0, 3, 10, 7],
  );
  for (const edit of [
    ...['11', '105', '-1', '2.5'].map((text) => (a) => a.type(text)),
    (a) => a.press('BACKSPACE'),
  ])
    assert.match(run(edit).text, /Difficulty must be a whole number from 0 to 10/);
});

test('the runner moves by arrows, WASD and clicks, and moves are never lost to an animation', () => {
  const arcade = maze()
    .press('D', 'W', 'RIGHT')
    .click(cell(3, 8))
    .send({ type: 'keyDown', key: 'RIGHT', isRepeat: true });
  assert.equal(
    [arcade.game.runner, arcade.sounds],
    [new Point(3, 8), ['step', 'step', 'coin', 'step']],
  );
  assert.match(
    arcade.click(cell(9, 0)).text,
    /STAMINA 8 GOLD: 1 OF 2 MOVES 4 .* You would run out of stamina/,
  );
});

test('the result compares with par', () => {
  assert.match(
    walk(maze(), 'RRRR').text,
    /You won! 1 gold of a possible 2, in 4 moves \(par 6\)\. Score: 1\./,
  );
  assert.match(walk(maze(), 'U').text, /You lost A trap caught you with no gold\. .* Score: -1/);
  assert.match(playOut(mouse()).text, /Caught in 3 clicks: right on the par of 3/);
});

test('a useless click gets a quiet line, and the keyboard cursor plays like a click', () => {
  const arcade = mouse();
  assert.match(arcade.press('RETURN').text, /can only be caught while it is next to a snake/);
  assert.match(arcade.click(centreOfCube(arcade.game, new Point(4, 0))).text, /a snake already/);
  assert.is(arcade.press('DOWN', 'LEFT', 'SPACE').game.board.rows()[1], 'S..S..');
});

test('size 4 says that its deal is plain', () => {
  for (const seed of [1, 2, 3, 4])
    assert.match(
      new HeadlessArcade(opening.mouse({ size: 4 }), { seed }).text,
      /Size 4 has no fair board/,
    );
});

test('following hints wins at par, and the game is marked as assisted', () => {
  const arcade = mouse();
  const shown = (one) => one.press('H', 'H', 'H');
  assert.match(shown(arcade).text, /wins in at most 3 clicks/);
  for (let click = 0; click < 3; click++) shown(arcade).press('RETURN');
  assert.match(arcade.text, /You won! .* With help\./);
  assert.match(shown(maze()).text, /Go right\. You can leave with 2 gold in 6 more moves/);
});

test('a hint in a lost position offers the way back to the last winnable one', () => {
  const arcade = walk(maze('S......E'), 'RUUUUU').press('H');
  assert.match(arcade.text, /can no longer be won.* Go back 3 moves/);
  assert.is(arcade.press('RETURN').playthrough.position, 3);
  assert.match(
    playOut(mouse(), worstClick, 1).press('H').text,
    /can no longer be won.* Go back 1 move/,
  );
  assert.match(maze('TE\nST').press('H').text, /No sure win (?!.*Go back)/);
});

test('undo takes back a loss and a Reset', () => {
  const arcade = new HeadlessArcade(opening.mouse({ difficulty: 'hard' }));
  const afterOne = playOut(arcade, bestMove, 1).game.fingerprint();
  assert.is.not(arcade.clickOn('Reset').game.fingerprint(), afterOne);
  assert.equal(
    [arcade.clickOn('Undo').game.fingerprint(), arcade.playthrough.isAssisted],
    [afterOne, false],
  );
  playOut(arcade, worstClick);
  assert.equal(
    [arcade.press('U').game.outcome, arcade.press('Y').game.outcome],
    ['unfinished', 'lost'],
  );
});

test('Restart and R bring a board file back, and after a win OK deals another', () => {
  const arcade = maze();
  const start = arcade.game.fingerprint();
  assert.is(walk(arcade, 'U').clickOn('Restart').game.fingerprint(), start);
  assert.is(walk(arcade, 'RR').press('R').game.fingerprint(), start);
  assert.is(playOut(arcade).press('RETURN').game.setup.deal, 'fair');
});

test('review opens on the mistake, steps through the game and plays on from any point', () => {
  const arcade = walk(maze(), 'RRRR').clickOn('Review');
  assert.match(arcade.text, /Move 4 of 4.* Gold lost here/);
  assert.match(arcade.press('RIGHT').text, /The end/);
  assert.match(arcade.press('LEFT', 'LEFT', 'LEFT').text, /Move 2 of 4.* A best move/);
  arcade.clickOn('Play from here');
  assert.equal(
    [arcade.screen, arcade.game.moves, arcade.playthrough.isAssisted],
    ['PuzzleScene', 1, false],
  );
  assert.is(playOut(arcade).game.score, 2);
});

test('the daily board depends on the date alone', () => {
  const daily = (seed, date) =>
    new HeadlessArcade(opening.mouse({ deal: 'daily' }), { seed, date }).game.fingerprint();
  assert.is(daily(1, '2027-05-01T00:01:00Z'), daily(2, '2027-05-01T23:59:00Z'));
  assert.is.not(daily(1, '2027-05-01T23:59:00Z'), daily(1, '2027-05-02T00:01:00Z'));
});

test('a move eases for about 120 ms, or not at all with reduced motion', () => {
  const arcade = mouse();
  makeMove(arcade, bestMove(arcade.game));
  assert.equal(
    [arcade.tick(13).director.activity, arcade.tick(1).director.activity],
    ['moving', 'still'],
  );
  arcade.storage.settings.change({ reducedMotion: true });
  assert.is(makeMove(arcade, bestMove(arcade.game)).director.activity, 'still');
});

test('a held Undo stops at the start of the board, and a held Redo at its end', () => {
  const arcade = walk(walk(maze(), 'RR').press('R'), 'RUR');
  const hold = (key) =>
    arcade.send(
      { type: 'keyDown', key },
      ...Array(9).fill({ type: 'keyDown', key, isRepeat: true }),
    );
  assert.equal([hold('U').playthrough.length, arcade.playthrough.position], [3, 0]);
  assert.equal([hold('U').playthrough.length, arcade.playthrough.position], [2, 0]);
  assert.equal([hold('Y').playthrough.length, arcade.playthrough.position], [2, 2]);
});

test('the key caps follow the layout', () => {
  const free = () => new HeadlessArcade(opening.maze()).press('RETURN');
  assert.match(free().press('F1').text, /W A S D Move .* R Reset/);
  assert.match(
    free().send({ type: 'layout', layout: LAYOUTS.colemak }).press('F1').text,
    /W A R S Move .* Ctrl\+R Reset/,
  );
});

test('on a new board, the cursor is back on the mouse', () => {
  const arcade = new HeadlessArcade(opening.mouse()).press('UP', 'UP', 'LEFT');
  const isOnMouse = () => /can only be caught/.test(arcade.press('RETURN').text);
  assert.equal([isOnMouse(), arcade.press('R') && isOnMouse()], [false, true]);
});

test.run();
