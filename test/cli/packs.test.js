import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ProgressLine } from '../../src/cli/ProgressLine.ts';
import { range } from '../../src/model/numbers.ts';
import { arcade, arcadeOnEach } from '../support/cli.js';
import { packOf, room } from '../support/packs.js';
import { temporaryFolder } from '../support/temporary.js';

function fileOf(text) {
  const path = join(temporaryFolder(), 'a pack.txt');
  writeFileSync(path, text);
  return path;
}

const SHUT_IN = room(0).replace('..........\nSGE', 'W.........\nSWE');
const SPARE_TRAP = room(0).replace('..........\nSGE', '.....T....\nSGE');
const MIXED = `# pack: Club\u001b[2J\n\n# title: Good\n${room(0)}\n\n${SHUT_IN}\n\n${room(0)}\n\n${room(0).replace('G', '?')}\n\n${SPARE_TRAP}\n`;

test('check names each fault with its line, remarks on the rest, and exits 1', () => {
  const [text, json] = arcadeOnEach(
    [[], ['--json']].map((more) => ['check', fileOf(MIXED), ...more]),
  );
  assert.equal([text.status, json.status, text.stderr], [1, 1, 'arcade: 3 of 5 boards failed.\n']);
  assert.equal(text.stdout.split('\n'), [
    '1. Good: Winnable: 1 gold in 2 moves. Grade 1.',
    '2. Untitled: FAILS: line 15: it is not winnable.',
    '3. Untitled: FAILS: line 26: this is the same as board 1.',
    '4. Untitled: FAILS: line 46, column 2: "?" is not a cell; use one of S E G A T W I C B Y ..',
    '5. Untitled: Winnable: 1 gold in 2 moves. Grade 1.',
    '   Does not matter: row 9, column 6.',
    '',
  ]);
  const { pack, game, boards } = JSON.parse(json.stdout);
  assert.equal(
    [pack, game, boards[1].winnable, boards[4].idle],
    ['Club[2J', 'maze', false, [{ row: 9, column: 6 }]],
  );
  assert.equal(boards[0], {
    title: 'Good',
    line: 4,
    grade: 1,
    winnable: true,
    gold: 1,
    moves: 2,
    route: 'RR',
    ways: 1,
    idle: [],
  });
});

test('what deal prints is a pack, and so is one board', () => {
  for (const [game, count, ...flags] of [
    ['maze', 3],
    ['mouse', 3, '--size', '7'],
    ['maze', 1],
  ]) {
    const input = arcade(['deal', game, '--seed', '1', '--count', String(count), ...flags]).stdout;
    const { status, stdout, stderr } = arcade(['check', '-', '--json'], { input });
    assert.equal(
      [status, stderr, JSON.parse(stdout).game, JSON.parse(stdout).boards.length],
      [0, '', game, count],
    );
  }
});

test('a file that cannot be read, or is over a limit, exits 2', () => {
  const texts = ['Buy milk', packOf('A', range(1001)), ' '.repeat(2 ** 22 + 1)];
  const runs = arcadeOnEach([...texts.map(fileOf), 'nowhere.txt'].map((path) => ['check', path]));
  ['no board or code', 'at most 1000 boards', 'larger than 4 MiB', 'no such file'].forEach(
    (cause, index) => {
      assert.equal([runs[index].status, runs[index].stdout], [2, '']);
      assert.match(runs[index].stderr, cause);
    },
  );
});

test('a command for one board says that it has a pack, however long, and --record leaves a pack alone', () => {
  for (const text of [packOf('A', [1, 2]), packOf('A', range(900))]) {
    const path = fileOf(text);
    const [record, ...runs] = arcadeOnEach([
      ['pong', '--record', path],
      ['solve', 'maze', path],
      ['code', 'maze', path],
      ['maze', '--level', path],
    ]);
    for (const { status, stderr } of runs)
      assert.equal(
        [status, stderr],
        [2, `arcade: ${path}: this is a pack, and not one board. See: arcade check FILE\n`],
      );
    assert.equal([record.status, readFileSync(path, 'utf8')], [2, text]);
  }
});

test('progress shows only on a terminal, once the work has taken a second, and is wiped', () => {
  for (const [isTTY, expected] of [
    [true, ['\r\rtwo', '\r   \r']],
    [false, []],
  ]) {
    const [written, times] = [[], [0, 999, 1000, 1001]];
    const line = new ProgressLine({ isTTY, write: (text) => written.push(text) }, () =>
      times.shift(),
    );
    for (const text of ['one', 'two', 'two']) line.show(text);
    line.clear();
    assert.equal(written, expected);
  }
});

test.run();
