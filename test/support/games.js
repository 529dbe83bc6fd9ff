import fc from 'fast-check';
import * as assert from 'uvu/assert';
import { PongGame } from '../../src/model/pong/PongGame.ts';
import { Failure } from '../../src/model/Failure.ts';
import { finish } from '../../src/model/Job.ts';
import { Playthrough } from '../../src/model/Playthrough.ts';
import { Ball } from '../../src/model/pong/Ball.ts';
import { BoardReader } from '../../src/model/puzzle/reader/BoardReader.ts';
import { failureText } from '../../src/view/text/failureText.ts';
import { GAME_WORDS } from '../../src/view/text/games.ts';
import { PONG_DEFAULTS, RULE_OPTIONS, RULES } from './rules.js';

export const rowsOf = (picture) =>
  picture
    .trim()
    .split(/\s*\n\s*/)
    .map((row) => row.replaceAll(' ', ''));

/** A maze from a picture of its bottom-left corner; the rest is empty. */
export function mazeSetup(picture) {
  const rows = rowsOf(picture).map((row) => row.padEnd(10, '.'));
  return {
    difficulty: 5,
    deal: 'file',
    seed: 1,
    board: [...Array(10 - rows.length).fill('.'.repeat(10)), ...rows],
  };
}

export const mouseSetup = (picture, difficulty = 'hard', seed = 1) => ({
  difficulty,
  deal: 'file',
  seed,
  board: rowsOf(picture),
});

/** RLUU wins it. The search's bound does not see the toll on the way out, so its par is out of reach. */
export const TOO_LARGE_MAZE = rowsOf(`
  ..........
  ..........
  ..........
  ..........
  ..C.A.....
  .A.G.A....
  WGA.B.C...
  EWBA.G.A..
  TGCA.AC...
  SGAC..CA..`);

/** It has every apple, crack and crate that a maze may. */
export const SPRAWLING_MAZE = rowsOf(`
  G...A....G
  ..C....A..
  .A..B.....
  ...A...C.A
  .C...A....
  ...A..B.C.
  .A..C..A..
  ..C..A...G
  G.....T...
  S.......GE`);

export const pongSetup = (options) => ({ ...PONG_DEFAULTS, seed: 1, ...options });

export const newBall = (position, heading, slope, speed, lastHitBy) =>
  new Ball({ position, heading, slope, speed, lastHitBy });

/** A match in mid-rally, built from a state with these balls, points and pickups. */
export function rally(options, balls, [left, right] = [0, 0], pickups = []) {
  const match = new PongGame(pongSetup(options)).match;
  const start = match.save();
  match.restore({
    ...start,
    ticksToServe: 0,
    balls: balls.map((ball) => ball.save()),
    left: { ...start.left, points: left },
    right: { ...start.right, points: right },
    field: { ...start.field, pickups },
  });
  return match;
}

export function mazeAfter(route, picture = 'T.G.A\nS.G.E') {
  const playthrough = new Playthrough(RULES.maze, mazeSetup(picture));
  for (const move of route) playthrough.play(move);
  return playthrough;
}

/** A game on the board that these options deal. */
export const dealtGame = (name, options) =>
  RULES[name].start(finish(RULES[name].deal(options, options.seed)));

export const EVERY_OPTION = { accelerate: true, spin: true, obstacles: true, powerUps: true };

/** The sixteen combinations of Pong's four rule options. */
export const COMBINATIONS = Array.from({ length: 16 }, (_, bits) =>
  Object.fromEntries(RULE_OPTIONS.map((option, bit) => [option, Boolean(bits & (1 << bit))])),
);

/** A seeded property test. It fails if the check throws or returns false. */
export function property(numRuns, ...args) {
  fc.assert(fc.property(...args), { seed: 2027, numRuns });
}

export const seeds = fc.integer({ min: 0, max: 0xffffffff });

/** What the user reads of a failure. */
export const wordsFor = (failure) => failureText(failure, GAME_WORDS);

/** The rows of a board file, read as a player's is. */
export const readRows = (rules, text) => new BoardReader([rules]).read(text, rules).board;

/** Asserts that `action` fails for a reason a user can read, and gives those words and its kind. */
export function refuses(action, pattern) {
  try {
    action();
  } catch (error) {
    assert.instance(error, Failure, String(error.stack));
    assert.match(wordsFor(error), pattern);
    return { message: wordsFor(error), isBadInput: error.isBadInput };
  }
  return assert.unreachable(`nothing was refused; expected ${pattern}`);
}
