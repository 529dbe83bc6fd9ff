import { setImmediate } from 'node:timers/promises';
import { createCanvas } from '@napi-rs/canvas';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../src/model/numbers.ts';
import { Rect } from '../../src/model/Rect.ts';
import { CanvasPainter } from '../../src/view/render/CanvasPainter.ts';
import { Rasteriser } from '../../src/view/render/Rasteriser.ts';
import { Renderer } from '../../src/view/render/Renderer.ts';
import { COLOUR, SCREEN } from '../../src/view/theme.ts';
import { Viewport } from '../../src/view/Viewport.ts';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { bestMove, centreOfCube, playOut, playPong } from '../support/arcade/play.js';
import { SCREENS } from '../support/arcade/screens.js';

const MOTIONS = {
  'pong-play': (arcade, _, end = arcade.playthrough.position + 9) =>
    playPong(arcade, () => arcade.playthrough.position >= end),
  'pong-serve': (arcade) => arcade.tick(9),
  'mouse-hint': (arcade, frame) => (frame % 4 ? arcade.tick(3) : playOut(arcade, bestMove, 1)),
  'maze-hint': (arcade) => playOut(arcade, bestMove, 1).tick(5),
};
const colours = ({ pixels }) => pixels.map((pixel) => pixel & 0xffffff);

/** How many pixels are read from a canvas while `action` runs. */
function pixelsRead(action) {
  const { pixelsOf } = Rasteriser.prototype;
  let count = 0;
  Rasteriser.prototype.pixelsOf = function (area, ...rest) {
    count += area.width * area.height;
    return pixelsOf.call(this, area, ...rest);
  };
  try {
    action();
  } finally {
    Rasteriser.prototype.pixelsOf = pixelsOf;
  }
  return count;
}

/** How many pixels differ by more than `tolerance` in some colour. */
function straysBetween(one, other, tolerance) {
  const differs = (a, b, shift) =>
    Math.abs(((a >> shift) & 0xff) - ((b >> shift) & 0xff)) > tolerance;
  return one.filter(
    (a, at) => a !== other[at] && [0, 8, 16].some((shift) => differs(a, other[at], shift)),
  ).length;
}

test('a frame made of sprites is what the canvas would draw, give or take a pixel of position', async () => {
  for (const [name, step] of Object.entries(MOTIONS)) {
    const arcade = SCREENS[name]().resize(640, 480);
    for (const frame of range(25)) {
      const actual = step(arcade, frame).picture().data();
      const plain = new CanvasPainter(createCanvas(640, 480), 640 / 1024);
      plain.fill(SCREEN.grown(9), COLOUR.ground);
      arcade.front.drawStill(plain);
      arcade.front.drawMoving(plain, 1);
      const expected = plain.canvas.data();
      const isNear = (byte) => {
        const around = [-1, 0, 1].flatMap((y) =>
          [-4, 0, 4].map((x) => expected[byte + x + 2560 * y] ?? 0),
        );
        return actual[byte] > Math.min(...around) - 48 && actual[byte] < Math.max(...around) + 48;
      };
      let strays = 0;
      for (let byte = 0; byte < actual.length; byte++)
        if (actual[byte] !== expected[byte] && !isNear(byte)) strays++;
      assert.ok(strays < 150, `${name}, frame ${frame}: ${strays} values are off`);
      await setImmediate();
    }
  }
});

test('what moved or changed leaves nothing behind', () => {
  for (const [name, step] of Object.entries(MOTIONS)) {
    const arcade = SCREENS[name]();
    for (const frame of range(25)) step(arcade, frame).draw();
    const worn = colours(arcade.draw());
    assert.is(straysBetween(worn, arcade.resize(1024, 768).draw().pixels, 0), 0, name);
  }
});

test('every screen, painted in tiles over the one before, is just what the canvas draws of each row', async () => {
  const viewport = new Viewport({ width: 700, height: 525, pixelWidth: 700, pixelHeight: 525 });
  let frame;
  const renderer = new Renderer({ viewport, present: (shown) => (frame = shown) });
  // The canvas smooths a curve according to where it is cut off, so the rows are cut where the tiles are.
  const rows = range(12).map((row) => new Rect(0, 44 * row, 700, Math.min(44, 525 - 44 * row)));
  const plain = new Rasteriser(viewport.scale);
  for (const [name, open] of Object.entries(SCREENS)) {
    const { front } = open();
    const drawStill = (painter) => front.drawStill(painter);
    renderer.render({ hasStillChanged: true, revealed: 1, drawStill, drawMoving: () => undefined });
    const draw = (painter) => {
      painter.fill(SCREEN.grown(9), COLOUR.ground);
      drawStill(painter);
    };
    const expected = rows.flatMap((row) => [
      ...plain.pixelsOf(row, draw).map((pixel) => pixel >> 8),
    ]);
    assert.is(straysBetween(frame.pixels, expected, 0), 0, name);
    await setImmediate();
  }
});

test('every screen, painted over the one before, has exactly the pixels of a fresh painting', async () => {
  const viewport = new Viewport({ width: 901, height: 555, pixelWidth: 901, pixelHeight: 555 });
  let frame;
  const display = { viewport, present: (shown) => (frame = shown) };
  const worn = new Renderer(display);
  for (const [name, open] of Object.entries(SCREENS)) {
    const { front } = open();
    const drawStill = (painter) => front.drawStill(painter);
    const [actual, expected] = [worn, new Renderer(display)].map((renderer) => {
      renderer.render({
        hasStillChanged: true,
        revealed: 1,
        drawStill,
        drawMoving: () => undefined,
      });
      return frame.pixels;
    });
    assert.is(straysBetween(actual, expected, 0), 0, name);
    await setImmediate();
  }
});

test('a hover or a cursor on a board is drawn from sprites, and a move repaints under half of the picture', () => {
  const arcade = SCREENS['mouse-9']();
  const before = colours(arcade.draw());
  const pointing = pixelsRead(() => {
    arcade.point(centreOfCube(arcade.game, { x: 6, y: 6 })).draw();
    arcade.press('UP').draw();
  });
  assert.ok(pointing < 5 * 80 * 80, `${pointing} pixels`);
  assert.ok(colours(arcade.frame).some((colour, at) => colour !== before[at]));
  const moving = pixelsRead(() => playOut(arcade, bestMove, 1).draw());
  assert.ok(moving > 0 && moving < (1024 * 768) / 2, `${moving} pixels`);
});

test('once its sprites are made, a rally is drawn without reading a canvas, even when the window is uncovered', () => {
  const arcade = playPong(SCREENS['pong-serve'](), ({ balls }) => balls.length > 0).tick(20);
  arcade.draw();
  assert.is(
    pixelsRead(() => range(10).forEach(() => arcade.send({ type: 'expose' }).tick(2).draw())),
    0,
  );
});

test('a new screen is wiped in from the top, and has the input at once; with reduced motion it is just there', () => {
  for (const reducedMotion of [false, true]) {
    const arcade = new HeadlessArcade(opening.launcher, { overrides: { reducedMotion } });
    arcade.clickOn('More').tick(120).resize(1024, 768).draw();
    arcade.clickOn('Settings').press('RETURN');
    assert.not(arcade.storage.settings.current.sound);
    const frames = [];
    do frames.push(colours(arcade.draw()));
    while (arcade.tick(2).director.activity === 'moving');
    const settings = colours(arcade.resize(1024, 768).draw());
    const rowsDone = frames.map((frame) => {
      const firstOld = frame.findIndex(
        (colour, at) => Math.abs((colour & 0xff) - (settings[at] & 0xff)) > 64,
      );
      return firstOld < 0 ? 768 : firstOld >> 10;
    });
    assert.equal(
      rowsDone,
      rowsDone.toSorted((a, b) => a - b),
    );
    assert.equal(
      [rowsDone[0] >= 128, rowsDone.at(-1), new Set(rowsDone).size > 4, frames.length < 12],
      [true, 768, !reducedMotion, true],
    );
  }
});

test('a result card is wiped in over several frames, and the paddles stay in sight', () => {
  const arcade = playPong(SCREENS['pong-serve']()).tick(59);
  const paddle = arcade.game.match.players.left.paddle.bounds().centre;
  const at = Math.round(paddle.y + 66) * 1024 + Math.round(paddle.x);
  const colour = colours(arcade.draw())[at];
  const costs = range(12).map(() => {
    const cost = pixelsRead(() => arcade.tick(2).draw());
    assert.is(arcade.frame.pixels[at] & 0xffffff, colour);
    return cost;
  });
  assert.match(arcade.text, 'Review');
  assert.ok(
    costs.filter(Boolean).length > 3 && Math.max(...costs) < (1024 * 768) / 4,
    costs.join(),
  );
});

test("a wide window's margins carry the picture on, and fade into its ground", () => {
  const { pixels } = SCREENS['pong-pause']().resize(1424, 768).draw();
  const [far, near, edge] = [0, 190, 200].map((x) => pixels[64 * 1424 + x] & 0xffffff);
  assert.equal([far, edge, near > far && near < edge], [0x0b0f18, 0x4b5a7c, true]);
});

test.run();
