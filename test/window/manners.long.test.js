import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BIN } from '../support/cli.js';
import { Desktop } from '../support/window/Desktop.js';
import { Hardware } from '../support/window/Hardware.js';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { waitFor } from '../support/waitFor.js';
import {
  courtMoves,
  exitOf,
  inPlay,
  paddleOnScreen,
  windowTest,
} from '../support/window/windowTest.js';

const property = (desktop, name) => desktop.run('xprop', '-id', desktop.window, name);
const isFixed = (desktop) =>
  /minimum size(: .*\n).*maximum size\1/.test(`${property(desktop, 'WM_NORMAL_HINTS')}\n`);

/** Waits for the window to be this wide, and for the game to have drawn it so. */
const widthIs = (desktop, width) =>
  waitFor(`a width of ${width}`, () => {
    const isFull = property(desktop, '_NET_WM_STATE').includes('FULLSCREEN');
    if (desktop.geometry().width !== width || isFull !== (width === 1920)) return false;
    const picture = desktop.picture();
    const margin = isFull ? 240 : 0;
    return [margin, width - margin - 1].every(
      (x) => picture.at(x, picture.height - 1) === '0b0f18',
    );
  });

windowTest('on a small screen the whole window shows, and cannot be resized', async () => {
  for (const [screen, panel, size] of [
    [[1366, 768], 0, [968, 726]],
    [[1280, 720], 0, [904, 678]],
    [[1366, 768], 48, [904, 678]],
  ]) {
    const desktop = await Desktop.start(...screen, panel);
    try {
      await desktop.open(['pong']);
      await widthIs(desktop, size[0]);
      const { top, width, height } = desktop.geometry();
      const titleBar = Number(property(desktop, '_NET_FRAME_EXTENTS').split(', ')[2]);
      assert.equal([width, height, isFixed(desktop)], [...size, true]);
      assert.ok(top >= titleBar && top + height <= screen[1] - panel, `the top is at ${top}`);
    } finally {
      desktop.stop();
    }
  }
});

windowTest(
  'it has its own class, and leaves the compositor and screensaver on',
  async (desktop) => {
    const hardware = await Hardware.open(desktop, ['pong']);
    desktop.window = await waitFor('the window', () => desktop.run('wmctrl', '-l').split(' ')[0]);
    assert.match(property(desktop, 'WM_CLASS'), '"arcade", "arcade"');
    assert.not.match(property(desktop, '_NET_WM_BYPASS_COMPOSITOR'), '= 1');
    await hardware.send('print-screensaver');
    assert.is(await waitFor('the answer', () => hardware.game.output), 'allowed\n');
  },
);

windowTest('the first F11 works after the window manager changes full screen', async (desktop) => {
  const manager = (change) =>
    desktop.run('wmctrl', '-i', '-r', desktop.window, '-b', `${change},fullscreen`);
  for (const flag of ['--no-resizable', '--resizable']) {
    const hardware = await Hardware.focused(desktop, ['pong', flag]);
    manager('add');
    await waitFor('the corner', () => desktop.geometry().top === 0);
    // Openbox does not stretch a fixed window, so there only a turn of the game's loop can be waited for.
    if (flag === '--resizable') await widthIs(desktop, 1920);
    await hardware.picture();
    for (const [change, width] of [
      [() => desktop.keys('F11'), 1024],
      [() => desktop.keys('F11'), 1920],
      [() => manager('remove'), 1024],
      [() => desktop.keys('F11'), 1920],
      [() => desktop.keys('F11'), 1024],
    ]) {
      change();
      await widthIs(desktop, width);
    }
    assert.is(isFixed(desktop), flag === '--no-resizable');
    await desktop.clear();
  }
});

windowTest('full screen and resizing come back, unless a flag says otherwise', async (desktop) => {
  const first = await desktop.open(['pong']);
  const restart = async (game, ...flags) => {
    game.kill();
    await exitOf(game);
    await desktop.clear();
    return desktop.open(['pong', ...flags], { env: { ARCADE_DATA_DIR: first.data } });
  };
  const twin = new HeadlessArcade(opening.pong());
  for (const label of ['Settings', 'Resizable window']) {
    const { left: x, y } = twin.read().find(({ text }) => text === label);
    twin.click({ x, y });
    desktop.click({ x, y });
    await waitFor(`the answer to ${label}`, () => desktop.titleOf() === twin.title);
  }
  await waitFor('a resizable window', () => !isFixed(desktop));
  desktop.keys('F11');
  await widthIs(desktop, 1920);

  const second = await restart(first, '--no-fullscreen', '--no-resizable');
  await widthIs(desktop, 1024);
  assert.ok(isFixed(desktop));
  desktop.keys('m');
  const settings = join(first.data, 'settings.json');
  await waitFor(
    'the mute',
    () => existsSync(settings) && !JSON.parse(readFileSync(settings)).sound,
  );

  await restart(second);
  await widthIs(desktop, 1920);
  desktop.keys('F11');
  await widthIs(desktop, 1024);
  assert.not.ok(isFixed(desktop));
});

windowTest("the paddle follows the pointer past the window's edge", async (desktop) => {
  await desktop.open(['pong', '--seed', '77']);
  desktop.keys('Return');
  await desktop.sees(300, 630, '0f1522');
  let tries = 0;
  const follows = (x, y, paddle) =>
    inPlay(desktop, `the paddle at ${paddle}`, (picture) => {
      if (paddleOnScreen(picture) === paddle) return true;
      // The first move is a jump, which X does not report as the work of a mouse. The second is.
      // Each try lands somewhere new, since a pointer that rests during a pause loses the paddle.
      const from = [picture.left + x - 14 * (tries++ % 2), picture.top + y - 1];
      desktop.xdotool('mousemove', ...from, 'mousemove_relative', 0, 1);
      return false;
    });
  // A pointer that only rests outside does not take the paddle.
  await courtMoves(desktop, 2);
  assert.is(paddleOnScreen(desktop.picture()), 320);
  await follows(300, 266, 200);
  await follows(-30, 466, 400);
  await follows(500, -60, 48);
  desktop.xdotool('windowmove', '--sync', desktop.window, 100, 100);
  await follows(1200, 366, 300);
});

windowTest(
  'the window reopens where it was left, if that is still on a screen',
  async (desktop) => {
    let game = await desktop.open(['maze']);
    const env = { ARCADE_DATA_DIR: game.data };
    const place = () => [desktop.geometry().left, desktop.geometry().top].join();
    const reopenAt = async (wanted, meanwhile = () => undefined) => {
      desktop.keys('ctrl+q');
      await exitOf(game);
      await desktop.clear();
      meanwhile();
      game = await desktop.open(['maze'], { env });
      await waitFor(`the window at ${wanted}`, () => place() === wanted);
    };
    const usual = place();
    desktop.xdotool('windowmove', '--sync', desktop.window, 120, 60);
    const moved = place();
    await reopenAt(moved);
    await reopenAt(moved);
    desktop.keys('F11');
    await widthIs(desktop, 1920);
    desktop.keys('F11');
    await widthIs(desktop, 1024);
    await reopenAt(place());
    const file = join(game.data, 'window.json');
    await reopenAt(usual, () =>
      writeFileSync(file, readFileSync(file, 'utf8').replace(/"x":\d+/, '"x":2500')),
    );
  },
);

windowTest(
  'a resizable window reopens as large as it was left, also after a kill',
  async (desktop) => {
    let game = await desktop.open(['maze', '--resizable']);
    const env = { ARCADE_DATA_DIR: game.data };
    const file = join(game.data, 'window.json');
    const reopenOnce = async (stored, flag = '--resizable') => {
      await waitFor(stored, () => existsSync(file) && readFileSync(file, 'utf8').includes(stored));
      game.kill('SIGKILL');
      await desktop.clear();
      game = desktop.spawn(process.execPath, [BIN, 'maze', flag], env);
      await desktop.activeWindow(game);
    };
    desktop.xdotool('windowsize', '--sync', desktop.window, 1200, 900);
    const resized = desktop.geometry();
    await reopenOnce('"width":1200,"height":900');
    await waitFor('the same place', () => isDeepStrictEqual(desktop.geometry(), resized));
    desktop.run('wmctrl', '-i', '-r', desktop.window, '-b', 'add,maximized_vert,maximized_horz');
    await reopenOnce('"width":1200,"height":900,"isMaximised":true');
    await waitFor('a maximised window', () => desktop.geometry().width === 1920);
    await reopenOnce('"isMaximised":true', '--no-resizable');
    await widthIs(desktop, 1024);
  },
);

test.run();
