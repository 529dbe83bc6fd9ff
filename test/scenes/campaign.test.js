import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { afterKill, HeadlessArcade, opening } from '../support/HeadlessArcade.js';
import { bestMove, playOut, walk, worstClick } from '../support/play.js';
import { mazeSetup } from '../support/games.js';
import { modeOf } from '../support/rules.js';

const launcher = () => new HeadlessArcade(opening.launcher);
const levelOf = ({ game }) => game.setup.level;

test("a new player's Enter opens level 1 with its lesson, and OK leads on to the next", () => {
  const arcade = launcher();
  assert.match(arcade.text, /Start here: Catch the Mouse/);
  const [first] = arcade.press('RETURN').campaign('mouse').levels;
  assert.ok(arcade.text.includes(first.idea));
  assert.match(playOut(arcade).text, /OK next level/);
  assert.is(levelOf(arcade.press('RETURN')), 2);
  assert.match(arcade.press('ESCAPE').text, /Next up is The last safe cube, in First catches/);
  assert.match(arcade.visit('Free play', 1).text, /1 of 88 levels, 3 stars/);
});

test('five levels of eight open the next chapter, and the stars are kept', async () => {
  const first = launcher().visit('Campaign', 1).press('RETURN');
  for (let solved = 0; solved < 4; solved++) playOut(first).press('RETURN');
  assert.match(first.press('ESCAPE').text, /Solve 1 more for the way/);
  assert.match(first.clickOn('The orchard').text, /It opens with 5 levels solved in First steps/);
  assert.is(first.clickOn('9').screen, 'CampaignScene');
  playOut(first.clickOn('First steps').clickOn('8'));
  const second = (await afterKill(first)).visit('Campaign', 1);
  assert.match(second.text, /15 of 300/);
  assert.is(levelOf(second.clickOn('The orchard').clickOn('9')), 9);
});

test('a level that is left unfinished is taken up again from the map', () => {
  const arcade = playOut(launcher().visit('Campaign', 1).clickOn('3'), bestMove, 2);
  assert.is(arcade.press('ESCAPE').clickOn('3').game.moves, 2);
});

test('before a locked chapter OK leads to the map, and after the last level to the ending', () => {
  assert.is(
    playOut(new HeadlessArcade(opening.level('mouse', 8))).press('RETURN').screen,
    'CampaignScene',
  );
  for (const game of ['mouse', 'maze']) {
    const arcade = playOut(new HeadlessArcade(opening.level(game, 40))).press('RETURN');
    assert.match(arcade.text, /The end .* 1 of 40 levels solved, with 3 of 120 stars/);
    assert.is(arcade.press('RETURN').game.setup.deal, 'endless');
  }
});

test('a maze puzzle is solved only with par gold, and Enter then tries it again', () => {
  const setup = { ...mazeSetup('T.G.A\nS.G.E'), deal: 'level', level: 1 };
  const open = () => new HeadlessArcade({ screen: 'board', game: 'maze', setup });
  assert.match(
    walk(open(), 'RUUUUU').press('H').text,
    /no longer carry out all the gold .* Go back \d/,
  );
  const arcade = walk(open(), 'RRRR');
  assert.match(arcade.text, /Not solved yet .* Restart Enter Review/);
  assert.equal([arcade.campaign('maze').solved, arcade.press('RETURN').game.moves], [0, 0]);
});

test('Endless goes up after two clean solves and down after a miss, and remembers where it was', async () => {
  const first = launcher().visit('Endless', 0);
  const grades = [bestMove, bestMove, bestMove, bestMove, worstClick].map(
    (choose) => playOut(first, choose).press('RETURN').game.setup.grade,
  );
  assert.equal(grades, [1, 2, 2, 3, 2]);
  const second = await afterKill(playOut(first, bestMove, 1));
  assert.match(second.visit('Free play', 1).text, /at your grade: 2 of 5/);
  assert.is(second.visit('Endless', 0).game.fingerprint(), first.game.fingerprint());
});

test('in Endless, help breaks a run without being a miss, and a board counts once', () => {
  const mode = modeOf('maze', 'endless');
  const gradeAfter = (...results) =>
    mode.standing(results.map((more, board) => ({ mode, won: true, board, ...more }))).grade;
  assert.equal(
    [
      gradeAfter({}, { assisted: true }, {}),
      gradeAfter({}, {}, { assisted: true }),
      gradeAfter({}, { board: 0 }),
      gradeAfter({ won: false }),
      gradeAfter(...Array(12).fill({})),
    ],
    [1, 2, 1, 1, 5],
  );
});

test('a puzzle of a chosen grade is followed by another', () => {
  const arcade = new HeadlessArcade({
    screen: 'play',
    game: 'maze',
    choices: { deal: 'graded', grade: 3 },
  });
  const { board } = arcade.game.setup;
  const next = playOut(arcade).press('RETURN').game.setup;
  assert.equal([next.deal, next.grade, next.board.join() === board.join()], ['graded', 3, false]);
});

test.run();
