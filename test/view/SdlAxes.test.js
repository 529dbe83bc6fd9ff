import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { SdlAxes } from '../../src/view/sdl/SdlAxes.ts';

/** What comes of SDL's true values, once the binding has scaled them from `first`. */
function through(axis, first, values, calls = { firstAxisValue: () => first / 32_768 }) {
  const axes = new SdlAxes(0, calls);
  return values
    .map((value) => (value - first) / (value < first ? first + 32_768 : 32_767 - first))
    .map((scaled) => axes.read(axis, scaled))
    .map((value) => value && Math.round(10 * value) / 10 + 0);
}

test('a trigger runs from 0 to 1, with or without direct calls', () => {
  for (const calls of [undefined, null])
    assert.equal(through('rightTrigger', -32_768, [0, 16_384, 32_767, 0], calls), [0, 0.5, 1, 0]);
});

test('a stick that was held at the opening counts from when it is let go, and is then true', () => {
  for (const first of [24_000, 32_767, -32_768])
    assert.equal(through('leftStickY', first, [first, first * 0.7, 0, 32_767, -32_768, 16_384]), [
      undefined,
      undefined,
      0,
      1,
      -1,
      0.5,
    ]);
});

test.run();
