import { EventEmitter } from 'node:events';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Monitor } from '../../src/view/sdl/Monitor.ts';
import { SdlWindow } from '../../src/view/sdl/SdlWindow.ts';
import { EventGuard } from '../../src/view/sdl/EventGuard.ts';
import { COLOUR } from '../../src/view/theme.ts';

/** A window on a stand-in for SDL, for the systems and states that Xvfb cannot give. */
function windowOn(driver, usable = { x: 0, y: 0, width: 1920, height: 1080 }) {
  const native = Object.assign(new EventEmitter(), {
    focused: true,
    setIcon: (size, _height, _stride, _format, bytes) => (native.icon = { size, bytes }),
  });
  const sdl = {
    info: { drivers: { video: { current: driver } } },
    keyboard: Object.assign(new EventEmitter(), { SCANCODE: {}, getKey: () => null }),
    controller: { devices: [] },
    mouse: { position: { x: 0, y: 0 } },
    video: {
      displays: [{ usable }],
      createWindow: (options) =>
        Object.assign(native, options, { pixelWidth: options.width, pixelHeight: options.height }),
    },
  };
  const window = new SdlWindow(sdl, { now: () => 0 }, { resizable: false, fullscreen: false });
  const moveTo = (x, y) => {
    sdl.mouse.position = { x: native.x + x, y: native.y + y };
    return window
      .poll()
      .filter(({ event }) => event.type === 'pointerMove')
      .map(({ event }) => [event.x, event.y]);
  };
  return { sdl, native, window, moveTo };
}

test('the frame rate is the largest divisor of the refresh rate up to 144', () => {
  const rates = [0, 30, 60, 75, 144, 165, 240, 360, 480];
  assert.equal(
    rates.map((frequency) => new Monitor({ frequency }).framesPerSecond),
    [60, 30, 60, 75, 144, 82.5, 120, 120, 120],
  );
});

test('a refresh rate that SDL has rounded down counts as the one above it', () => {
  assert.equal(
    [23, 29, 50, 59, 119, 143, 239].map((frequency) => new Monitor({ frequency }).framesPerSecond),
    [24, 30, 50, 60, 120, 144, 120],
  );
});

test('only macOS is asked for the GPU and vsync', () => {
  for (const driver of ['cocoa', 'wayland', 'windows', 'x11']) {
    const { accelerated, vsync } = windowOn(driver).native;
    assert.equal([accelerated, vsync], [driver === 'cocoa', driver === 'cocoa'], driver);
  }
});

test('the window and its title bar lie between the panels', () => {
  for (const [driver, [x, y, width, height], place] of [
    ['windows', [0, 0, 1280, 672], [220, 41, 840, 630]],
    ['cocoa', [0, 25, 1440, 805], [210, 65, 1020, 765]],
    ['x11', [64, 0, 704, 1366], [64, 399, 704, 528]],
    ['x11', [0, 0, 0, 0], [0, 0, 1024, 768]],
  ]) {
    const { native } = windowOn(driver, { x, y, width, height });
    assert.equal([native.x, native.y, native.width, native.height], place);
  }
});

test('the pointer is followed outside, but not under a window that lies on top', () => {
  const { window, native, moveTo } = windowOn('x11');
  window.followsPointerOutside = true;
  assert.equal(
    [moveTo(-5, 10), moveTo(-5, 20), moveTo(-5, 20), moveTo(50, 30), moveTo(1024, 30)],
    [[], [[-5, 20]], [], [], [[1024, 30]]],
  );
  native.focused = false;
  assert.equal(moveTo(-5, 40), []);
});

test('a pointer over the window is left to the events, and its first step outside counts', () => {
  const { window, native, moveTo } = windowOn('x11');
  window.followsPointerOutside = native.hovered = true;
  assert.equal([moveTo(-9, 1), moveTo(-9, 2)], [[], []]);
  native.hovered = false;
  assert.equal([moveTo(-5, 10), moveTo(-5, 10)], [[[-5, 10]], []]);
});

test('the desktop is not asked for the pointer unless it is wanted and can be known', () => {
  for (const [driver, isWanted] of [
    ['x11', false],
    ['wayland', true],
  ]) {
    const { sdl, window } = windowOn(driver);
    Object.defineProperty(sdl.mouse, 'position', { get: () => assert.unreachable(driver) });
    window.followsPointerOutside = isWanted;
    assert.not.throws(() => window.poll());
  }
});

test("a listener's error is reported, but only once the addon's poll has ended", () => {
  const log = [];
  const addon = {
    events_poll: (handler) => {
      for (const type of ['keyDown', 'keyUp']) handler({ family: 'keyboard', type });
      log.push('ended');
    },
  };
  new EventGuard(addon).install();
  const listener = ({ type }) => {
    log.push(type);
    throw new Error(`planted in ${type}`);
  };
  assert.throws(() => addon.events_poll(listener), /planted in keyDown/);
  assert.equal(log, ['keyDown', 'keyUp', 'ended']);
});

test('the soft edge of the icon is as bright as the colour inside it', () => {
  const { size, bytes } = windowOn('x11').native.icon;
  const pixels = Array.from({ length: size * size }, (_, at) => bytes.subarray(4 * at, 4 * at + 4));
  const edge = pixels.filter(([, , , alpha]) => alpha > 64 && alpha < 192);
  const blue = parseInt(COLOUR.raised.slice(5), 16);
  assert.ok(edge.length > 10);
  for (const pixel of edge) assert.ok(Math.abs(pixel[2] - blue) <= 3);
});

test.run();
