import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Failure } from '../../../src/model/Failure.ts';
import { finish } from '../../../src/model/Job.ts';
import { TextGrid } from '../../../src/model/puzzle/reader/TextGrid.ts';
import { fixture } from '../../support/cli.js';
import { mazeSetup, property, readRows, refuses, wordsFor } from '../../support/games.js';
import { RULES } from '../../support/rules.js';
import { sweepCount } from '../../support/sweep.js';

const BOARDS = {
  mouse: ['....S', '.....', '..M..', 'S....', '.....'],
  maze: mazeSetup('T.G.A\nS.G.E').board,
};
const read = (game, content) => readRows(RULES[game], TextGrid.decode(Buffer.from(content)));
const between = (mark) => (rows) => rows.map((row) => [...row].join(mark)).join('\n');
const blanks = (mark) => (rows) => between(mark)(rows).replaceAll('.', '');
const eachLine = (write, change) => (rows) => write(rows).split('\n').map(change).join('\n');
const quoted = (write) => eachLine(write, (line) => `"${line.replaceAll(',', '","')}"`);
const barred = (write) => eachLine(write, (line) => `| ${line} |`);
const ruled = (write) => (rows) => write(rows).replace('\n', `\n|${':--|'.repeat(rows.length)}\n`);
const headed = (label) => (rows) =>
  ruled(() => `|${rows.map((_, x) => ` ${label(x)} |`).join('')}\n${barred(blanks(' | '))(rows)}`)(
    rows,
  );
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
  'a title with dots': under('Difficulty 1...'),
  'a title as wide as the board': (rows) =>
    under('My puzzle 42'.replaceAll(' ', '').slice(0, rows.length))(rows),
  'a Latin-1 title': (rows) => Buffer.from(under('Été')(rows), 'latin1'),
  'a UTF-8 mark': (rows) => `\ufeff${rows.join('\n')}`,
  'blank cells': blanks(','),
  'blank cells between semicolons': blanks(';'),
  'blank cells between tabs': blanks('\t'),
  'spaces for free cells': (rows) => between(',')(rows).replaceAll('.', ' '),
  'blank cells under a title': (rows) => `"Difficulty 1, easy",,,,\r\n\r\n${blanks(',')(rows)}\r\n`,
  'blank cells under a header': (rows) => `${rows.map((_, x) => x + 1)}\n${blanks(',')(rows)}`,
  'blank cells and empty lines': (rows) => blanks(',')(rows).replaceAll('\n', '\n\n'),
  'a delimiter hint': (rows) => `sep=;\nLevel 1\n${blanks(';')(rows)}`,
  'a margin of blank cells': (rows) =>
    `,,,\n${eachLine(between(','), (line) => `,${line},,`)(rows)}`,
  'quoted cells': quoted(between(',')),
  'quoted blank cells': quoted(blanks(',')),
  'quoted rows': eachLine(between(''), (line) => `“${line}”`),
  'a quoted comment': under('"# one, two",,'),
  'a code fence': (rows) => ['```text', 'Difficulty 1', ...rows, '```'].join('\n'),
  'a fence on its rows': (rows) => `\`\`\`${rows.join('\n')}\`\`\``,
  'a message around a fence': (rows) =>
    `Hi!\nTry this...\n~~~\n${blanks(',')(rows)}\n~~~\nGood luck`,
  'a quotation': eachLine(between(''), (line) => `> ${line}`),
  'a Markdown table': ruled(barred(between(' | '))),
  'a Markdown table with no frame': ruled(between(' | ')),
  'a Markdown table of blank cells': ruled(barred(blanks(' | '))),
  'a Markdown table with a blank header': headed(() => ''),
  'a Markdown table with letters for a header': headed((x) => 'ABCDEFGHIJ'[x]),
  ellipses: (rows) => under('Hm…')(rows).replaceAll('...', '…'),
  'no-break spaces': between('\u00a0'),
  'invisible characters': between('\u200b\u200e\u2060\u00ad\ufe0f'),
  'Unicode line ends': (rows) => rows.join('\u2028'),
  "a Windows code page's ellipses and spaces": (rows) =>
    Buffer.from(`Été\n${rows.join('\xa0\n').replaceAll('...', '\x85')}`, 'latin1'),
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
      /line 3, column 5: "x" is not a cell; use one of M S C E B R \./,
    ],
    ['mouse', '....\n.M·.\n....\nS...', /line 2, column 3: "·" \(U\+00B7\)/],
    ['mouse', '....\n…x\n.M..\nS...', /line 2, column 2: "x"/],
    ['mouse', ',,,\n,M,,\n,,"x",\nS,,,', /line 3, column 4: "x" is not a cell/],
    ['mouse', ',,,\n,M,,\n,,SS,\nS,,,', /line 3, column 4: this cell holds more than one/],
    ['mouse', ',,,\n,M,,\n,,\nS,,,', /line 3, column 4: this row has 3 cells, and needs 4/],
    ['mouse', '.,.,.,.\n.,M,.\n.,.,.,.\nS,.,.,.', /line 2, column 6: this row has 3 cells/],
    ['mouse', ',,,\n,M,M,\n,,,\nS,,,', /line 2, column 4: one mouse \(M\) too many/],
    ['mouse', `${'S,S\n'.repeat(8000)}${'S,'.repeat(8000)}S`, /line 1, column 1: /],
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
  for (const first of [
    '..x..',
    'SSxSS',
    '....',
    'S.SS',
    's.ss',
    'SSSS',
    'SS.SSSS',
    'S.xS',
    '….',
    'SS .S',
  ])
    refuses(() => read('mouse', under(first)(BOARDS.mouse)), /^line 1, /);
  for (const first of ['GAT.TTT.A', 'TTTT', 'TTTTGTTTT'])
    refuses(() => read('maze', under(first)(BOARDS.maze)), /^line 1, .*ambiguous.*start it with #/);
  for (const first of [',,x,,', 'S,,S', 'SS,,,,'])
    refuses(() => read('mouse', `${first}\n${blanks(',')(BOARDS.mouse)}`), /^line 1, /);
});

test('words are a title even when their letters are cells', () => {
  for (const title of [
    'EAST GATE',
    'EAST GATES',
    'GATE',
    'Eggs.',
    'St. Agate',
    'STAGE 1.1',
    'v1.0',
  ])
    assert.equal(read('maze', under(title)(BOARDS.maze)), BOARDS.maze, title);
  for (const title of ["sams's", 'hm…', 'Mmm'])
    assert.equal(read('mouse', under(title)(BOARDS.mouse)), BOARDS.mouse, title);
});

/** With a rock, so that the letters of the worlds are cells. */
const rocky = (size) =>
  ['.', '.M.R', 'S', ...Array(size - 3).fill('')].map((row) => row.padEnd(size, '.'));

test('a word over a whole board is its title, however like a row it looks', () => {
  for (const title of [
    'CHEESE',
    'cheese',
    'Rebecca',
    'REBECCA',
    'Cress',
    'BEE',
    'CHEESE!',
    'CHEESE...',
    'BEES 2',
  ])
    for (let size = 4; size <= 10; size++) {
      const rows = rocky(size);
      for (const text of [
        under(title)(rows),
        `${title}\n${between(' ')(rows)}`,
        `${title}${','.repeat(size - 1)}\n${blanks(',')(rows)}`,
      ])
        assert.equal(read('mouse', text), rows, text);
    }
  for (const title of ['Cabbagebig', 'CABBAGE', 'BIGCABBAGES', 'EASYSTREET', 'ICY', 'TWIST'])
    assert.equal(read('maze', under(title)(WALLED)), WALLED, title);
});

test('a refusal says so if the first line may be a title, and a # settles it', () => {
  for (const title of ['CRESS', 'SSSSS', 'MR.EB', 'E.B.', 'S.S.C']) {
    refuses(() => read('mouse', under(title)(rocky(5))), /a title.* start it with #$/);
    assert.equal(read('mouse', under(`#${title}`)(rocky(5))), rocky(5));
  }
  refuses(() => read('mouse', under('CHEESE')(rocky(6).slice(1))), /line 1 may be a title/);
  refuses(() => read('mouse', `A,,,,\n${blanks(',')(rocky(5))}`), /line 1 may be a title/);
  refuses(() => read('mouse', under('CHEESE')(rocky(6).with(3, '..x...'))), /^line 5, [^#]*$/);
});

const WALLED = mazeSetup('W.WWA\nS.G.E').board.with(0, 'WWWWWWWWWW');

test('walls are read in every form, in the top row too', () => {
  for (const top of ['WWWWWWWWWW', 'WGAWTTTTTT', 'W.........', 'WW.WWGWW.W']) {
    const rows = WALLED.with(0, top);
    for (const [name, write] of Object.entries(FORMS))
      assert.equal(read('maze', write(rows)), rows, `${top} with ${name}`);
  }
});

test('a title or a message with a W in it is not taken for walls', () => {
  for (const title of ['WEST', 'WEST GATE', 'SWEETWATER', 'sweetwages', 'WET WASTE', 'SEAWEED...'])
    for (const rows of [BOARDS.maze, WALLED])
      assert.equal(read('maze', under(title)(rows)), rows, title);
  for (const title of ['WWW', 'WWWWWWWWWW', 'WEE', 'W.W.W'])
    assert.equal(read('maze', under(title)(BOARDS.maze)), BOARDS.maze, title);
  const message = ['We waste sweet eggs', '```', ...BOARDS.maze, '```', 'We waste sweet eggs'];
  assert.equal(read('maze', message.join('\n')), BOARDS.maze);
});

test('a row of walls too many is refused', () => {
  for (const first of ['WWWWWWWWWW', 'WW.WWGWW.W', 'WWWWWWWWW'])
    refuses(() => read('maze', under(first)(WALLED)), /has 11 rows|ambiguous/);
});

test("a spreadsheet's export reads as it stands, with its blank rows", () => {
  const rows = read('maze', readFileSync(fixture('boards/maze-spreadsheet.csv')));
  assert.equal(rows, mazeSetup('..G......A\n..........\n.T........\nS..G.E....').board);
});

test('a maze has a known size, so it may lose or gain blanks at its edges', () => {
  const rows = BOARDS.maze.with(0, '.T........');
  for (const write of [
    eachLine(blanks(','), (line) => line.slice(0, -3)),
    eachLine(blanks(','), (line) => line + ','.repeat(10)),
    eachLine(blanks('\t'), (line) => line.trimEnd()),
    () => blanks('\t')(rows).trimEnd(),
    () => `Title,,,,,,,,,\n,,,,,,,,,\n${blanks(',')(rows)}${'\n,,,,,,,,,'.repeat(12)}`,
  ])
    assert.equal(read('maze', write(rows)), rows);
});

test('where blank edges leave the board in doubt it says so, and dots in the corners settle it', () => {
  const rows = ['.....', '.S...', '..M..', '.....', '...S.'];
  for (const write of [
    eachLine(
      (text) => text,
      (line) => `${line},`,
    ),
    eachLine(
      (text) => text,
      (line) => line.replace(/,+$/, ''),
    ),
    (text) => `Title\n,,,,\n${text}`,
  ]) {
    const text = blanks(',')(rows);
    refuses(
      () => read('mouse', write(text)),
      /edges are ambiguous; put a dot in each of its blank corners/,
    );
    assert.equal(
      read('mouse', write(`.${text.replace('\n', '.\n').replace(/\n(?=.*$)/, '\n.')}.`)),
      rows,
    );
  }
  refuses(() => read('maze', blanks(',')(BOARDS.maze.slice(1))), /9 rows and 10 columns/);
  refuses(
    () => read('mouse', 'S,S,S,S,\nS,M,S,S,\nS,S,S,S,\nS,S,S,S,\n,,,,'),
    /ambiguous: 5 with the blank cells, and 4 without/,
  );
  assert.equal(read('mouse', ',S,,,\nS,M,,,\n,,,S,\n,,S,.,'), ['.S..', 'SM..', '...S', '..S.']);
});

/** As a spreadsheet saves cells: nothing past the last row and column that hold anything. */
function saved(cells) {
  const height = cells.findLastIndex((row) => row.some(Boolean)) + 1;
  const width = Math.max(...cells.map((row) => row.findLastIndex(Boolean))) + 1;
  return cells
    .slice(0, height)
    .map((row) => row.slice(0, width).join())
    .join('\r\n');
}
const cellsOf = (rows) => rows.map((row) => [...row].map((cell) => cell.replace('.', '')));
const TIGHT = ['.....', '..S.S', '...M.', '.....', '.S...'];

test('a table that may have lost its last rows and columns is refused, with what to type where', () => {
  const larger = [...TIGHT.map((row) => `${row}.`), '......'];
  for (const text of [
    saved(cellsOf(larger)),
    blanks(';')(TIGHT),
    blanks('\t')(TIGHT),
    quoted(blanks(','))(TIGHT),
    `Burrows,,,,\n${blanks(',')(TIGHT)}`,
    `.${blanks(',')(TIGHT)}`,
  ])
    refuses(
      () => read('mouse', text),
      /leaves out blank last rows and columns.*put a dot in each blank corner of the board, such as row 5, column 5 if it is 5 x 5$/,
    );
  for (const text of [',S,,,\nS,M,,,\n,,,S,\n,,S,,', ',,S,,\n,S,M,,\n,,,,S\n,,,S,'])
    refuses(() => read('mouse', text), /a spreadsheet .* ambiguous; put a dot/);
});

test('a table that cannot have lost its end is read', () => {
  const largest = Array(20)
    .fill('.'.repeat(20))
    .with(1, '.M'.padEnd(20, '.'))
    .with(19, 'S'.repeat(20));
  assert.equal(read('mouse', blanks(',')(largest)), largest);
  for (const text of [
    `${blanks(',')(TIGHT)}.`,
    ...[
      'blank cells under a header',
      'spaces for free cells',
      'a Markdown table of blank cells',
      'commas',
    ].map((form) => FORMS[form](TIGHT)),
  ])
    assert.equal(read('mouse', text), TIGHT, text);
});

test('no board that a spreadsheet saves is misread, and doing as the refusal says gives it back', () => {
  const places = fc.array(fc.nat(), { minLength: 1, maxLength: 12 });
  property(
    sweepCount(1500),
    fc.integer({ min: 4, max: 7 }),
    fc.nat(),
    places,
    (size, mouse, snakes) => {
      const cells = Array.from({ length: size }, () => Array(size).fill(''));
      for (const at of snakes) cells[at % size][Math.floor(at / size) % size] = 'S';
      const [y, x] = [mouse, mouse >> 8].map((at) => 1 + (at % (size - 2)));
      fc.pre(cells[y][x] === '');
      cells[y][x] = 'M';
      const rows = cells.map((row) => row.map((cell) => cell || '.').join(''));
      const { message } = refuses(() => read('mouse', saved(cells)), /^line /);
      const [, row, column, named] = /row (\d+), column (\d+) if it is (\d+)/.exec(message) ?? [];
      if (Number(named) === size) cells[row - 1][column - 1] = '.';
      for (const top of [0, size - 1]) for (const left of [0, size - 1]) cells[top][left] ||= '.';
      assert.match(message, /put a dot in/);
      assert.equal(read('mouse', saved(cells)), rows);
    },
  );
});

test('a dot in the last corner does not cut off a blank first row and column', () => {
  const rows = ['.....', '.S...', '..M..', '.....', '.....'];
  assert.equal(read('mouse', `${blanks(',')(rows)}.`), rows);
  refuses(() => read('mouse', `${blanks(',')(TIGHT.slice(1))}.`), /edges are ambiguous/);
  const cornered = rows.with(1, '.S..S').with(4, '.S...');
  refuses(() => read('mouse', `${blanks(',')(cornered)}.`), /edges are ambiguous/);
});

test('a file with two boards says where the second starts', () => {
  for (const [game, rows] of Object.entries(BOARDS)) {
    const [text, sheet] = [rows.join('\n'), blanks(',')(rows)];
    const fenced = `\`\`\`\n${text}\n\`\`\``;
    for (const [file, line, column] of [
      [`${text}\n\n${text}`, rows.length + 2, 1],
      [`One\n${text}\nTwo\n${text}`, rows.length + 3, 1],
      [`${sheet}\n${sheet}`, rows.length + 1, 1],
      [`${fenced}\nor\n${fenced}`, rows.length + 5, 1],
      [`${fenced}\n${text}`, rows.length + 3, 1],
      [rows.map((row) => `${row}  ${row}`).join('\n'), 1, rows.length + 3],
    ])
      refuses(
        () => read(game, file),
        new RegExp(`^line ${line}, column ${column}: a second board`),
      );
  }
  refuses(
    () => read('mouse', `....\n.M..\n....\nS...\n${BOARDS.mouse.join('\n')}`),
    /line 5.*second/,
  );
});

test('the cells are whatever the game says they are', () => {
  const grid = new TextGrid('W,,w\n,,\n,X,', { symbols: 'WX.', minSize: 3, maxSize: 3 });
  assert.equal(
    ['W', 'X', '.'].map((symbol) => grid.find(symbol).length),
    [2, 1, 6],
  );
});

test('any bytes give a board or a named error', () => {
  const edits = fc.array(
    fc.tuple(
      fc.nat(120),
      fc.nat(2),
      fc.oneof(fc.nat(255), fc.constantFrom(...Buffer.from('.SMGE#\n ,\t|"`'))),
    ),
    { maxLength: 3 },
  );
  const outcomes = new Set();
  property(
    sweepCount(3000),
    fc.constantFrom('mouse', 'maze'),
    fc.option(fc.uint8Array(), { freq: 2 }),
    edits,
    fc.constantFrom(between(''), ...Object.values(FORMS)),
    (game, noise, changes, write) => {
      const bytes = [...(noise ?? Buffer.from(write(BOARDS[game])))];
      for (const [at, removed, byte] of changes) bytes.splice(at, removed, byte);
      try {
        const rows = read(game, bytes);
        assert.equal(read(game, rows.join('\n')), rows);
        outcomes.add('board');
      } catch (error) {
        assert.instance(error, Failure);
        assert.match(wordsFor(error), /^line \d+, column \d+: \P{Cc}+$/u);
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
    assert.ok(finish(RULES[game].solver.advise(start)).moves >= 3, name);
  }
});

test.run();
