import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { createCanvas } from '@napi-rs/canvas';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Notices } from '../../../src/view/widgets/Notices.ts';
import { fixture } from '../../support/cli.js';
import { mazeSetup, property } from '../../support/games.js';
import { HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { bestMove, playOut, worstClick } from '../../support/arcade/play.js';
import { Reader } from '../../support/arcade/Reader.js';
import { temporaryFolder } from '../../support/temporary.js';

const { board: BOARD } = mazeSetup('S.G.E');

function paste(text, arcade = new HeadlessArcade(opening.launcher)) {
  arcade.display.clipboard = text;
  return arcade.send({ type: 'keyDown', key: 'V', ctrl: true });
}

function drop(content) {
  const path = join(temporaryFolder(), 'dropped');
  writeFileSync(path, content);
  return new HeadlessArcade(opening.mouse()).send({ type: 'drop', path });
}

test('one key copies the code, and a friend who pastes it meets the same mouse', () => {
  const mine = new HeadlessArcade(opening.mouse({ difficulty: 'easy' }), { seed: 77 }).press('C');
  assert.match(mine.display.clipboard, /^MOUSE-1\w+$/);
  const theirs = paste(`have a go: ${mine.display.clipboard.toLowerCase()}.`);
  assert.is(
    playOut(theirs, worstClick).game.fingerprint(),
    playOut(mine, worstClick).game.fingerprint(),
  );
});

test('after a result it copies the score and the code of the start, and no move', () => {
  const arcade = new HeadlessArcade(opening.board('maze', BOARD)).press('C');
  const code = arcade.display.clipboard;
  assert.is(
    playOut(arcade, bestMove).press('C').display.clipboard,
    `MazeRunner, Custom board: 1 gold in 4 moves, 3 of 3 stars, no hints.\nYour turn: ${code}`,
  );
  assert.equal(paste(arcade.display.clipboard).game.setup.board, BOARD);
});

test('a pasted or dropped board opens, and so does a dropped replay', () => {
  assert.equal(paste(`\`\`\`\n${BOARD.join('\n')}\n\`\`\``).game.setup.board, BOARD);
  assert.equal(drop(BOARD.join('\r\n')).game.setup.board, BOARD);
  const replay = new HeadlessArcade(opening.launcher).send({
    type: 'drop',
    path: fixture('v1/replays/maze.json'),
  });
  assert.equal([replay.screen, replay.playthrough.rules.name], ['ReviewScene', 'maze']);
});

test('a long refusal is shown to its end, which says what to do', () => {
  const { notice } = paste(',,S,\n,M,,\n,,,S\n,S,,');
  const reader = new Reader(createCanvas(8, 6), 1 / 128);
  Notices.draw(reader, notice);
  assert.match(notice, /leaves out blank last rows .* row 4, column 4 if it is 4 x 4\.$/);
  assert.is(reader.lines.map(({ text }) => text).join(' '), notice);
  assert.not(reader.lines.some(({ isCut }) => isCut));
});

test('anything else gets a notice with the cause, and the screen stays', () => {
  for (const [arcade, cause] of [
    [paste(''), /^The clipboard: there is no board or code here\.$/],
    [paste('MAZE-1ABCDEFGHJKMNP'), /typo/],
    [paste(BOARD.slice(1).join('\n')), /the board has 9 rows/],
    [drop('{"format":"x","version":1}'), /^The dropped file: this is not an Arcade replay/],
    [drop('#'.repeat(70_000)), /too long to be a board/],
    [
      new HeadlessArcade(opening.launcher).send({ type: 'drop', path: temporaryFolder() }),
      /not an ordinary file/,
    ],
  ]) {
    assert.match(arcade.notice, cause);
    assert.not(arcade.director.scenes.below);
  }
});

test('no clipboard can do more than open a board or raise a notice', () => {
  const arcade = new HeadlessArcade(opening.launcher).resize(64, 48);
  const parts = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom(
      '\n',
      'mouse-1',
      '# title: ../../x\n',
      `${BOARD.join('\n')}\n`,
      'x'.repeat(70_000),
    ),
  );
  property(150, fc.array(parts, { maxLength: 3 }), (pieces) => {
    paste(pieces.join(''), arcade).draw();
    const isOpen = arcade.screen === 'PuzzleScene';
    return (
      (isOpen || arcade.notice !== undefined) && arcade.press('ESCAPE').screen === 'LauncherScene'
    );
  });
});

test.run();
