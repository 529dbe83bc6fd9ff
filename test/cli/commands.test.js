import { existsSync, readFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { UtcBoard } from '../../src/model/puzzle/modes/UtcBoard.ts';
import { SdlPackage } from '../../src/setup/SdlPackage.ts';
import { arcade, arcadeOnEach, fixture } from '../support/cli.js';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { room } from '../support/rules.js';
import { temporaryFolder } from '../support/temporary.js';

// Ends the process with 99 if anything loads a native addon or starts a program.
const NO_SDL = [
  '--import',
  `data:text/javascript,import c from "node:child_process";process.dlopen=c.spawnSync=()=>process.exit(99);(await import("node:module")).syncBuiltinESMExports()`,
];
const run = (line, input) =>
  arcade(Array.isArray(line) ? line : line.split(' '), { input, node: NO_SDL });

function output(line, input) {
  const { status, stdout, stderr } = run(line, input);
  assert.equal([status, stderr], [0, '']);
  return stdout;
}

function assertFailed({ status, stdout, stderr }, line, code, message) {
  assert.equal([status, stdout], [code, ''], `${line}: ${status} ${stderr}`);
  assert.match(stderr, /^arcade: \P{Cc}+\n(\P{Cc}+\n)?$/u);
  assert.match(stderr, message);
}

const fails = (line, code, message, input) => assertFailed(run(line, input), line, code, message);

function file(content) {
  const path = join(temporaryFolder(), 'a file.json');
  writeFileSync(path, content);
  return path;
}

test('--help and --version work without SDL', () => {
  assert.match(output('--help'), /arcade pong[^]*arcade replay/);
  assert.match(output('pong --help'), /--power-ups/);
  assert.match(output('--version'), /^\d+\.\d+\.\d+\n$/);
});

const USAGE_ERRORS = [
  ['mouse', /size is missing.* 4 to 20\. Example: arcade mouse 9/],
  ...['3', '21', 'nine', '9.5', '-4', '--size 1e1', '--size'].map((size) => [
    `mouse ${size}`,
    /4 to 20.*Example/,
  ]),
  ['mouse 9 --size 8', /given twice/],
  ['mouse 9 --difficulty 3', /easy, normal or hard/],
  ...['11', '-1', 'hard'].map((level) => [`maze --difficulty ${level}`, /0 to 10/]),
  ...['abc', '4294967296', '-1', '1.5'].map((seed) => [
    `pong --seed ${seed}`,
    /--seed must be .* 0 to 4294967295/,
  ]),
  ['pong --players 3', /1 or 2/],
  ['pong --points 0', /from 1 to 21/],
  ['pong --points 22', /from 1 to 21/],
  ['pong --rival 17', /from 1 to 16/],
  ['pong --speed 49', /from 50 to 100/],
  ['pong --speed 101', /from 50 to 100/],
  ['pong --rival 2 --players 2', /--rival cannot go with --players/],
  ['pong --join PONG-1ABCDEF', /--join: this join code has a typo/],
  ['pong --join hello', /not a join code/],
  ['pong --join PONG-1 --spin', /--join cannot go with --spin/],
  ['pong --host --rival 1', /--host cannot go with --rival/],
  ['pong --via 127.0.0.1:5', /--via needs --join/],
  ['pong --host --bind 127.0.0.1 --port 70000', /from 0 to 65535/],
  ['--bind somewhere', /--bind must be one IP address/],
  ['maze --host', /unknown command or flag: host/],
  ['pong --spin=yes', /takes no value/],
  ['tennis', /unknown command or file: tennis/],
  ['muose 9 --plain', /unknown command or file: muose/],
  ['--tennis', /unknown command or flag: tennis/],
  ['pong --plain', /unknown command or flag: plain. See: arcade pong --help/],
  ['maze --daily --seed 4', /--daily cannot go with --seed/],
  ['maze --level no-such-file', /cannot read no-such-file: there is no such file/],
  ['maze --record', /needs a file name/],
  ['pong --record no/such/folder.json', /--record cannot write .* no such file or folder/],
  ['pong --record .', /it is a folder/],
  ['maze --grade 6', /--grade must be a whole number from 1 to 5/],
  ...['9', '--size 9', '--difficulty easy', '--plain', '--daily', '--level x'].map((flag) => [
    `mouse --grade 2 ${flag}`,
    /--grade cannot go with/,
  ]),
  ['open maze-41', /there is no level or code "maze-41"/],
  ['open MAZE-1ABCDEFGHJKMNP', /typo/],
  ...['2027-02-29', 'tomorrow', ''].map((date) => [
    `maze --date ${date}`,
    /--date must be today, or a date/,
  ]),
  ...['9', '--grade 2', '--seed 1', '--plain', '--daily', '--difficulty easy'].map((flag) => [
    `mouse --date today ${flag}`,
    /--date cannot go with/,
  ]),
  ['levels pong', /maze or mouse/],
  ['deal', /missing/],
  ['deal pong', /maze or mouse/],
  ['deal mouse', /size is missing/],
  ['deal maze --count 0', /--count/],
  ['solve maze .', /it is a folder/],
];
const refusals = arcadeOnEach(
  USAGE_ERRORS.map(([line]) => line.split(' ')),
  { node: NO_SDL },
);
for (const [index, [line, message]] of USAGE_ERRORS.entries())
  test(`"${line}" is a usage error`, () => assertFailed(refusals[index], line, 2, message));

test('deal prints the boards that the game deals, an empty line between them', () => {
  const game = new HeadlessArcade(opening.mouse({ size: 7, difficulty: 'hard' }), { seed: 5 });
  const boards = [game.game.setup.board, game.press('R').game.setup.board];
  assert.is(
    output('deal mouse --size 7 --difficulty hard --seed 5 --count 2'),
    `${boards.map((rows) => rows.join('\n')).join('\n\n')}\n`,
  );
  const maze = new HeadlessArcade(opening.maze({ deal: 'plain' }), { seed: 0 }).press('RETURN');
  assert.is(output('deal maze --plain --seed 0'), `${maze.game.setup.board.join('\n')}\n`);
  const [before, daily, after] = [
    UtcBoard.seedAt(new Date()),
    output('deal maze --daily'),
    UtcBoard.seedAt(new Date()),
  ];
  assert.ok([before, after].some((seed) => output(`deal maze --seed ${seed}`) === daily));
});

test('solve reads a file or standard input, and prints words or one line of JSON', () => {
  const empty = '..........\n'.repeat(8);
  assert.is(
    output('solve maze - --json', `${empty}..........\nSGE.......`),
    '{"winnable":true,"gold":1,"moves":2,"route":"RR"}\n',
  );
  assert.is(
    output('solve maze --json -', `${empty}T.........\nSTE.......`),
    '{"winnable":false}\n',
  );
  assert.is(
    output(['solve', 'mouse', file('....\n..M.\n..S.\n....'), '--json']),
    '{"verdict":"win","clicks":1,"first":{"row":2,"column":3}}\n',
  );
  assert.is(output('solve mouse - --json', '....\n.M..\n....\n...S'), '{"verdict":"loss"}\n');
  assert.match(
    output('solve mouse -', '....\n..M.\n..S.\n....'),
    /Win in 1 click.*\nFirst click: row 2, column 3/,
  );
  fails(
    'solve mouse -',
    2,
    /standard input: line 2, column 2: the character U\+001B/,
    '....\n.\u001bM.\n..S.\n....',
  );
  fails(['mouse', '--level', file('#'.repeat(65_537))], 2, /larger than 64 KiB/);
  fails('solve mouse -', 2, /larger than 64 KiB/, '#'.repeat(65_537));
});

test('the kept recordings verify', () => {
  const check = (game) =>
    JSON.parse(output(['replay', fixture(`v1/replays/${game}.json`), '--check', '--json']));
  assert.equal(['pong', 'mouse', 'maze'].map(check), [
    { game: 'pong', outcome: 'won', score: [11, 1] },
    { game: 'mouse', outcome: 'won', score: 4 },
    { game: 'maze', outcome: 'won', score: 5 },
  ]);
  assert.match(
    output(['replay', '--check', fixture('v1/replays/pong.json')]),
    /matches: pong, won, score 11-\d/,
  );
});

test('a truncated, edited, wrong-kind, newer or oversized replay gets a clear error', () => {
  const [maze, pong] = ['maze', 'pong'].map((game) =>
    readFileSync(fixture(`v1/replays/${game}.json`), 'utf8'),
  );
  const huge = file('');
  truncateSync(huge, 16 * 2 ** 20 + 1);
  const cases = [
    [file(maze.slice(0, -30)), 2, /cut short/],
    [fixture('v1/settings.json'), 2, /not an Arcade replay file: its format is "arcade-settings"/],
    [file(maze.replace('arcade-replay', String.raw`\u001b[2Jx`)), 2, /its format is "\[2Jx"/],
    [file(maze.replace('"rules":1', '"rules":3')), 2, /newer version/],
    [file(maze.replace('"S', '"X')), 2, /damaged at setup\.board: not a valid board/],
    [file(pong.replace('"commands":[', '"commands":[["- -",10368001],')), 2, /more than 24 hours/],
    [huge, 2, /larger than 16 MiB/],
    [
      file(maze.replace('"commands":[', '"commands":[["D",1],')),
      1,
      /does not match: the rules refuse command 1/,
    ],
    [file(maze.replace(/"score":\d/, '"score":9')), 1, /claims won with score 9, but ends won/],
    [file(maze.replace(/"seed":\d+/, '"seed":77')), 1, /changed after it was recorded/],
    [file(pong.replace('"spin":true', '"spin":false')), 1, /does not match/],
  ];
  const results = arcadeOnEach(
    cases.map(([path]) => ['replay', path, '--check']),
    { node: NO_SDL },
  );
  cases.forEach(([path, code, message], index) =>
    assertFailed(results[index], path, code, message),
  );
  fails(['replay', file('{}')], 2, /not an Arcade replay/);
});

test('with no display it says so and exits 1, leaving a --record path as it was', async () => {
  await new SdlPackage().locate();
  const record = join(temporaryFolder(), 'game.json');
  const { status, stderr } = arcade(['pong', '--record', record], {
    env: process.platform === 'linux' ? {} : { SDL_VIDEODRIVER: 'none' },
  });
  assert.equal([status, existsSync(record)], [1, false]);
  assert.match(stderr, /no display was found/);
});

test('--record refuses a board file of either game, and leaves it as it was', () => {
  for (const board of ['....\n..M.\n..S.\n....', `${'..........\n'.repeat(9)}SGE.......`]) {
    const path = file(board);
    fails(['pong', '--record', path], 2, /--record cannot write .*: it is a board file/);
    assert.is(readFileSync(path, 'utf8'), board);
  }
});

test('deal --grade prints the puzzles that the game deals, and levels lists a campaign', () => {
  for (const game of ['mouse', 'maze']) {
    const arcade = new HeadlessArcade(
      { screen: 'play', game, choices: { deal: 'graded', grade: 2 } },
      { seed: 5 },
    );
    const boards = [arcade.game.setup.board, arcade.press('R').game.setup.board];
    assert.is(
      output(`deal ${game} --grade 2 --seed 5 --count 2`),
      `${boards.map((rows) => rows.join('\n')).join('\n\n')}\n`,
    );

    const { levels } = JSON.parse(output(`levels ${game} --json`));
    const { board } = opening.level(game, 9).setup;
    assert.equal(
      [levels.length, levels[8]],
      [40, { id: `${game}-09`, chapter: 2, title: levels[8].title, board }],
    );
    assert.is(output(`levels ${game}`).split('\n')[8], `${game}-09  chapter 2  ${levels[8].title}`);
  }
});

test('code prints a code alone on a line, and a code is read wherever a board is', () => {
  const board = output('deal mouse --size 7 --seed 3');
  const code = output('code mouse - --difficulty hard', board);
  assert.match(code, /^MOUSE-1[0-9A-Z]+\n$/);
  assert.is(
    output('solve mouse - --json', `Try ${code.trim().toLowerCase()}.`),
    output('solve mouse - --json', board),
  );
  assert.equal(
    [output(['code', 'mouse', file(code)]), output('code mouse -', board) === code],
    [code, false],
  );
  fails('solve maze -', 2, /a board of Catch the Mouse/, code);
});

test("deal --date prints that day's puzzle, and today is the local date", () => {
  const window = new HeadlessArcade(opening.launcher, { date: '2027-01-05T12:00' }).clickOn(
    "Today's puzzle",
    1,
  );
  assert.is(output('deal maze --date 2027-01-05'), `${window.game.setup.board.join('\n')}\n`);
  // These two zones are never on the same date.
  const todayIn = (TZ) => arcade(['deal', 'maze', '--date', 'today'], { env: { TZ } }).stdout;
  assert.is.not(todayIn('Pacific/Kiritimati'), todayIn('Pacific/Pago_Pago'));
});

test('a command runs though the system cannot describe its output', () => {
  const broken = `data:text/javascript,import f from "node:fs";const{fstatSync}=f;f.fstatSync=(d,o)=>fstatSync(d===1&&999||d,o);(await import("node:module")).syncBuiltinESMExports()`;
  const { status, stdout } = arcade(['deal', 'maze', '--seed', '1'], {
    node: ['--import', broken],
  });
  assert.equal([status, stdout], [0, output('deal maze --seed 1')]);
});

test('a file in place of a command is checked before any window opens', () => {
  fails([file('....\n.MX.\n....\n....')], 2, /a file.json: line 2, column 3/);
  fails([file('{"format":"arcade-settings","version":1}')], 2, /a file.json: .*replay/);
  fails([temporaryFolder()], 2, /not an ordinary file/);
});

test('--world lists and deals the levels and puzzles of a world', () => {
  const listed = (line) => JSON.parse(output(`levels ${line} --json`)).levels;
  assert.equal([listed('maze').length, listed('maze --world all').length], [40, 72]);
  const { id, world, chapter } = listed('mouse --world eggs')[2];
  assert.equal([id, world, chapter], ['mouse-eggs-03', 'eggs', undefined]);
  const dealt = output('deal maze --world guard --grade 1 --seed 3');
  assert.equal(
    [/Y/.test(dealt), JSON.parse(output('solve maze - --json', dealt)).winnable],
    [true, true],
  );
  fails('deal mouse --world ice', 2, /--world .*cheese/);
  fails('deal maze --world ice --plain', 2, /--world/);
});

test('solve --explain adds the reasons, with cells counted from 1', () => {
  const board = room('WWE', 'WWT', '..B.', 'S..').join('\n');
  const [{ claim, cells }] = JSON.parse(output('solve maze - --explain --json', board)).reasons;
  assert.equal(
    [claim, cells],
    [
      'pushed',
      [
        { row: 9, column: 3 },
        { row: 8, column: 3 },
      ],
    ],
  );
  assert.match(
    output('solve maze - --explain', board),
    /into that trap \(2\)\. See row 9, column 3; row 8/,
  );
});

test.run();
