import { setImmediate } from 'node:timers/promises';
import { createCanvas } from '@napi-rs/canvas';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../src/model/numbers.ts';
import { Painter } from '../../src/view/Painter.ts';
import { COLOUR, SCREEN } from '../../src/view/theme.ts';
import { HeadlessArcade, opening } from '../support/HeadlessArcade.js';
import { bestMove, centreOfCube, playOut, playPong } from '../support/play.js';
import { SCREENS } from '../support/screens.js';

const MOTIONS = {
  'pong-play': (arcade, _, end = arcade.playthrough.position + 9) =>
    playPong(arcade, () => arcade.playthrough.position >= end),
  'pong-serve': (arcade) => arcade.tick(9),
  'mouse-hint': (arcade, frame) => (frame % 4 ? arcade.tick(3) : playOut(arcade, bestMove, 1)),
  'maze-hint': (arcade) => playOut(arcade, bestMove, 1).tick(5),
};
const colours = ({ pixels }) => pixels.map((pixel) => pixel & 0xffffff);

/** Counts the calls of one of the canvas painter's methods while `action` runs. */
function callsOf(method, action) {
  const original = Painter.prototype[method];
  let calls = 0;
  Painter.prototype[method] = function (...args) {
    calls++;
    return original.apply(this, args);
  };
  try {
    action();
  } finally {
    Painter.prototype[method] = original;
  }
  return calls;
}

test('a frame made of sprites is what the canvas would draw, give or take a pixel of position', async () => {
  for (const [name, step] of Object.entries(MOTIONS)) {
    const arcade = SCREENS[name]().resize(640, 480);
    for (const frame of range(25)) {
      const actual = step(arcade, frame).picture().data();
      const plain = new Painter(createCanvas(640, 480), 640 / 1024);
      plain.fill(SCREEN.grown(9), COLOUR.ground);
      arcade.director.front.drawStill(plain);
      arcade.director.front.drawMoving(plain, 1);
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

test('what moved leaves nothing behind', () => {
  for (const [name, step] of Object.entries(MOTIONS)) {
    const arcade = SCREENS[name]();
    for (const frame of range(25)) step(arcade, frame).draw();
    const worn = colours(arcade.draw());
    assert.ok(
      Buffer.from(worn.buffer).equals(
        Buffer.from(colours(arcade.send({ type: 'expose' }).draw()).buffer),
      ),
      name,
    );
  }
});

test('a hover or a cursor on a board draws a frame without repainting the board', () => {
  const arcade = SCREENS['mouse-9']();
  const before = colours(arcade.draw());
  const cards = callsOf('card', () => {
    arcade.point(centreOfCube(arcade.game, { x: 6, y: 6 })).draw();
    arcade.press('UP').draw();
  });
  assert.equal([cards, arcade.frames], [0, 3]);
  assert.ok(colours(arcade.frame).some((colour, at) => colour !== before[at]));
});

test('once its sprites are made, a rally is drawn without reading a canvas', () => {
  const arcade = playPong(SCREENS['pong-serve'](), ({ balls }) => balls.length > 0).tick(20);
  arcade.draw();
  assert.is(
    callsOf('read', () => range(10).forEach(() => arcade.tick(2).draw())),
    0,
  );
});

test('one screen dissolves into the next, which has the input at once; not so with reduced motion', () => {
  const at = 400 * 1024 + 100;
  for (const reducedMotion of [false, true]) {
    const arcade = new HeadlessArcade(opening.launcher, { overrides: { reducedMotion } });
    const seen = [arcade.draw().pixels[at] & 0xffffff];
    arcade.clickOn('Settings').press('RETURN');
    assert.not(arcade.storage.settings.current.sound);
    do seen.push(arcade.draw().pixels[at] & 0xffffff);
    while (arcade.tick(2).director.activity === 'moving');
    assert.equal(
      [seen.at(-1), new Set(seen).size > 3, seen.length < 12],
      [0x0b0f18, !reducedMotion, true],
    );
  }
});

test("a wide window's margins carry the picture on, and fade into its ground", () => {
  const { pixels } = SCREENS['pong-pause']().resize(1424, 768).draw();
  const [far, near, edge] = [0, 190, 200].map((x) => pixels[64 * 1424 + x] & 0xffffff);
  assert.equal([far, edge, near > far && near < edge], [0x0b0f18, 0x4b5a7c, true]);
});

test.run();
