// A board has one game, whatever route leads to it, and that game keeps its save and its hints in step.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BoardCode } from '../../../src/model/puzzle/sharing/BoardCode.ts';
import { afterKill, HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { bestMove, playOut, worstClick } from '../../support/arcade/play.js';
import { RULES } from '../../support/rules.js';

const launcher = (more) => new HeadlessArcade(opening.launcher, more);
const today = (game = 1) => launcher().visit("Today's puzzle", game);
const shared = (arcade) => arcade.press('C').display.clipboard;

function paste(text, arcade = launcher({ date: '2027-03-01T12:00' })) {
  arcade.display.clipboard = text;
  return arcade.visit('Paste a code');
}

test("today's result opens in an empty folder as the same challenge, with the result to beat", async () => {
  for (const game of [0, 1]) {
    const sender = playOut(today(game));
    const friend = paste(`Look!\n${shared(sender)}\nGood luck`);
    assert.equal(friend.game.setup, sender.game.setup);
    assert.match(friend.text, /15 January 2027 Grade 4 of 5.* To beat: .*3 of 3 stars, no hints/);
    assert.match(
      (await afterKill(playOut(friend, bestMove, 1))).clickOn('Continue').text,
      /To beat/,
    );
  }
});

test('a message from the last release, and an Endless puzzle, keep their goal too', () => {
  const { setup } = today().game;
  const code = new BoardCode(RULES.maze).write(setup);
  const old = `MazeRunner, 15 January 2027, grade 4 of 5: 5 gold in 30 moves, 3 of 3 stars.\nYour turn: ${code}`;
  assert.equal(paste(old).game.setup, setup);
  assert.is(paste(old.replace('15 Jan', '16 Jan')).game.setup.deal, 'graded');
  const { deal, grade } = paste(shared(launcher().visit('Endless', 1))).game.setup;
  assert.equal([deal, grade], ['graded', 1]);
});

test("an editor's title travels as text, and the friend can keep the board", () => {
  const editor = new HeadlessArcade(opening.editor('maze'))
    .clickOn('Exit')
    .click({ x: 230, y: 590 });
  const title = '"grade 3": 1 of 3 stars';
  const friend = paste(
    shared(editor.press('TAB').send({ type: 'text', text: title }).press('RETURN')),
  );
  assert.equal(
    [friend.game.setup.deal, /To beat/.test(friend.text), friend.text.includes(title)],
    ['file', false, true],
  );
  assert.not.match(friend.press('P').clickOn('Keep').press('P').text, 'Keep');
  assert.not.match(friend.visit('My boards').clickOn('Play').press('P').text, 'Keep');
  assert.match(friend.text, title);
});

test("a half-played level or day's puzzle goes on when its code or its id is opened", async () => {
  for (const arcade of [today(0), today(1), launcher().visit('Campaign', 1).clickOn('6')]) {
    const { rules, setup, game } = playOut(arcade, bestMove, 1).playthrough;
    const again = paste(new BoardCode(rules).write(setup), await afterKill(arcade));
    assert.equal([again.game.setup, again.game.fingerprint()], [setup, game.fingerprint()]);
    const byCommand = await afterKill(again, { screen: 'board', game: rules.name, setup });
    assert.is(byCommand.playthrough.position, 1);
  }
});

test('another mouse on the same board is another game, and replaces no save', async () => {
  const first = playOut(new HeadlessArcade(opening.level('mouse', 20)), bestMove, 1);
  const easy = await afterKill(first, opening.board('mouse', first.game.setup.board, 'easy'));
  assert.equal(
    [easy.playthrough.position, playOut(easy, bestMove, 1).storage.unfinishedCount],
    [0, 2],
  );
});

test("hints in the editor's trial are help on today's board", () => {
  const arcade = today().press('E').tick().press('T', 'H', 'ESCAPE', 'ESCAPE');
  assert.equal([arcade.game.setup.deal, arcade.playthrough.isAssisted], ['day', true]);
});

test('a game that is thrown away is not offered again', async () => {
  const arcade = playOut(launcher().visit('Campaign').clickOn('2'), bestMove, 1).press(
    'R',
    'ESCAPE',
  );
  assert.not.match((await afterKill(arcade)).text, /Continue/);
});

test('Undo on an untouched board does nothing', () => {
  const arcade = playOut(launcher().press('RETURN')).press('RETURN', 'U', 'R', 'U');
  assert.equal([arcade.game.setup.level, arcade.playthrough.isAssisted], [2, false]);
});

test('home has at most ten things to choose', () => {
  assert.is(launcher().buttons.length, 10);
});

test("play shows four buttons, the owner's Reset and Quit among them, and Pause has the rest", () => {
  const buttons = (arcade) => playOut(arcade, bestMove, 1).buttons.join();
  const free = () => new HeadlessArcade(opening.mouse({ difficulty: 'hard' }));
  assert.equal([free(), today(), launcher().visit('Endless')].map(buttons), [
    'Undo,Pause,Reset,Quit',
    'Undo,Hint,Restart,Pause',
    'Undo,Hint,Skip,Pause',
  ]);
  assert.match(
    playOut(free(), bestMove, 1).press('P').buttons.join(),
    'Resume,Hint,Restart,Share,Edit,Help,Settings,Undo',
  );
  assert.is(buttons(playOut(free(), worstClick)), 'Undo,Restart,OK,Review,Share,Edit,Reset,Quit');
});

test('what is shared says whether there was a hint', () => {
  assert.match(
    shared(playOut(playOut(today(), bestMove, 1).press('U'))),
    /3 of 3 stars, no hints\./,
  );
  assert.match(shared(playOut(today().press('H'))), /3 of 3 stars, with a hint\./);
});

test('the legend gives way after a first win', () => {
  const arcade = new HeadlessArcade(opening.maze()).press('RETURN');
  assert.match(arcade.text, /Seed 1 PAR, WITH BEST PLAY .* \+3 stamina/);
  assert.not.match(playOut(arcade).press('RETURN').text, /\+3 stamina/);
});

test.run();
