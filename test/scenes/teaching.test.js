import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../src/model/Job.ts';
import { PRINTS } from '../../src/view/mouse/outlook.ts';
import { afterKill, HeadlessArcade, opening } from '../support/HeadlessArcade.js';
import { bestMove, centreOfCube, playOut, walk, worstClick } from '../support/play.js';
import { Reader } from '../support/Reader.js';
import { RULES } from '../support/rules.js';
import { cell, maze, mouse } from '../support/smallBoards.js';

const route = ({ playthrough }) =>
  Array.from(playthrough.runs(), ([move, count]) => move.repeat(count)).join('');

test('a hint is a reason, then another, and last the move', () => {
  for (const [game, move] of [
    ['maze', /Go (up|right)\./],
    ['mouse', /The ticked cube wins/],
  ]) {
    const arcade = new HeadlessArcade(opening.level(game, 30));
    const [one, other] = finish(RULES[game].solver.reasons(arcade.game));
    assert.ok(arcade.press('H').text.includes(`${one.text} Ask again for another reason`));
    assert.ok(arcade.press('H').text.includes(`${other.text} Ask again for the move`));
    assert.match(arcade.press('H').text, move);
  }
});

test('a hint answers the last try, and so does the review', () => {
  const arcade = playOut(new HeadlessArcade(opening.level('mouse', 30)), worstClick);
  assert.match(arcade.press('V').text, /The win slipped .* After your click/);
  assert.match(arcade.press('ESCAPE', 'T', 'H').text, /Your last try After your click/);
});

test('a walk is sketched by keys, mouse or pad, and then walked or dropped, without help', () => {
  const keys = maze().press('F', 'UP', 'U', 'RIGHT', 'RIGHT');
  assert.equal(
    [keys.game.moves, /You would have 10 stamina and 1 gold/.test(keys.text)],
    [0, true],
  );
  assert.is(keys.press('ESCAPE').screen, 'PuzzleScene');
  assert.is(keys.press('RIGHT').game.moves, 1);
  const pointer = maze().clickOn('Plan').click(cell(2, 9)).click(cell(4, 8)).click(cell(4, 9));
  assert.match(pointer.text, /You would get out with \d gold, in 6 moves/);
  assert.equal(
    [pointer.clickOn('Walk it').game.outcome, pointer.playthrough.isAssisted],
    ['won', false],
  );
  assert.is(maze().plug().pad('leftStick', 'dpadRight', 'dpadRight', 'a').game.gold, 1);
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
  assert.is(playOut(arcade, bestMove, 1).clickOn('Restart').game.fingerprint(), start);
  assert.not(arcade.playthrough.isAssisted);
});

test('after a losing click, a review plays out the escape and then the catch', () => {
  const arcade = playOut(mouse(), worstClick).press('V');
  const shown = () => arcade.front.lesson?.game.outcome;
  assert.match(arcade.tickUntil(() => shown() === 'lost').text, /the mouse gets away/);
  assert.not.match(arcade.text, /marks your move|tick/);
  assert.match(arcade.tickUntil(() => shown() === 'won').text, /would have caught it/);
  assert.match(
    arcade.tickUntil(() => !shown()).text,
    /Move 1 of .* The win slipped .* After your click/,
  );
  assert.equal(
    [
      arcade.director.activity,
      arcade.press('H').director.activity,
      arcade.press('RIGHT').director.activity,
    ],
    ['still', 'moving', 'still'],
  );
});

test('a review of a thrown game points to the last sure win, even where no loss can be shown', () => {
  const arcade = playOut(
    new HeadlessArcade(opening.mouse({ size: 20, difficulty: 'hard' })),
    worstClick,
  ).press('V');
  const { moves, mistakes } = arcade.front.review;
  const last = moves.findLastIndex(({ advice }) => advice.verdict === 'win');
  assert.equal(
    [moves[last].judgement, mistakes.at(-1), arcade.playthrough.position],
    ['unclear', last, last],
  );
  assert.match(arcade.text, /The win slipped/);
});

test('a review of a maze draws the best route with the stamina along it', () => {
  const { text } = walk(maze(), 'RRRR').press('V');
  assert.match(text, /Blue is the best route/);
  assert.match(text, / 8 7 6 5 4( [!12])*$/);
});

test("a review opens at the first move after which the level's own gold was out of reach", () => {
  const arcade = walk(new HeadlessArcade(opening.level('maze', 37)), 'RRUUUURRRRRDRRUULUUDDDLLLLL');
  assert.is(arcade.press('V').playthrough.position + 1, 9);
  assert.match(arcade.text, /4 gold in/);
  assert.not.match(arcade.text, /3 gold in/);
});

test.run();
