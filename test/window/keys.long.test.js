import { join } from 'node:path';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { temporaryFolder } from '../support/temporary.js';
import { waitFor } from '../support/waitFor.js';
import { exitOf, windowTest } from '../support/window/windowTest.js';
import { replays } from '../support/rules.js';

/** X key codes, which name places whatever the layout. */
const CODE = { capsLock: 66, numLock: 77, s: 39, keypad4: 83, keypad6: 85, keypad8: 80 };

function layoutTest(name, body) {
  windowTest(name, (desktop) =>
    body(desktop).finally(() => desktop.run('setxkbmap', 'us', '-variant', '', '-option', '')),
  );
}

/** The maze that these steps leave behind. */
async function mazeAfter(desktop, ...steps) {
  const record = join(temporaryFolder(), 'game.json');
  const game = await desktop.open(['maze', '--seed', '4', '--record', record]);
  for (const step of steps) await step();
  desktop.keys('ctrl+q');
  assert.is(await exitOf(game), 0);
  await desktop.clear();
  const playthrough = replays.open(record);
  return [playthrough.setup.difficulty, [...playthrough.runs()].join(' ')];
}

layoutTest('with Caps Lock and Escape swapped, the Caps Lock key goes back', async (desktop) => {
  desktop.run('setxkbmap', 'us', '-option', 'caps:swapescape');
  const game = await desktop.open(['maze']);
  desktop.keys(CODE.capsLock);
  assert.is(await exitOf(game), 0);
});

layoutTest(
  'the keypad steers, and with Num Lock on it also types a difficulty',
  async (desktop) => {
    const keys = [CODE.keypad4, 'Return', CODE.keypad6, CODE.keypad8];
    assert.equal(await mazeAfter(desktop, () => desktop.keys(...keys, CODE.numLock)), [
      4,
      'R,1 U,1',
    ]);
    const typed = [CODE.keypad8, ...keys.slice(1), CODE.numLock];
    assert.equal(await mazeAfter(desktop, () => desktop.keys(...typed)), [8, 'R,1 U,1']);
  },
);

layoutTest('after a switch to Colemak, R moves and Ctrl+R deals a new map', async (desktop) => {
  const playthrough = await mazeAfter(
    desktop,
    () => desktop.run('setxkbmap', 'us', '-variant', 'colemak'),
    () => desktop.keys('Return', 'Right', `ctrl+${CODE.s}`, 'Up', CODE.s),
  );
  assert.equal(playthrough, [5, 'U,1 D,1']);
});

windowTest('Alt+Enter is full screen, and back', async (desktop) => {
  await desktop.open(['maze']);
  for (const width of [1920, 1024]) {
    desktop.keys('alt+Return');
    await waitFor(`a width of ${width}`, () => desktop.geometry().width === width);
  }
});

test.run();
