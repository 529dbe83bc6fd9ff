import { createCanvas } from '@napi-rs/canvas';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Point } from '../../../src/model/Point.ts';
import { PORTRAITS } from '../../../src/view/pong/tour/portraits.ts';
import { CanvasPainter } from '../../../src/view/render/CanvasPainter.ts';

test("both ends of a crown's rim rest on the head, above the eyes", () => {
  for (const [name, { calm, features }] of Object.entries(PORTRAITS)) {
    const canvas = createCanvas(100, 100);
    calm.draw(new CanvasPainter(canvas, 1), new Point(50, 50), 100);
    const [x, y] = features.crown;
    for (const end of [x - 15, x + 15])
      assert.is(canvas.getContext('2d').getImageData(end, y, 1, 1).data[3], 255, name);
    assert.ok(y < features.eyeY, name);
  }
});

test.run();
