import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CheckedText } from '../../../src/model/codes/CheckedText.ts';
import { Failure } from '../../../src/model/Failure.ts';
import { finish } from '../../../src/model/Job.ts';
import { range } from '../../../src/model/numbers.ts';
import { BoardCode } from '../../../src/model/puzzle/sharing/BoardCode.ts';
import { BoardReader } from '../../../src/model/puzzle/reader/BoardReader.ts';
import { LevelFiles } from '../../../src/storage/boards/LevelFiles.ts';
import { challengeOf } from '../../../src/view/text/puzzle/challenges.ts';
import { mazeSetup, property, refuses, rowsOf, seeds } from '../../support/games.js';
import { RULES } from '../../support/rules.js';
import { sweepCount, swept } from '../../support/sweep.js';

const reader = new BoardReader([RULES.maze, RULES.mouse]);
const codeOf = (game, setup) => new BoardCode(RULES[game]).write(setup);
const MAZE = mazeSetup('T.G.A\nSWG.E');
const MOUSE = { board: rowsOf('....\n.M..\n....\n...S'), difficulty: 'hard', seed: 7 };
const plain = (text) => text.replace(/O/g, '0').replace(/[IL]/g, '1');
/** What the code in a text holds. */
const held = (text) => {
  const { rules, board, difficulty, seed } = reader.read(text);
  return { board, difficulty, seed, game: rules.name };
};
const CODES = [codeOf('maze', MAZE), codeOf('mouse', MOUSE)];

test('a released code gives the same board for ever', () => {
  assert.equal(CODES, ['MAZE-1VABAKVG1A59CJ6SFQAVKPT1D', 'MOUSE-1PE6800000Q4XFA94W']);
  assert.equal(
    [
      'MAZE-252340THVDDB2GZKR7PWFRVHGP4ZVHMA31DS5627A1K39Y6',
      'MOUSE-2VAMYXPF2M4SHQS6TG0000018SVW86Q',
    ].map((code) => reader.read(code).board.slice(-6).join(' ')),
    [
      '.IY...WWWW GWBIGEWWWW III..WWWWW I..WW.WWWW AG....WWWW SW.I..WWWW',
      '.....C.. ..EM...S ........ ..BE.... .....E.. ........',
    ],
  );
});

test('any dealt board has a code of at most 80 characters, which holds the board and how the mouse plays', () => {
  property(
    100,
    seeds,
    fc.integer({ min: 4, max: 20 }),
    fc.constantFrom('easy', 'normal', 'hard'),
    (seed, size, difficulty) => {
      const { board } = finish(RULES.mouse.deal({ size, difficulty, deal: 'plain' }, seed));
      const code = codeOf('mouse', { board, difficulty, seed });
      assert.equal(
        [code.length <= 80, held(code)],
        [true, { board, difficulty, seed, game: 'mouse' }],
      );
    },
  );
  // No maze needs more digits than one with every piece and equal shares of wall, trap and floor.
  const crowded = `E${'G'.repeat(5)}${'A'.repeat(10)}${'WT.'.repeat(28)}`.slice(0, 99);
  property(100, fc.shuffledSubarray([...crowded], { minLength: 99 }), (cells) => {
    const board = cells.toSpliced(90, 0, 'S').join('').match(/.{10}/g);
    const code = codeOf('maze', { board });
    assert.equal([code.length <= 80, reader.read(code).board], [true, board]);
  });
});

test('O is read as 0, and I or l as 1', () => {
  for (const code of CODES)
    for (const one of 'Il') {
      const typed = code.replaceAll('0', 'O').replaceAll('1', one);
      assert.equal(held(`${typed} or ${code}`), held(typed));
      assert.equal(held(typed), held(code));
    }
});

test('a code survives a chat message', () => {
  const [code] = CODES;
  for (const message of [
    `try ${code.toLowerCase()}.`,
    `"${code}"!`,
    `_${code}_`,
    `a\nmaze-solving\nfriend says:\n\n**${code}**, twice: ${code}`,
  ])
    assert.equal(reader.read(message, RULES.maze).board, MAZE.board);
  refuses(() => reader.read(CODES.join(' or ')), /several codes/);
  refuses(() => reader.read(code, RULES.mouse), /a board of MazeRunner, not of Catch the Mouse/);
});

test('every wrong, missing, extra or swapped character is refused as a typo', () => {
  for (const code of CODES) {
    const typos = range(code.length).flatMap((at) => [
      code.slice(0, at) + code.slice(at + 1),
      code.slice(0, at) + (code[at + 1] ?? '') + code[at] + code.slice(at + 2),
      ...[...'0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ'].flatMap((letter) =>
        [1, 0].map((cut) => code.slice(0, at) + letter + code.slice(at + cut)),
      ),
    ]);
    for (const typo of swept(typos).filter((text) => plain(text) !== plain(code)))
      refuses(() => reader.read(typo), /typo/);
  }
});

test('any text, and any digits that pass the check, give a valid board or a plain refusal', () => {
  const forged = fc
    .tuple(fc.constantFrom('MAZE-1', 'MOUSE-1'), fc.bigInt(0n, 1n << 200n))
    .map(([prefix, value]) => new CheckedText(prefix).write(value));
  const pieces = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.constantFrom(...CODES, '\n', 'maze-1', '# title: \u202e../x\n', MAZE.board.join('\n')),
  );
  property(
    sweepCount(600),
    fc.oneof(
      forged,
      fc.array(pieces, { maxLength: 4 }).map((parts) => parts.join('')),
    ),
    (text) => {
      try {
        const found = reader.read(text);
        const { title = '' } = challengeOf('MazeRunner', found);
        return (
          found.rules.isBoard(found.board) && title.length <= 24 && !/\p{Cc}|\p{Cf}/u.test(title)
        );
      } catch (error) {
        return error instanceof Failure;
      }
    },
  );
});

test('a board with new pieces has a code of form 2, and a later form asks for a newer version', () => {
  for (const game of ['maze', 'mouse']) {
    for (const { board } of new LevelFiles().of(RULES[game]).slice(40)) {
      const code = codeOf(game, { board });
      assert.equal([/^\w+-2/.test(code), reader.read(code).board], [true, board]);
    }
  }
  refuses(() => reader.read(new CheckedText('MAZE-3').write(123456789n)), /needs a newer version/);
});

test.run();
