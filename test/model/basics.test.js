import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { CommandLog } from '../../src/model/CommandLog.ts';
import { bounded, finish } from '../../src/model/Job.ts';
import { range } from '../../src/model/numbers.ts';
import { Playthrough } from '../../src/model/Playthrough.ts';
import { Point } from '../../src/model/Point.ts';
import { BoardReader } from '../../src/model/puzzle/reader/BoardReader.ts';
import { Random } from '../../src/model/Random.ts';
import { Rect } from '../../src/model/Rect.ts';
import { printable, shortened } from '../../src/model/text.ts';
import { clockTime } from '../../src/model/time.ts';
import { capitalised, counted } from '../../src/view/text/english.ts';
import { readChallenge, writeChallenge } from '../../src/view/text/puzzle/challenges.ts';
import { mazeAfter, mazeSetup, property, refuses } from '../support/games.js';
import { RULES } from '../support/rules.js';

test('Point: arithmetic gives new points and leaves the old alone', () => {
  const point = new Point(3, 4);
  assert.equal(point.plus(new Point(1, -1)), new Point(4, 3));
  assert.equal(point.minus(new Point(1, -1)), new Point(2, 5));
  assert.equal(point.times(2), new Point(6, 8));
  assert.equal(point.toward(new Point(7, 0), 0.25), new Point(4, 3));
  assert.is(point.distanceTo(new Point(0, 0)), 5);
  assert.ok(point.equals(new Point(3, 4)));
  assert.not(point.equals(new Point(3, 5)));
});

test('Rect: holds its top and left edges only, and splits into columns', () => {
  const rect = Rect.around(new Point(50, 20), 100, 40);
  assert.equal(
    [
      [0, 0],
      [99, 39],
      [100, 0],
      [0, 40],
      [-1, 0],
    ].map(([x, y]) => rect.contains({ x, y })),
    [true, true, false, false, false],
  );
  assert.equal(rect.column(1, 2, 10), new Rect(55, 0, 45, 40));
  assert.equal(
    Rect.enclosing([new Point(5, 9), new Point(1, 20), new Point(3, 4)]),
    new Rect(1, 4, 4, 16),
  );
  assert.equal(rect.grown(5).centre, rect.centre);
});

test('Random: a seed repeats, while streams and neighbouring seeds differ', () => {
  const draws = (seed, stream) => new Random(seed, stream).sample(range(1000), 4);
  assert.equal(draws(1, 'a'), draws(1, 'a'));
  assert.not.equal(draws(1, 'a'), draws(1, 'b'));
  assert.ok(new Set(range(50).map((seed) => new Random(seed, 'a').whole(0, 9))).size >= 9);
  assert.equal(new Random(1, 'a').sample([1, 2, 3], 9).sort(), [1, 2, 3]);
  assert.is(Random.seedAfter(0), 1013904223);
  assert.is(Random.seedAfter(Random.MAX_SEED), 1012239698);
});

test('words: counts, times, and text without control characters', () => {
  assert.equal(
    [counted(1, 'click'), counted(0, 'click'), clockTime(120 * 187), capitalised('easy')],
    ['1 click', '0 clicks', '3:07', 'Easy'],
  );
  assert.is(printable('a\u001b[2J\u0007\u009b\u202e\né'), 'a[2Jé');
});

test('CommandLog: behaves as a plain list under appends and truncations', () => {
  property(
    200,
    fc.array(fc.oneof(fc.constantFrom('a', 'a', 'b'), fc.nat(12)), { maxLength: 60 }),
    (steps) => {
      const log = new CommandLog();
      let list = [];
      for (const step of steps) {
        if (typeof step === 'string') log.append(step);
        else log.truncate(step);
        list = typeof step === 'string' ? [...list, step] : list.slice(0, step);
      }
      const copy = new CommandLog(log.copy());
      assert.equal(
        range(copy.length).map((index) => copy.at(index)),
        list,
      );
      assert.is(
        [...log].length,
        list.filter((command, index) => command !== list[index - 1]).length,
      );
    },
  );
});

test('Playthrough: goes back and forth, and a new move replaces the undone ones', () => {
  const playthrough = mazeAfter('RRU');
  const end = playthrough.game.fingerprint();
  playthrough.seek(1);
  assert.equal(
    [playthrough.position, playthrough.length, playthrough.game.gold, playthrough.copy().length],
    [1, 3, 0, 1],
  );
  playthrough.seek(99);
  assert.is(playthrough.game.fingerprint(), end);
  playthrough.seek(1);
  playthrough.play('U');
  assert.equal(
    [...playthrough.runs()],
    [
      ['R', 1],
      ['U', 1],
    ],
  );
});

test('Playthrough: a refused move is not logged and keeps the redo', () => {
  const playthrough = mazeAfter('RR');
  playthrough.seek(1);
  assert.is(playthrough.play('D'), 'off-map');
  assert.equal([playthrough.position, playthrough.length], [1, 2]);
});

test('Playthrough: a log that the rules reject fails and names the command', () => {
  const replay = (runs) => () =>
    finish(new Playthrough(RULES.maze, mazeSetup('S.E'), { commands: runs }).load());
  assert.not(refuses(replay([['R', 3]]), /command 3 \(game-over\)/).isBadInput);
  assert.ok(refuses(replay([['toString', 1]]), /command 1 is not/).isBadInput);
});

test('a property that returns false fails', () => {
  assert.throws(
    () => property(20, fc.nat(9), (digit) => digit < 5),
    /returning false|Counterexample/,
  );
});

test('rectangles overlap only if they share some area, which is the part of one within the other', () => {
  const square = new Rect(10, 10, 20, 20);
  assert.equal(new Rect(25, 0, 50, 15).within(square), new Rect(25, 10, 5, 5));
  assert.equal(square.within(square.times(0.5)), new Rect(10, 10, 5, 5));
  assert.ok(square.encloses(square));
  for (const [x, y] of [
    [1, 0],
    [-1, 0],
    [0, 1],
    [0, -1],
  ])
    assert.not(square.encloses(square.part(x, y, 20, 20)));
  assert.ok(square.overlaps(square.part(19, 19, 5, 5)));
  for (const [x, y] of [
    [20, 0],
    [-20, 0],
    [0, 20],
    [0, -20],
    [50, 50],
  ]) {
    const beside = square.part(x, y, 20, 20);
    const { width, height } = beside.within(square);
    assert.equal([beside.overlaps(square), width * height], [false, 0]);
  }
});

const JOINED = [
  '👨\u200d👩\u200d👧',
  '👩🏽\u200d🍳',
  '🏳\ufe0f\u200d🌈',
  '🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}',
  'می\u200cروم',
];

test('text is never cut inside a character', () => {
  for (const character of ['😀', 'e\u0301', '👍🏽', '🇫🇷', ...JOINED.slice(0, -1)])
    for (let length = 1; length <= character.length + 1; length++)
      assert.is(
        shortened(`a${character}b`, length),
        length > character.length ? `a${character}` : 'a',
      );
  assert.is(BoardReader.titleIn(`# title: ${'a'.repeat(23)}😀`), 'a'.repeat(23));
});

test('a title keeps the joiners inside an emoji or a word, in a file and in a message', () => {
  for (const joined of JOINED) {
    const title = `a ${joined}`;
    const message = writeChallenge('MazeRunner', `"${title}"`, '', 'MAZE-1');
    assert.is(BoardReader.titleIn(`# title: ${title}`), title);
    assert.is(readChallenge('MazeRunner', message).title, title);
  }
  assert.is(BoardReader.titleIn(`# title: ${'a'.repeat(18)}${JOINED[0]}`), 'a'.repeat(18));
});

test('a joiner that joins nothing is removed', () => {
  assert.is(printable('\u200da\u200db\u200c😀\u200d\u202e \u{e0067}🏴\u{e007f}'), 'ab😀 🏴');
});

test('a bounded job gives its result, or nothing after its last pause', () => {
  function* pausing(times) {
    for (let paused = 0; paused < times; paused++) yield;
    return times;
  }
  assert.equal(
    [0, 2, 3].map((times) => finish(bounded(pausing(times), 3))),
    [0, 2, undefined],
  );
});

test.run();
