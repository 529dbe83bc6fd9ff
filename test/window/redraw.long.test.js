import { test } from 'uvu';
import { assertWhole, minimiseAndRestore, playAtRandom } from '../support/window/redraw.js';
import { waitFor } from '../support/waitFor.js';
import { windowTest } from '../support/window/windowTest.js';

windowTest(
  "the window's pixels equal a full redraw's, whatever has happened to it",
  async (desktop) => {
    await desktop.open([
      'pong',
      '--seed',
      '3',
      '--power-ups',
      '--obstacles',
      '--resizable',
      '--mute',
    ]);
    const { window } = desktop;
    const widthIs = (width) =>
      waitFor(`a width of ${width}`, () => desktop.geometry().width === width);
    await playAtRandom(desktop, 1);
    await assertWhole(desktop, 'play');

    const cover = await desktop.open(['maze', '--mute']);
    await waitFor('the second window', async () => {
      await desktop.activeWindow(cover);
      return desktop.window !== window;
    });
    await desktop.isStill();
    desktop.keys('ctrl+q');
    desktop.window = window;
    await waitFor(
      'the first window',
      () => !desktop.run('xprop', '-root', '_NET_CLIENT_LIST').includes(','),
    );
    await assertWhole(desktop, 'being covered');

    await minimiseAndRestore(desktop);
    await assertWhole(desktop, 'minimising');

    desktop.xdotool('windowsize', window, 901, 555);
    await widthIs(901);
    desktop.keys('Down', 'Right');
    await assertWhole(desktop, 'a resize');

    desktop.keys('F11');
    await widthIs(1920);
    desktop.keys('Up');
    await assertWhole(desktop, 'full screen');
  },
);

test.run();
