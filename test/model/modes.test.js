import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../src/model/Job.ts';
import { CalendarPuzzle } from '../../src/model/puzzle/modes/CalendarPuzzle.ts';
import { EndlessRecord } from '../../src/model/puzzle/rating/EndlessRecord.ts';
import { Day } from '../../src/model/records/Day.ts';
import { LevelFiles } from '../../src/storage/boards/LevelFiles.ts';
import { GAME_WORDS } from '../../src/view/text/games.ts';
import { readChallenge, writeChallenge } from '../../src/view/text/puzzle/challenges.ts';
import { modeOf, PONG_DEFAULTS, RULES } from '../support/rules.js';

const { maze, mouse, pong } = RULES;
const levels = new LevelFiles().of(maze);
/** A Monday. */
const now = new Date(2027, 1, 1, 12);
const progress = (results = []) => ({
  results,
  history: () => results,
  rating: () => EndlessRecord.of(results).rating.value,
  levels,
  now,
  takeSeed: () => 7,
});
const level = (number) => maze.levelSetup(levels[number - 1]);
const solved = (...numbers) => numbers.map((one) => ({ level: one, won: true, stars: 3 }));
const details = (mode, results) =>
  mode.offers(progress(results)).map((offer) => GAME_WORDS.maze.offer(offer).detail);

test('each mode of a board game has its own heading', () => {
  const heading = (rules, setup) =>
    GAME_WORDS[rules.name].heading(rules.modeOf(setup), setup, progress())[0];
  const setups = [
    { deal: 'fair', difficulty: 5 },
    { deal: 'plain', difficulty: 0 },
    { deal: 'daily', difficulty: 3, seed: 20270201 },
    { deal: 'graded', grade: 2 },
    { deal: 'endless', grade: 4 },
    { deal: 'day', grade: 1, seed: 20270201 },
    { deal: 'file' },
    { deal: 'trial' },
    level(2),
  ];
  assert.equal(
    setups.map((setup) => heading(maze, setup)),
    [
      'Difficulty 5',
      'Difficulty 0, pot luck',
      'Difficulty 3',
      'Puzzle, grade 2',
      'Endless, grade 4',
      '1 February 2027',
      'Custom board',
      'Trying your board',
      levels[1].title,
    ],
  );
  const tooSmall = { deal: 'daily', difficulty: 'easy', seed: 20270201, board: Array(4) };
  assert.is(heading(mouse, tooSmall), 'Easy, pot luck');
});

test("each of Pong's modes has its own title, and only the tour leads on", () => {
  const setups = [{}, { players: 2 }, { players: 2, online: true }, { rival: 2 }].map((more) => ({
    ...PONG_DEFAULTS,
    ...more,
  }));
  assert.equal(
    setups.map((setup) => GAME_WORDS.pong.titleOf(pong.modeOf(setup).categoryOf(setup))),
    ['Normal', 'Normal, two players', 'Normal, against a friend', 'Rival 2 of 8: Razor'],
  );
  const next = (setup, isWon) => pong.modeOf(setup).next?.(setup, isWon, progress());
  assert.is(finish(next(setups[3], true).deal()).rival, 3);
  assert.equal(
    [next(setups[0], true), next(setups[3], false), next({ rival: 8 }, true).page],
    [undefined, undefined, 'tour'],
  );
  assert.equal(
    pong.modes.flatMap((mode) => mode.offers?.(progress()) ?? []).map(({ page }) => page),
    ['tour', 'host', 'join'],
  );
});

test('a level leads to the next, to the map if that is locked, and at last to the ending', () => {
  const mode = modeOf('maze', 'level');
  const next = (number, isWon) => mode.next(level(number), isWon, progress(solved(number)));
  assert.equal(finish(next(1, true).deal()), level(2));
  assert.equal(
    [next(1, false), next(8, true).page, next(40, true).page],
    [undefined, 'campaign', 'ending'],
  );
});

test('a board that was asked for by name is played again after a loss, and any other gives way', () => {
  const after = (setup, isWon) => maze.modeOf(setup).next(setup, isWon, progress());
  const file = maze.fileSetup(levels[0], 0);
  const dealt = [
    { deal: 'plain', difficulty: 2 },
    { deal: 'graded', grade: 1, board: levels[0].board },
  ].map((setup) => finish(after(setup, false).deal()));
  assert.equal(
    dealt.map(({ deal, seed }) => [deal, seed]),
    [
      ['plain', 7],
      ['graded', 7],
    ],
  );
  assert.equal([after(file, false), finish(after(file, true).deal()).deal], [undefined, 'fair']);
  assert.equal(
    [
      after({ deal: 'day' }, false),
      after({ deal: 'day' }, true).page,
      after({ deal: 'trial' }, false).page,
    ],
    [undefined, 'calendar', 'editor'],
  );
});

test("today's offer tells the grade, and then the streak", () => {
  const mode = modeOf('maze', 'day');
  const win = { date: 20270201, won: true, stars: 3, onTime: true, at: now.getTime() };
  assert.equal(
    [[], [win]].map((results) => details(mode, results)[0]),
    ['Monday: grade 1 of 5', 'Done, 1 day in a row'],
  );
  assert.is(finish(mode.offers(progress())[0].deal()).seed, 20270201);
});

test('a mode knows a shared board for its own only if it is', () => {
  const today = finish(CalendarPuzzle.deal(maze, Day.at(now)));
  const owner = (name, { board }, challenge) =>
    finish(modeOf('maze', name).recognise(maze.fileSetup({ board }, 0), challenge, progress()));
  assert.equal(
    [
      owner('day', today, { date: 20270201 }),
      owner('level', level(3), {}),
      owner('graded', today, { grade: 1 }).grade,
    ],
    [today, level(3), 1],
  );
  assert.equal(
    [
      owner('day', today, { date: 20270208 }),
      owner('day', today, {}),
      owner('level', today, {}),
      owner('graded', today, {}),
    ],
    Array(4).fill(undefined),
  );
});

test('a message gives back its date, grade and result, and a title is only ever a title', () => {
  const result = '2 gold in 9 moves, 3 of 3 stars, try 2, no help';
  const read = (name, score) =>
    readChallenge('MazeRunner', `Look!\n${writeChallenge('MazeRunner', name, score, 'CODE')}`);
  const name = GAME_WORDS.maze.titleOf({ mode: modeOf('maze', 'day'), date: 20270201, grade: 1 });
  assert.equal(read(name, result), { title: undefined, toBeat: result, date: 20270201, grade: 1 });
  assert.equal(read(`"${name}"`, ''), {
    title: name,
    toBeat: undefined,
    date: undefined,
    grade: undefined,
  });
  assert.not.ok(Object.values(readChallenge('MazeRunner', 'CODE')).some(Boolean));
});

test("a level's idea is free in chapter 1, and later a hint", () => {
  const idea = (number) => modeOf('maze', 'level').idea(level(number), progress());
  assert.equal(
    [idea(1), idea(9)],
    [
      { text: levels[0].idea, isFree: true },
      { text: levels[8].idea, isFree: false },
    ],
  );
});

test.run();
