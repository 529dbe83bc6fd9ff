import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { MAZE_WITH_DOORS, pieces } from '../../../examples/doors/main.ts';
import { finish } from '../../../src/model/Job.ts';
import { range } from '../../../src/model/numbers.ts';
import { BoardCode } from '../../../src/model/puzzle/sharing/BoardCode.ts';
import { LevelFiles } from '../../../src/storage/boards/LevelFiles.ts';
import { EditorView } from '../../../src/view/editor/EditorView.ts';
import { REGION } from '../../../src/view/theme.ts';
import { HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { playOut } from '../../support/arcade/play.js';
import { sketchCell } from '../../support/arcade/smallBoards.js';
import { arcadeOnEach } from '../../support/cli.js';
import { refuses } from '../../support/games.js';
import { checkSolvers } from '../../support/judges/plainPieces.js';
import { room, RULES } from '../../support/rules.js';
import { sweepCount } from '../../support/sweep.js';
import { temporaryFolder } from '../../support/temporary.js';

const { rules, text } = MAZE_WITH_DOORS;
const BOARD = room('K', 'S.DGE');
const start = (first) => new HeadlessArcade(first, { games: [MAZE_WITH_DOORS] });

test('the door is locked until the key is taken, and undo locks it again', () => {
  const arcade = start(opening.board('maze', BOARD)).tick(200);
  assert.match(arcade.press('RIGHT', 'RIGHT').text, /The door is locked/);
  assert.equal(arcade.press('LEFT', 'UP').game.map.cellsOf('door'), []);
  assert.equal(arcade.press('U').game.map.cellsOf('door'), [92]);
  const { outcome, gold } = arcade.press('UP', 'DOWN', ...Array(4).fill('RIGHT')).tick(200).game;
  assert.equal([outcome, gold], ['won', 1]);
});

test('each demonstration can be played', () => {
  for (const { demo } of text.looksOn(['KD'])) {
    const maze = rules.start(demo);
    for (const move of demo.moves.split(' ')) assert.type(maze.apply(move), 'object');
  }
});

test('every solver agrees with a plain search', () => {
  for (const tile of ['key', 'door']) checkSolvers(pieces, tile, sweepCount(160));
});

test('the command line solves a board with them, and names them when it refuses one', () => {
  const program = fileURLToPath(new URL('../../../examples/doors/main.ts', import.meta.url));
  const commands = [BOARD, room('SKKE')].map((board) => {
    const file = join(temporaryFolder(), 'board.txt');
    writeFileSync(file, board.join('\n'));
    return ['solve', 'maze', file];
  });
  const [solved, refused] = arcadeOnEach(commands, { node: ['--import', 'tsx'], program });
  assert.match(solved.stdout, /1 gold in 6 moves.*UDRRRR/s);
  assert.match(refused.stderr, /one key \(K\) too many/);
});

test('a board is painted, shared by its code, and won by whoever pastes it', () => {
  const editor = start(opening.editor('maze'));
  for (const [brush, ...cells] of [
    ['Exit', [5, 9]],
    ['Coin', [3, 9]],
    ['Wall', [0, 8], [1, 8]],
    ['Door', [2, 9]],
  ]) {
    editor.clickOn(brush);
    for (const cell of cells) editor.click(sketchCell(...cell));
  }
  assert.match(editor.tick(5).text, /No sure win/);
  assert.match(
    editor.clickOn('Key').click(sketchCell(1)).tick(5).text,
    /1 gold in 5 moves .* None/,
  );
  const code = editor.press('C').display.clipboard;
  assert.match(code, /\bMAZE-3/);
  refuses(() => new BoardCode(RULES.maze).find(code), /needs a newer version/);

  const friend = start(opening.launcher);
  friend.display.clipboard = code;
  const { setup, outcome, gold } = playOut(friend.visit('Paste a code').tick(5), () => 'R').game;
  assert.equal([setup.board[9], outcome, gold], ['SKDG.E....', 'won', 1]);
});

test('however many brushes there are, none lies over another or over what is below them', () => {
  const panel = new EditorView(text);
  for (const hasSize of [false, true])
    for (const count of range(17, 1)) {
      const rects = range(count).map((index) => panel.brush(index, count, hasSize));
      const floor = hasSize ? panel.size.top : REGION.side.top + 352;
      for (const [index, one] of rects.entries()) {
        assert.ok(one.top >= panel.name.bottom && one.bottom < floor, `${index} of ${count}`);
        assert.ok(
          rects.slice(index + 1).every((next) => next.top > one.bottom || next.left > one.right),
        );
      }
    }
});

test('no released code changes', () => {
  const [ours, released] = [rules, RULES.maze].map((one) => new BoardCode(one));
  for (const { board } of new LevelFiles().of(RULES.maze)) {
    const code = released.write({ board });
    assert.equal([ours.write({ board }), ours.find(code).board], [code, board]);
  }
});

test('no released seed changes', () => {
  const deals = [
    { deal: 'plain' },
    { deal: 'fair' },
    ...[undefined, ...rules.worlds].map((world) => ({
      deal: 'graded',
      grade: 1,
      world: world?.name,
    })),
  ];
  for (const choices of deals)
    for (const seed of range(choices.world === 'mixed' ? 6 : 1)) {
      const [ours, released] = [rules, RULES.maze].map((one) =>
        finish(one.dealAny({ difficulty: 5, ...choices }, seed)),
      );
      assert.equal(ours, released);
    }
});

test.run();
