import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { PRINTS } from '../../../src/view/mouse/outlook.ts';
import { GAME_WORDS } from '../../../src/view/text/games.ts';
import { afterKill, HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { bestMove, centreOfCube, playOut, walk, worstClick } from '../../support/arcade/play.js';
import { Reader } from '../../support/arcade/Reader.js';
import { cell, maze, mouse } from '../../support/arcade/smallBoards.js';
import { RULES } from '../../support/rules.js';

const route = ({ playthrough }) =>
  Array.from(playthrough.runs(), ([move, count]) => move.repeat(count)).join('');

test("a hint is a level's idea, then a reason, then another, and last the move", () => {
  for (const [game, move] of [
    ['maze', /Go (up|right)\./],
    ['mouse', /The ticked cube wins/],
  ]) {
    const arcade = new HeadlessArcade(opening.level(game, 30));
    const [one, other] = finish(RULES[game].solver.reasons(arcade.game));
    assert.ok(arcade.press('H').text.includes(`The idea ${arcade.campaign(game).levels[29].idea}`));
    assert.ok(arcade.playthrough.isAssisted);
    assert.ok(
      arcade
        .press('H')
        .text.includes(`${GAME_WORDS[game].reason(one)} Ask again for another reason`),
    );
    assert.ok(
      arcade.press('H').text.includes(`${GAME_WORDS[game].reason(other)} Ask again for the move`),
    );
    assert.match(arcade.press('H').text, move);
  }
});

test('a hint answers the last try, and so does the review', () => {
  const arcade = playOut(new HeadlessArcade(opening.level('mouse', 30)), worstClick);
  assert.match(
    arcade.press('V', 'H').tickUntil(() => arcade.director.activity === 'still').text,
    /The win slipped After your click/,
  );
  assert.match(arcade.press('ESCAPE', 'T', 'H', 'H').text, /Your last try After your click/);
});

test('pointing at a cube shows each step that the mouse could then take, and is not help', () => {
  const arcade = mouse();
  const { board } = arcade.game;
  const click = bestMove(arcade.game);
  const drawn = [];
  const painter = Object.assign(new Reader(), {
    figure: (figure) => drawn.push(figure),
  });
  arcade.point(centreOfCube(arcade.game, click)).front.drawMoving(painter, 1);
  const grown = board.withSnake(board.grid.cubeAt(click));
  const [steps, safe] = [grown.mouseSteps().length, grown.safeSteps().length];
  // The key has one more of each.
  assert.equal(
    [PRINTS.safe, PRINTS.caught].map((print) => drawn.filter((art) => art === print).length),
    [safe + 1, steps - safe + 1],
  );
  assert.match(arcade.text, /The mouse could then step here/);
  assert.not(arcade.playthrough.isAssisted);
});

test('a click walks to any cell as ordinary moves, and one Undo takes the walk back', async () => {
  const first = maze('....G..A\n..G.....\nS.......E').press('UP').click(cell(4, 7));
  assert.equal([first.game.moves, first.game.gold, first.game.stamina], [6, 2, 6]);
  const second = (await afterKill(first)).clickOn('Continue');
  assert.equal([second.press('U').game.moves, second.press('Y').game.moves], [1, 6]);
  assert.is(second.press('U', 'RIGHT', 'RIGHT', 'U').game.moves, 2);
});

test('a walk goes round traps, walls and the exit, and crosses none unasked', () => {
  for (const picture of ['...E\nST', '...E\nSW', '.\nSE'])
    assert.is(route(maze(picture).click(cell(2, 9))), 'URRD');
  const fenced = maze('WWW\nSGT.E');
  assert.match(fenced.click(cell(3, 9)).text, /no clear way there/);
  assert.match(fenced.click(cell(0, 8)).text, /A wall is in the way/);
  assert.equal(
    [route(fenced.click(cell(2, 9)).click(cell(4, 9))), fenced.game.outcome],
    ['RRRR', 'won'],
  );
});

test('pointing shows the stamina that a walk would leave, and a walk that cannot be survived is refused', () => {
  const arcade = maze('S.A...E').point(cell(5, 9));
  assert.is(arcade.read().at(-1).text, '10');
  assert.match(arcade.click(cell(9, 0)).text, /MOVES 0 .* You would run out of stamina/);
});

test('the runner shows a walk step by step, with the sound of each', () => {
  const arcade = maze('S.GA.E').click(cell(5, 9));
  assert.equal([arcade.game.outcome, [...arcade.sounds]], ['won', ['step']]);
  assert.equal(arcade.tick(40).sounds, ['step', 'coin', 'apple', 'step', 'step', 'win']);
});

test('the purse shows how much gold can be had, and any board can be restarted', () => {
  assert.match(maze('G........G\n.\nS.G.E').text, /GOLD: 0 OF 2/);
  const arcade = new HeadlessArcade(opening.mouse());
  const start = arcade.game.fingerprint();
  assert.is(playOut(arcade, bestMove, 1).press('P').clickOn('Restart').game.fingerprint(), start);
  assert.not(arcade.playthrough.isAssisted);
});

test('a review of a thrown game points to the last sure win, even where no loss can be shown', () => {
  const arcade = playOut(
    new HeadlessArcade(opening.mouse({ size: 20, difficulty: 'hard' })),
    worstClick,
  ).press('V');
  assert.match(
    arcade.text,
    /The win slipped You had a sure win, and after this move there was none in sight/,
  );
  while (!/The end/.test(arcade.press('RIGHT').text))
    assert.match(arcade.text, /A long shot|Too late/);
});

test('a review of a maze draws the best route only when it is asked to', () => {
  const arcade = walk(maze(), 'RRRR').press('V');
  assert.not.match(arcade.text, /Blue|BEST FROM HERE|tick| 8 7 6|×/);
  const { text } = arcade.press('H');
  assert.match(text, /Blue is the best route/);
  assert.match(text, / 8 7 6 5 4( [!12])*$/);
});

test("a review opens at the first move after which the level's own gold was out of reach", () => {
  const arcade = walk(new HeadlessArcade(opening.level('maze', 37)), 'RRUUUURRRRRDRRUULUUDDDLLLLL');
  assert.is(arcade.press('V').playthrough.position + 1, 9);
  assert.match(arcade.press('H').text, /4 gold in/);
  assert.not.match(arcade.text, /3 gold in/);
});

test("the mouse's review stands still on the wrong click, and when asked plays a catch that agrees with its counters", () => {
  const arcade = playOut(mouse(), worstClick).press('V');
  assert.match(arcade.tick(600).text, /CLICKS 0 .* Move 1 of .* The win slipped/);
  assert.is(arcade.director.activity, 'still');
  assert.match(
    arcade.press('H').text,
    /CLICKS 0 .* BEST FROM HERE 3 clicks Better play 0 of 3 clicks/,
  );
  assert.match(
    arcade.tickUntil(() => /Caught/.test(arcade.text)).text,
    /CLICKS 3 .* 3 of 3 clicks/,
  );
  assert.match(arcade.tick(600).text, /CLICKS 0 .* The win slipped After your click/);
  assert.is(arcade.press('H', 'RIGHT').tick(60).director.activity, 'still');
});

test('when no move is left the game says so, but not when a position is merely lost', () => {
  const boxedIn = walk(new HeadlessArcade(opening.level('maze', 205)), 'RL');
  const shutIn = new HeadlessArcade(
    opening.board('mouse', ['SR...', 'R....', '..M..', '.....', '.....']),
  );
  for (const arcade of [boxedIn, shutIn])
    assert.match(arcade.text, /No move left .* Undo .*Restart T/);
  assert.is(boxedIn.press('RETURN').game.moves, 1);
  assert.not.match(walk(maze('S......E'), 'RUUUUU').text, /No move left|no longer|No sure win/);
});

test.run();
