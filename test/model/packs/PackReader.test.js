import { test } from 'uvu';
import * as assert from 'uvu/assert';
import fc from 'fast-check';
import { range } from '../../../src/model/numbers.ts';
import { packText } from '../../../src/model/puzzle/packs/Pack.ts';
import { PackReader } from '../../../src/model/puzzle/packs/PackReader.ts';
import { BoardCode } from '../../../src/model/puzzle/sharing/BoardCode.ts';
import { failureText } from '../../../src/view/text/failureText.ts';
import { property } from '../../support/games.js';
import { packOf, room } from '../../support/packs.js';
import { RULES } from '../../support/rules.js';

const reader = new PackReader([RULES.maze, RULES.mouse]);
const [ONE, TWO] = ['S....\n.....\n..M..\n.....\n.....', '....S\n.....\n..M..\n.....\n.....'];
const CLUB = `# pack: Tuesday club
# author: Us

# title: Room 1
# idea: Go left.
# mine
${ONE}

# title: Room 2
${TWO.replace('M', '?')}

${TWO}
`;

test('a pack gives its boards with their words, and a bad one with its line', () => {
  const { rules, title, author, entries } = reader.read(CLUB);
  assert.equal([rules.name, title, author], ['mouse', 'Tuesday club', 'Us']);
  assert.equal(
    entries.map(({ title, idea, board }) => [title, idea, board?.join('\n')]),
    [
      ['Room 1', 'Go left.', ONE],
      ['Room 2', undefined, undefined],
      ['', '', TWO],
    ],
  );
  assert.is(entries[1].failure.fault.line, 16);
});

test('a pack is written back whole, with its bad board and its comments', () => {
  assert.is(packText(reader.read(CLUB)), CLUB);
});

test('one board is no pack, unless it says so', () => {
  assert.is(reader.read(ONE), undefined);
  assert.is(reader.read(`# pack: Small\n${ONE}`).entries.length, 1);
});

test('a board that comes twice is refused the second time', () => {
  const { entries } = reader.read([ONE, TWO, ONE].join('\n\n'));
  assert.equal(
    entries.map(({ failure }) => failure?.fault),
    [
      undefined,
      undefined,
      { reason: 'at-line', line: 13, cause: { reason: 'repeated-board', first: 1 } },
    ],
  );
});

const essence = ({ title, author, entries }) => [
  title,
  author,
  entries.map(({ title, idea, board, failure }) =>
    failure ? failureText(failure, {}) : [title, idea, board.join('\n')],
  ),
];
const CLEAN = `# pack: Club\n# author: Us, too\n\n# title: A\n# idea: Left, "then" right.\n${ONE}\n\n# title: B\n${TWO}\n`;
const eachLine = (change) => (text) => text.trimEnd().split('\n').map(change).join('\n');
const asTable = (sign) =>
  eachLine((line) =>
    line.startsWith('#')
      ? `"${line.replaceAll('"', '""')}"${sign.repeat(4)}`
      : line
        ? [...line].join(sign)
        : sign.repeat(4),
  );

for (const [name, change] of Object.entries({
  'Windows line ends': (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  'old line ends': (text) => text.replaceAll('\n', '\r'),
  'indents and trailing spaces': eachLine((line) => `  ${line} `),
  'a quotation': eachLine((line) => `> ${line}`),
  'a message round a fence': (text) => `Here is my pack\n\`\`\`text\n${text}\`\`\`\nHave fun!`,
  commas: asTable(','),
  semicolons: asTable(';'),
  tabs: asTable('\t'),
  'other spellings of its keys': (text) =>
    text.replace(/# (\w+): /g, (_, key) => `#${key.toUpperCase()} :`),
  'a gap under each comment': (text) => text.replace(/^#.*$/gm, '$&\n'),
  'a gap inside a board': (text) => text.replace('..M..', '\n..M..'),
  'a blank row inside a board': (text) =>
    `sep=,\n${asTable(',')(text.replace('..M..', '\n..M..'))}`,
  'no gaps': (text) => text.replaceAll('\n\n', '\n'),
  'double spacing': (text) => text.replaceAll('\n', '\n\n'),
  'rules between its boards': (text) => text.replaceAll('\n\n', '\n-----\n'),
  'a code for a board': (text) =>
    text.replace(
      TWO,
      new BoardCode(RULES.mouse).write(RULES.mouse.ownSetup(TWO.split('\n'), 'file')),
    ),
}))
  test(`a pack with ${name} reads as the clean one`, () => {
    assert.equal(essence(reader.read(change(CLEAN))), [
      'Club',
      'Us, too',
      [
        ['A', 'Left, "then" right.', ONE],
        ['B', '', TWO],
      ],
    ]);
  });

test('a line of words over a board is its title', () => {
  const { entries } = reader.read(`Room 1\n${ONE}\n\nThe long way\n${TWO}`);
  assert.equal(
    entries.map(({ title, board }) => [title, board.length]),
    [
      ['Room 1', 5],
      ['The long way', 5],
    ],
  );
});

test('whatever is read as one board is no pack', () => {
  const table = 'S,,,,.\n,,,,\n,,M,,\n,,,,\n.,,,,.';
  for (const text of [
    ONE.replaceAll('\n', '\n\n'),
    `Try this.\n\n\`\`\`\n${ONE}\n\`\`\`\n\nOK?`,
    `CHEESE\n\n${ONE}`,
    table,
    `# author: Us\n\n${ONE}`,
  ])
    assert.equal(reader.readAny(text).board.length, 5, text);
});

test('a board of the other game, a bad code and a title alone are named with their lines', () => {
  const text = [
    ONE,
    room(1),
    room(2),
    'MAZE-1ABCDEFGHJKMNPQ',
    '# title: Lost',
    `# title: Last\n${room(3)}`,
  ].join('\n\n');
  const pack = reader.read(text);
  assert.equal(
    essence(pack)[2].map((entry) => (Array.isArray(entry) ? entry[0] : entry)),
    [
      'line 1: this is a board of mouse, in a pack of maze',
      '',
      '',
      'line 29: this code has a typo, or is cut short; copy it again',
      'line 31: there is no board or code here',
      'Last',
    ],
  );
});

test('a pack with no good board, or over a limit, is refused with the cause', () => {
  const faultOf = (text) => {
    try {
      return reader.read(text).entries.length;
    } catch ({ fault }) {
      return fault.cause?.reason ?? fault.reason;
    }
  };
  const texts = [
    '# pack: A',
    `# pack: A\n${ONE.replace('M', '?')}`,
    ...[1000, 1001].map((count) => packOf('A', range(count))),
    `# pack: A${' '.repeat(2 ** 22)}`,
  ];
  assert.equal(texts.map(faultOf), [
    'nothing-here',
    'not-a-cell',
    1000,
    'too-many-boards',
    'huge-pack',
  ]);
});

test('no words can break out of their line, and a second writing changes nothing', () => {
  const words = fc
    .array(
      fc.constantFrom('\n', '\r', '#', ' ', 'title:', 'a', '"', '.', ONE, '\u202e', '\u2028', 'é'),
    )
    .map((parts) => parts.join(''));
  property(100, words, words, words, (title, author, idea) => {
    const entries = [ONE, TWO].map((rows) => ({
      title,
      idea,
      board: rows.split('\n'),
      comments: ['# mine'],
    }));
    const read = reader.read(packText({ title, author, comments: ['# ours'], entries }));
    assert.equal(
      read.entries.map(({ board, comments }) => [board.join('\n'), comments]),
      [
        [ONE, ['# mine']],
        [TWO, ['# mine']],
      ],
    );
    assert.equal(
      [read.comments, essence(reader.read(packText(read)))],
      [['# ours'], essence(read)],
    );
  });
});

test.run();
