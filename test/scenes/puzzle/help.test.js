// Only a hint is help.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BoardCode } from '../../../src/model/puzzle/sharing/BoardCode.ts';
import { afterKill, HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { bestMove, playOut, worstClick } from '../../support/arcade/play.js';
import { RULES } from '../../support/rules.js';

const launcher = () => new HeadlessArcade(opening.launcher);
const begun = (arcade) => playOut(arcade, bestMove, 1);
const progressOf = (arcade, game = 'mouse') => arcade.storage.progress(RULES[game]);
const lose = (arcade) => playOut(arcade, worstClick);

function byCode(arcade, setup) {
  arcade.display.clipboard = new BoardCode(RULES.mouse).write(setup);
  return arcade.visit('Paste a code');
}

test('Undo, Redo, Restart and a loss cost a level and a day nothing', () => {
  for (const arcade of [
    new HeadlessArcade(opening.level('mouse', 20)),
    launcher().visit("Today's puzzle"),
  ]) {
    playOut(begun(lose(begun(arcade).press('Z', 'Y', 'U')).press('U', 'T')).press('T'));
    assert.equal(
      arcade.storage.results.map(({ won, assisted }) => [won, assisted]),
      [
        [false, false],
        [true, false],
      ],
    );
    assert.is(arcade.storage.results[1].stars, 3);
  }
});

test("a day's win shows the streak, which a hint does not add to", () => {
  const today = () => launcher().visit("Today's puzzle", 1);
  assert.match(playOut(begun(today()).press('U')).text, /Your streak is 1 day\./);
  assert.match(playOut(today().press('H')).text, /Your streak is 0 days\. A day counts if/);
});

test('a hint lasts until its board is won, in every world and over several runs', async () => {
  for (const number of [12, 105]) {
    const first = opening.level('maze', number);
    const isHelped = (arcade) => arcade.campaign('maze').isHelped({ number });
    const hinted = playOut(
      await afterKill(begun(new HeadlessArcade(first).press('H')).press('T'), first),
    );
    assert.equal([hinted.campaign('maze').stars({ number }), isHelped(hinted)], [3, true]);
    const again = playOut((await afterKill(hinted, first)).press('H'));
    assert.ok(isHelped(again));
    assert.not(isHelped(playOut(again.press('T'))));
  }
});

test('in Endless a puzzle counts once: up for a solve, and down for a hint or a skip', () => {
  const change = (play) => {
    const arcade = launcher().visit('Endless');
    play(arcade);
    const gap = progressOf(arcade).rating() - 855;
    assert.ok(Math.abs(gap) <= 100, String(gap));
    if (gap !== 0 && arcade.screen === 'PuzzleScene')
      assert.match(
        arcade.text,
        `goes ${gap < 0 ? 'down' : 'up'} ${Math.abs(gap)}, to ${855 + gap}`,
      );
    return Math.sign(gap);
  };
  const ways = {
    'left as it is': [0, (a) => begun(a).press('T')],
    lost: [0, lose],
    solved: [1, playOut],
    'lost, undone and restarted': [1, (a) => playOut(lose(a).press('U', 'T'))],
    hinted: [-1, (a) => playOut(a.press('H'))],
    skipped: [-1, (a) => a.press('R')],
    'lost and skipped': [-1, (a) => lose(a).press('R')],
    discarded: [-1, (a) => a.visit('Your games').clickOn('Discard').clickOn('Yes, discard')],
    'lost, and solved by its code': [1, (a) => playOut(byCode(a, lose(a).game.setup).press('T'))],
    'solved as a trial': [1, (a) => playOut(a.press('E', 'T'))],
    'shown in the editor': [-1, (a) => playOut(a.press('E', 'H', 'ESCAPE'))],
    'hinted against another mouse': [
      -1,
      (a) =>
        playOut(
          playOut(byCode(a, { ...a.game.setup, difficulty: 'easy' }).press('H')).visit('Endless'),
        ),
    ],
  };
  for (const [name, [expected, play]] of Object.entries(ways))
    assert.is(change(play), expected, name);

  const twice = playOut(launcher().visit('Endless'));
  const rating = progressOf(twice).rating();
  assert.match(playOut(twice.press('T')).text, `counts once, so your rating stays at ${rating}`);
  assert.is(progressOf(twice.press('R')).rating(), rating);
});

test('a lost puzzle stays on offer, and a solved or skipped one does not', async () => {
  for (const [end, stays] of [
    [lose, true],
    [(a) => playOut(a).press('T'), false],
    [(a) => a.press('R'), false],
  ]) {
    const arcade = launcher().visit('Endless');
    const { board } = arcade.game.setup;
    assert.is(
      (await afterKill(end(arcade))).visit('Endless').game.setup.board.join() === board.join(),
      stays,
    );
  }
});

test('a message that tells of tries still opens with its result to beat', () => {
  const arcade = launcher();
  const code = new BoardCode(RULES.maze).write(opening.level('maze', 12).setup);
  arcade.display.clipboard = `MazeRunner, Level 12: 3 gold in 20 moves, 3 of 3 stars, try 2, no help.\nYour turn: ${code}`;
  assert.match(
    arcade.visit('Paste a code').text,
    /To beat: 3 gold in 20 moves, 3 of 3 stars, try 2/,
  );
});

test.run();
