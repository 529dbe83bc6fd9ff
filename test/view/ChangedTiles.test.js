import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { swept } from '../support/sweep.js';

test('a copy that gets only the changed tiles equals the frame, through play, wipes and margins', () => {
  for (const [width, height] of swept([
    [901, 555],
    [1024, 768],
  ])) {
    const arcade = new HeadlessArcade(opening.rival(13), {
      overrides: { hasMetDrill: true },
    }).resize(width, height);
    const copy = new Int32Array(width * height);
    const areas = [];
    const show = () => {
      const { pixels, changes } = arcade.draw();
      const rects = changes.take();
      for (const { left, right, top, bottom } of rects)
        for (let y = top; y < bottom; y++)
          copy.set(pixels.subarray(y * width + left, y * width + right), y * width + left);
      areas.push(rects.reduce((sum, rect) => sum + rect.width * rect.height, 0));
      assert.ok(
        Buffer.from(copy.buffer).equals(Buffer.from(pixels.buffer)),
        `frame ${areas.length}`,
      );
    };
    for (const key of ['RETURN', 'F1', 'F1', 'P']) {
      arcade.press(key);
      for (let frame = 0; frame < 70; frame++)
        show(arcade.press('UP').tick(key === 'RETURN' ? 12 : 2));
    }
    assert.ok(areas[0] === width * height && areas[30] < areas[0] / 10);
  }
});

test.run();
