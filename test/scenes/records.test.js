import { cpSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { afterKill, HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { playOut, worstClick } from '../support/arcade/play.js';
import { fixture } from '../support/cli.js';
import { filesIn } from '../support/disk.js';
import { mazeAfter } from '../support/games.js';
import { replays } from '../support/rules.js';
import { temporaryFolder } from '../support/temporary.js';

const puzzle = (grade) =>
  new HeadlessArcade({ screen: 'play', game: 'mouse', choices: { deal: 'graded', grade } });

test('the records show stars, the boards solved of those tried, and the share by grade', async () => {
  const first = playOut(playOut(puzzle(2)).press('RETURN')).press('RETURN');
  playOut(playOut(first, worstClick).press('R', 'H'));
  const { text } = (await afterKill(first)).visit('Records');
  assert.match(text, /SOLVED 3 Of 4 boards tried WITHOUT A HINT 2 Of 3 solved STARS 9 Of 12/);
  assert.match(text, /GRADED PUZZLES SOLVED Grade 2 3 of 4, 3 at par/);
});

test('Pong has its own figures, and results from version 1 still count and open', () => {
  const root = temporaryFolder();
  cpSync(fixture('v1'), root, { recursive: true });
  const arcade = new HeadlessArcade(opening.launcher, { root }).visit('Records');
  assert.match(arcade.clickOn('MazeRunner').text, /STARS 1 .* Difficulty 3 1 of 1, best 5 gold/);
  assert.match(arcade.clickOn('Pong').text, /MATCHES WON 1 .* LONGEST RALLY/);
  assert.not.match(arcade.text, /with help|stars|days/i);
  assert.equal(arcade.visit('Your games').clickOn('Review').tick(1e5).game.score, [11, 1]);
});

test('a game in the history opens its replay or its review, and is exported whole', async () => {
  const first = playOut(playOut(puzzle(1), worstClick).press('R'));
  const lost = playOut(puzzle(1), worstClick).game.fingerprint();
  const arcade = (await afterKill(first)).visit('Your games');
  assert.match(arcade.text, /Won, \d clicks .*grade 1 .* Lost .*grade 1/);
  assert.is(arcade.clickOn('Review', 1).press('P').tick(5000).game.fingerprint(), lost);
  await arcade.press('ESCAPE').clickOn('Export', 1).storage.flush();
  assert.is(replays.open(arcade.display.clipboard).game.fingerprint(), lost);
  assert.match(arcade.clickOn('Review', 1).text, /The win slipped/);
  assert.match(playOut(arcade.press('H').clickOn('Play from here')).text, /You won! .* With help/);
});

test('the history keeps the last hundred replays, and no more', async () => {
  const arcade = new HeadlessArcade(opening.launcher);
  for (let game = 0; game < 105; game++)
    arcade.director.context.starter.conclude(mazeAfter('RRRR'));
  await arcade.storage.flush();
  assert.is(filesIn(arcade.root, 'history').length, 100);
  arcade.visit('Your games').press(...Array(20).fill('PAGEDOWN'));
  assert.match(arcade.text, /15 of 15/);
  assert.match(arcade.send({ type: 'wheel', isUp: true }).press('PAGEUP').text, /13 of 15/);
  assert.is(arcade.clickOn('Review', -1).screen, 'ReviewScene');
});

test('the list gives each game its local date and time', () => {
  const arcade = new HeadlessArcade(opening.launcher, { date: '2027-09-05T08:07' });
  playOut(arcade.visit('Endless')).press('ESCAPE').visit('Your games');
  assert.match(arcade.text, ' 5 Sep 2027, 08:07 ');
});

test('Records counts a board that was lost after a hint as tried, and has every world', async () => {
  const first = playOut(new HeadlessArcade(opening.level('mouse', 101)));
  const second = await afterKill(first, opening.level('mouse', 20));
  playOut(second.press('H'), worstClick);
  const { text } = (await afterKill(second)).visit('Records');
  assert.match(text, /SOLVED 1 Of 2 boards tried WITHOUT A HINT 1 Of 1 solved STARS 3 Of 6/);
  assert.match(
    text,
    /LEVELS: 1 OF 100, WITH 3 STARS .* The pantry 1 of 12 .* Serpent temple 0 of 12/,
  );
});

test.run();
