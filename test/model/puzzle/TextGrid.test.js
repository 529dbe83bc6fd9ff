import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { RULES } from '../../../src/model/catalogue.ts';
import { Failure } from '../../../src/model/Failure.ts';
import { finish } from '../../../src/model/Job.ts';
import { TextGrid } from '../../../src/model/puzzle/TextGrid.ts';
import { mazeSetup, property, refuses } from '../../support/games.js';

const BOARDS = {
  mouse: ['....S', '.....', '..M..', 'S....', '.....'],
  maze: mazeSetup('T.G.A\nS.G.E').board,
};
const read = (game, content) => RULES[game].read(TextGrid.decode(Buffer.from(content)));
const between = (mark) => (rows) => rows.map((row) => [...row].join(mark)).join('\n');
const under = (top) => (rows) => [top, ...rows].join('\n');
const utf16 = (rows) => Buffer.from(`\ufeffÉté\r\n${rows.join('\r\n')}`, 'utf16le');

const FORMS = {
  'lower case': (rows) => rows.join('\n').toLowerCase(),
  spaces: between(' '),
  tabs: between('\t'),
  commas: between(', '),
  semicolons: between(';'),
  'indented rows': (rows) => rows.map((row, index) => ' '.repeat(index % 3) + row).join('\n'),
  'empty lines': (rows) => `\n,,,\n${rows.join('\n \n')}\n\n`,
  CRLF: (rows) => `${rows.join('\r\n')}\r\n`,
  CR: (rows) => rows.join('\r'),
  comments: (rows) => `# première\n${rows.join('\n  # note\n')}`,
  'a title': under('Crème brûlée, no. 2'),
  'a title made of cell letters': under('Stages'),
  'a title with dots': under('Level 1...'),
  'a title as wide as the board': (rows) =>
    under('My puzzle 42'.replaceAll(' ', '').slice(0, rows.length))(rows),
  'a Latin-1 title': (rows) => Buffer.from(under('Été')(rows), 'latin1'),
  'a UTF-8 mark': (rows) => `\ufeff${rows.join('\n')}`,
  'UTF-16LE': utf16,
  'UTF-16BE': (rows) => utf16(rows).swap16(),
};
for (const [name, write] of Object.entries(FORMS)) {
  test(`reads a board with ${name}`, () => {
    for (const [game, rows] of Object.entries(BOARDS)) assert.equal(read(game, write(rows)), rows);
  });
}

test('a refusal names the line, the column and the cause', () => {
  const maze = (row, text) => BOARDS.maze.with(row, text).join('\n');
  for (const [game, text, message] of [
    ['mouse', '', /line 1, column 1: there is no board/],
    [
      'mouse',
      '# a\n....\n. M x .\n....\nS...',
      /line 3, column 5: "x" is not a cell; use one of M S \./,
    ],
    ['mouse', '....\n.M…\n....\nS...', /line 2, column 3: "…" \(U\+2026\)/],
    ['mouse', '....\n.M\u001b.\n....\nS...', /line 2, column 3: the character U\+001B/],
    [
      'mouse',
      Buffer.from('....\n.Mé.\n....\nS...', 'latin1'),
      /line 2, column 3: a byte that is not UTF-8/,
    ],
    ['mouse', '....\n.M..\n....\nſ...', /line 4, column 1: "ſ"/],
    ['mouse', '....\n.M.\n....\nS...', /line 2, column 4: this row has 3 cells, and needs 4/],
    ['mouse', '.....\n.M..\n....\nS...', /line 1, column 5: this row has 5 cells, and needs 4/],
    ['mouse', '....\n.M..\nS...', /line 4, column 1: the board has 3 rows, and needs 4/],
    ['mouse', '....\n.M..\nS...\n....\n....', /line 5, column 1: the board has 5 rows/],
    ['mouse', '...\n.M.\nS..', /line 1, column 1: .* rows have 4 to 20/],
    [
      'mouse',
      '....\nM...\n....\nS...',
      /line 2, column 1: the mouse \(M\) cannot start on the edge/,
    ],
    ['mouse', '....\n.MM.\n....\nS...', /line 2, column 3: one mouse \(M\) too many/],
    ['mouse', '....\n.M..\n....\n....', /has no snake/],
    ['mouse', 'One\nTwo\n....\n.M..\n....\nS...', /line 2, column 1: "T"/],
    [
      'maze',
      maze(0, 'GGGG......'),
      /line 10, column 3: one coin \(G\) too many; a board has at most 5/,
    ],
    ['maze', maze(0, 'AAAAAAAAAA'), /line 9, column 5: one apple/],
    ['maze', maze(0, '..S.......'), /line 1, column 3: the entrance \(S\) must be the bottom-left/],
    ['maze', maze(9, '....E.....'), /line 10, column 1: the entrance/],
    ['maze', maze(9, 'S.........'), /has no exit/],
  ]) {
    assert.ok(refuses(() => read(game, text), message).isBadInput);
  }
});

test('a mistyped first row is never taken for a title', () => {
  for (const first of ['..x..', '..x.', 'ooooo', '..x...', 'SSxSS', '.x']) {
    refuses(() => read('mouse', BOARDS.mouse.with(0, first).join('\n')), /^line 1, /);
  }
  for (const first of ['..x..', 'SSxSS', '....'])
    refuses(() => read('mouse', under(first)(BOARDS.mouse)), /^line 1, /);
});

test('any bytes give a board or a named error', () => {
  const edits = fc.array(
    fc.tuple(
      fc.nat(120),
      fc.nat(2),
      fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('.SMGE#\n '))),
    ),
    { maxLength: 3 },
  );
  const outcomes = new Set();
  property(
    3000,
    fc.constantFrom('mouse', 'maze'),
    fc.option(fc.uint8Array(), { freq: 2 }),
    edits,
    (game, noise, changes) => {
      const bytes = [...(noise ?? Buffer.from(BOARDS[game].join('\n')))];
      for (const [at, removed, byte] of changes) bytes.splice(at, removed, byte);
      try {
        const rows = read(game, bytes);
        assert.equal(read(game, rows.join('\n')), rows);
        outcomes.add('board');
      } catch (error) {
        assert.instance(error, Failure);
        assert.match(error.message, /^line \d+, column \d+: \P{Cc}+$/u);
        outcomes.add('error');
      }
    },
  );
  assert.is(outcomes.size, 2);
});

test('every board that ships can be won', () => {
  const folder = new URL('../../../assets/boards/', import.meta.url);
  assert.ok(readdirSync(folder).length >= 6);
  for (const name of readdirSync(folder)) {
    const game = name.split('-')[0];
    const start = RULES[game].start({
      board: read(game, readFileSync(new URL(name, folder))),
      difficulty: 'hard',
      seed: 0,
    });
    assert.ok(finish(RULES[game].advise(start)).moves >= 3, name);
  }
});

test.run();
