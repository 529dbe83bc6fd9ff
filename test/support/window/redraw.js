import * as assert from 'uvu/assert';
import { Random } from '../../../src/model/Random.ts';
import { waitFor } from '../waitFor.js';
import { courtMoves, hasCard } from './windowTest.js';

/** Where two pictures of one size first differ, if they do. */
function differenceOf(one, other) {
  for (let y = 0; y < one.height; y++)
    for (let x = 0; x < one.width; x++)
      if (one.value(x, y) !== other.value(x, y)) return `${x}, ${y}`;
  return undefined;
}

/** Compares the window with the whole frame sent again, and then with the whole picture painted again. */
export async function assertWhole(desktop, after) {
  await desktop.isStill();
  const shown = desktop.picture();
  const assertSame = async () => {
    // Minimising makes the window forget its pixels, so that all of them are sent again.
    await minimiseAndRestore(desktop);
    await desktop.isStill();
    const stale = differenceOf(shown, desktop.picture());
    assert.is(stale, undefined, `after ${after}, the pixel at ${stale} is stale`);
  };
  await assertSame();
  // Help covers the whole screen, and goes again.
  for (const change of ['Help', 'Help to go']) {
    const before = desktop.picture();
    desktop.keys('F1');
    // Under Wine, a key that has not been read yet is lost when its window is minimised.
    await waitFor(change, () => differenceOf(before, desktop.picture()));
    await desktop.isStill();
  }
  await assertSame();
}

export async function minimiseAndRestore(desktop) {
  desktop.xdotool('windowminimize', '--sync', desktop.window);
  desktop.xdotool('windowactivate', '--sync', desktop.window);
  await desktop.isDrawn();
}

/** Plays Pong at random for a while, and pauses it. */
export async function playAtRandom(desktop, seed) {
  const random = new Random(seed, 'redraw');
  desktop.keys('Return');
  for (let turn = 0; turn < 4; turn++) {
    const key = random.pick(['w', 's']);
    desktop.xdotool('keydown', key);
    await courtMoves(desktop, random.whole(3, 10));
    desktop.xdotool('keyup', key);
  }
  if (!hasCard(desktop.picture())) desktop.keys('p');
  await waitFor('the pause', () => hasCard(desktop.picture()));
}
