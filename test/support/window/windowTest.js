import { existsSync } from 'node:fs';
import { test } from 'uvu';
import { Desktop } from './Desktop.js';
import { replays } from '../rules.js';
import { unless } from '../skipped.js';
import { waitFor } from '../waitFor.js';
import { Weston } from './Weston.js';

/** A test that needs the window tools. The runner has looked for them once, for all the files. */
export const toolTest = unless(process.env.ARCADE_NO_WINDOW_TESTS, test);

function testOn(start) {
  let shared;
  return (name, body) =>
    toolTest(name, async () => {
      const desktop = await (shared ??= start());
      try {
        await body(desktop);
      } finally {
        await desktop.clear();
      }
    });
}

/** A test that gets a real desktop, with nothing left on it by the test before. */
export const windowTest = testOn(() => Desktop.start());
const waylandTest = testOn(() => Weston.start());

/** A test that runs under X and again under Wayland, so it drives the game through Hardware. */
export function everyDesktopTest(name, body) {
  windowTest(`X11: ${name}`, body);
  waylandTest(`Wayland: ${name}`, body);
}

export const XKEY = { U: 'Up', D: 'Down', L: 'Left', R: 'Right' };

/** Waits until a recording holds a game with this outcome, and gives it. */
export const recorded = (path, outcome, seconds) =>
  waitFor(
    `a ${outcome} game`,
    () => {
      const playthrough = existsSync(path) && replays.open(path);
      return playthrough && playthrough.game.outcome === outcome && playthrough;
    },
    seconds,
  );

export async function exitOf(game) {
  await waitFor('the game to end', () => game.exitCode !== null || game.signalCode !== null);
  const [code, signal] = await game.ended;
  return code ?? signal;
}

/** The middle of the left paddle, read from the screen. */
export function paddleOnScreen(picture) {
  const rows = Array.from({ length: 640 }, (_, y) => y).filter(
    (y) => picture.at(41, y + 66) === '55d8f8',
  );
  return (rows[0] + rows.at(-1) + 1) / 2;
}

export const hasCard = (picture) => picture.at(340, 442) === '55d8f8';

/**
 * Waits for a picture of Pong in play that passes `check`. A busy machine can stall the game, which
 * pauses it, so a pause is ended. `source` is a Desktop or a Hardware.
 */
export function inPlay(source, what, check, seconds) {
  const look = async () => {
    const picture = await source.picture();
    if (await check(picture)) return true;
    if (!hasCard(picture)) return false;
    await source.keys('p');
    // It may stall and pause again before the next look, so a card that stays gets another press.
    const retryAt = Date.now() + 3000;
    await waitFor(
      'the match to go on',
      async () => Date.now() > retryAt || !hasCard(await source.picture()),
    );
    return false;
  };
  return waitFor(what, look, seconds);
}

export function paddleAt(source, y) {
  return inPlay(source, `the paddle at ${y}`, (picture) => paddleOnScreen(picture) === y);
}

/** Waits until the court has shown so many different pictures, which proves that ticks have run. */
export function courtMoves(source, times) {
  const seen = new Set();
  return inPlay(source, 'the ball to move', (picture) => {
    if (hasCard(picture)) return false;
    let sum = 0;
    for (let y = 70; y < 700; y += 6)
      for (let x = 0; x < 1024; x += 6) sum += picture.value(x, y) * (x + y);
    return seen.add(sum).size > times;
  });
}

/** Whether a board game fills the height of the window, in its own shape, with margins of the same ground. */
export function isLetterboxed(picture, height, margin) {
  const at = (x, y) =>
    picture.at(Math.round(margin + (x * height) / 768), Math.round((y * height) / 768));
  return picture.at(0, 2) === '0b0f18' && at(774, 100) === '0b0f18' && at(787, 100) === '161d2c';
}
