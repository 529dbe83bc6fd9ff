import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BoardReader } from '../../../src/model/puzzle/reader/BoardReader.ts';
import { afterKill, HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { playOut } from '../../support/arcade/play.js';
import { sketchCell } from '../../support/arcade/smallBoards.js';
import { filesIn } from '../../support/disk.js';
import { RULES } from '../../support/rules.js';
import { temporaryFolder } from '../../support/temporary.js';

const editor = (game, options) => new HeadlessArcade(opening.editor(game), options);
const rows = ({ front }) => front.draft.board;
const smallMaze = (options) =>
  editor('maze', options)
    .clickOn('Exit')
    .click(sketchCell(4))
    .clickOn('Coin')
    .click(sketchCell(2))
    .tick();

test('by mouse alone: it says what a board lacks, and after each change whether it can be won', () => {
  assert.match(editor('maze').text, /Not ready yet It needs an exit\./);
  const arcade = smallMaze();
  assert.match(arcade.text, /It can be won PAR 1 gold in 4 moves GRADE 1 of 5/);
  assert.match(arcade.clickOn('Solution').text, / 11 10 9 8$/);
  arcade
    .clickOn('Wall')
    .point(sketchCell(0, 8))
    .send({ type: 'pointerDown', ...sketchCell(0, 8) })
    .point(sketchCell(1, 8))
    .point(sketchCell(1))
    .send({ type: 'pointerUp', ...sketchCell(1) });
  assert.equal(
    [rows(arcade).slice(8), /No sure win/.test(arcade.tick().text)],
    [['WW........', 'SWG.E.....'], true],
  );
  assert.equal(
    [rows(arcade.clickOn('Undo'))[9], rows(arcade.clickOn('Redo').click(sketchCell(1)))[9]],
    ['S.G.E.....', 'S.G.E.....'],
  );
  assert.match(arcade.click(sketchCell(0)).text, /always stays where it is/);
});

test('by keyboard alone: a mouse board is painted, named, kept and copied', async () => {
  const arcade = editor('mouse');
  assert.match(arcade.text, /It needs a snake and a mouse\./);
  arcade.press('RETURN', 'RIGHT').type('2').press('RETURN').tick();
  assert.match(arcade.text, /It can be won PAR 1 click/);
  // The letters of the name are also the keys for Undo, mute and movement.
  arcade.press('TAB').type('sum ../x');
  await arcade.press(...Array(9).fill('TAB'), 'RETURN', 'C').storage.flush();
  const [file, ...others] = filesIn(arcade.root);
  const kept = new BoardReader([RULES.mouse]).read(readFileSync(file, 'utf8'));
  assert.equal([kept.title, kept.board[3], others], ['sum ../x', '...SM....', []]);
  assert.is(file, join(arcade.root, 'boards', /^[\da-f-]+mouse\.txt$/.exec(basename(file))[0]));
  assert.equal(new BoardReader([RULES.mouse]).read(arcade.display.clipboard).board, kept.board);
});

test('a board is tried and returned from, and the trial leaves no save and no result', async () => {
  const arcade = playOut(smallMaze().press('T', 'RIGHT'));
  assert.match(arcade.text, /You won!.* OK the editor/);
  await arcade.press('RETURN').storage.flush();
  assert.equal([arcade.screen, filesIn(arcade.root).length], ['EditorScene', 1]);
});

test('work in progress survives a kill, complete or not, and a kept board is played from My boards', async () => {
  const first = editor('maze').clickOn('Apple').click(sketchCell(5, 5));
  const second = await afterKill(first, opening.editor('maze'));
  assert.equal(rows(second), rows(first));
  const third = (
    await afterKill(second.clickOn('Exit').click(sketchCell(3)).clickOn('Keep in My boards'))
  ).visit('My boards');
  assert.match(third.text, /My board 1 MazeRunner Play/);
  assert.equal(third.clickOn('Play').game.setup.board, rows(second));
  assert.match(
    third.press('ESCAPE').clickOn('Edit').click(sketchCell(7, 2)).press('ESCAPE').text,
    /work in progress/,
  );
  assert.not.match(
    third.clickOn('Discard').clickOn('Yes, discard').text,
    /work in progress|No boards yet/,
  );
});

test('any board in play can be edited, and seeing its solution there is help', () => {
  const arcade = new HeadlessArcade(opening.mouse());
  const { board } = arcade.game.setup;
  assert.equal(rows(arcade.press('E')), board);
  arcade
    .tick()
    .press('H')
    .tickUntil(() => arcade.sounds.includes('win'));
  assert.match(playOut(arcade.press('ESCAPE')).text, /With help/);
});

test('a slow study holds up no input, and is dropped at the next change', () => {
  let time = 0;
  const arcade = new HeadlessArcade(opening.mouse({ size: 20 }), {
    clock: { now: () => (time += 13) },
  })
    .settle()
    .press('E')
    .tick(3);
  assert.match(arcade.text, /Looking…/);
  assert.is(rows(arcade.press('R')).join('').replaceAll('.', ''), '');
  arcade.director.work();
  assert.is(arcade.director.activity, 'still');
});

test('any board file in the folder is listed, with its title as bounded text', () => {
  const root = temporaryFolder();
  mkdirSync(join(root, 'boards'));
  writeFileSync(
    join(root, 'boards/mine.txt'),
    `# title: \u001b[2J${'x'.repeat(999)}\n....\n.M..\n....\n...S`,
  );
  assert.match(
    new HeadlessArcade(opening.launcher, { root }).visit('My boards').text,
    / \[2Jx{397} Catch the Mouse/,
  );
});

test('a fast drag paints every cell that it crosses as one stroke, and the right button erases', () => {
  const arcade = editor('maze').clickOn('Wall');
  const drag = (type, from, to) =>
    arcade.send({ type, ...from }, { type: 'pointerMove', ...to }, { type: 'pointerUp', ...to });
  assert.is(rows(drag('pointerDown', sketchCell(1), sketchCell(9)))[9], 'SWWWWWWWWW');
  assert.is(rows(drag('rightDown', sketchCell(3), sketchCell(6)))[9], 'SWW....WWW');
  assert.is(rows(arcade.press('U', 'U'))[9], 'S.........');
});

test.run();
