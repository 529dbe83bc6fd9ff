import { setImmediate } from 'node:timers/promises';
import { createCanvas } from '@napi-rs/canvas';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Painter } from '../../src/view/Painter.ts';
import { COLOUR, SCREEN } from '../../src/view/theme.ts';
import { bestMove, playOut, playPong } from '../support/play.js';
import { SCREENS } from '../support/screens.js';

/** Draws both layers straight onto one canvas, and compares that with the patched frame. */
async function assertSameAsPlain(arcade, name) {
  const patched = arcade.picture();
  const { scale } = arcade.display.viewport;
  const plain = new Painter(createCanvas(patched.width, patched.height), scale);
  plain.fill(SCREEN.grown(9), COLOUR.ground);
  arcade.director.front.drawStill(plain);
  arcade.director.front.drawMoving(plain, 1);
  const [actual, expected] = [patched.data(), plain.canvas.data()];
  let worst = 0;
  for (let byte = 0; byte < actual.length; byte++)
    worst = Math.max(worst, Math.abs(actual[byte] - expected[byte]));
  assert.ok(worst <= 6, `${name}: a pixel is off by ${worst}`);
  await setImmediate();
}

test('a frame made of patches is the picture that drawing everything would give', async () => {
  for (const [name, step] of [
    [
      'pong-play',
      (arcade, frame, end = arcade.playthrough.position + 9) =>
        playPong(arcade, () => arcade.playthrough.position >= end),
    ],
    ['pong-serve', (arcade) => arcade.tick(9)],
    ['mouse-hint', (arcade, frame) => (frame % 4 ? arcade.tick(3) : playOut(arcade, bestMove, 1))],
    ['maze-hint', (arcade) => playOut(arcade, bestMove, 1).tick(5)],
  ]) {
    const arcade = SCREENS[name]().resize(701, 530);
    for (let frame = 0; frame < 30; frame++)
      await assertSameAsPlain(step(arcade, frame), `${name}, frame ${frame}`);
  }
});

test.run();
