import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { packText } from '../../../src/model/puzzle/packs/Pack.ts';
import { PackReader } from '../../../src/model/puzzle/packs/PackReader.ts';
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
    [undefined, undefined, { reason: 'repeated-board', first: 1, line: 13 }],
  );
});

test.run();
