import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Board } from '../../../src/model/mouse/Board.ts';
import { WORLD_PIECES } from '../../../src/model/mouse/pieces/pieces.ts';
import { Point } from '../../../src/model/Point.ts';
import { worldOf } from '../../../src/model/puzzle/campaign/World.ts';
import { REGION } from '../../../src/view/theme.ts';
import { afterKill, HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { bestMove, centreOfCube, playOut } from '../../support/arcade/play.js';
import { replays, RULES } from '../../support/rules.js';
import { cell, sketchCell } from '../../support/arcade/smallBoards.js';

const level = (game, number) => new HeadlessArcade(opening.level(game, number));
const WORLD_TITLES = {
  mouse: ['The pantry', 'The nest', 'The warren', 'Wild garden'],
  maze: ['Frozen hall', 'Old ruins', 'Storeroom', 'Night watch', 'The deep keep'],
};
const MIXED = [
  ['maze', 512],
  ['maze', 511],
  ['mouse', 412],
];

test('after chapter 1 the map leads into a world, by keys alone, and on to its graded puzzles', () => {
  const arcade = new HeadlessArcade(opening.launcher).visit('Campaign', 1).press('RETURN');
  for (let solved = 0; solved < 8; solved++) playOut(arcade).press('RETURN');
  assert.match(arcade.press('RETURN').text, /Level 1 of 12: Frozen hall/);
  const { deal, grade, board } = arcade.press('ESCAPE').clickOn('1', -1).game.setup;
  assert.equal([deal, grade, worldOf(RULES.maze.worlds, board).name], ['graded', 1, 'ice']);
  assert.match(playOut(arcade).press('RETURN').game.setup.board.join(), /I/);
});

test('with new pieces, a game is undone, survives a kill, is reviewed and is replayed', async () => {
  for (const [game, number] of MIXED) {
    const first = playOut(level(game, number), bestMove, 2);
    const before = first.game.fingerprint();
    assert.is.not(playOut(first, bestMove, 1).game.fingerprint(), before);
    assert.is(first.press('U').game.fingerprint(), before);
    const second = (await afterKill(first)).press('RETURN');
    assert.is(second.game.fingerprint(), before);
    assert.match(playOut(second).press('V').text, /You gave nothing away/);
    second.press('ESCAPE');
    await second.storage.flush();
    const replay = replays.open(join(second.root, 'replays', `${game}.json`));
    assert.is(replay.game.fingerprint(), second.playthrough.game.fingerprint());
  }
});

test('a board with new pieces is shared by a code that opens it', () => {
  for (const [game, number] of MIXED) {
    const arcade = level(game, number).press('C');
    assert.match(arcade.display.clipboard, /\nYour turn: [A-Z]+-2\w+$/);
    const friend = new HeadlessArcade(opening.launcher);
    friend.display.clipboard = arcade.display.clipboard;
    assert.is(friend.chord('ctrl+V').game.setup.level, number);
  }
});

test('a world has the name that the map gives it in messages and in Your games', () => {
  for (const [index, game] of ['mouse', 'maze'].entries())
    for (const [place, title] of WORLD_TITLES[game].entries()) {
      const arcade = playOut(level(game, 101 + 100 * place)).press('C');
      assert.match(arcade.display.clipboard, `, ${title}, level 1:`);
      const home = new HeadlessArcade(opening.launcher);
      home.display.clipboard = arcade.display.clipboard;
      assert.match(playOut(home.chord('ctrl+V')).visit('Your games').text, `: ${title}, level 1`);
      assert.match(home.visit('Campaign', index).text, title);
    }
});

test('a board at rest, with no piece to show, is not looked over at each tick', () => {
  const arcade = level('mouse', 20).tick(240);
  let looks = 0;
  Object.defineProperty(arcade.game, 'isStuck', { get: () => ++looks < 0 });
  arcade.tick(120);
  assert.is(looks, 0);
});

test('each new piece has a sound of its own', () => {
  const heard = [
    ...[101, 201, 301, 401].map((number) => level('maze', number)),
    ...[101, 201, 303].map((number) => level('mouse', number)),
  ].map((arcade) => {
    while (!arcade.playthrough.isOver) playOut(arcade, bestMove, 1).tick(120);
    return arcade.sounds;
  });
  for (const sounds of heard) {
    const others = heard.filter((one) => one !== sounds).flat();
    assert.ok(
      sounds.some((sound) => !others.includes(sound)),
      sounds.join(),
    );
  }
});

test('a click in a small room walks over ice by the rules', () => {
  const arcade = level('maze', 101);
  assert.is(arcade.click(cell(5, 7, arcade.game.setup.board)).game.gold, 2);
  assert.is(arcade.game.moves, 2);
});

test('the editor paints the new pieces, keeps to their limits and names a flaw', () => {
  const maze = new HeadlessArcade(opening.editor('maze'))
    .clickOn('Exit')
    .click(sketchCell(3))
    .clickOn('Crate');
  for (const x of [4, 5, 6]) maze.click(sketchCell(x, 5));
  assert.match(maze.tick().text, /Crate 2 of 2/);
  assert.match(maze.tickUntil(() => /can be won/.test(maze.text)).text, /0 gold in 3 moves/);
  const mouse = level('mouse', 101).press('E').clickOn('Burrow');
  assert.match(
    mouse
      .click(
        centreOfCube(
          { board: Board.of(opening.level('mouse', 101).setup.board, WORLD_PIECES) },
          new Point(1, 3),
          REGION.main,
        ),
      )
      .tick().text,
    /needs a second one/,
  );
});

test.run();
