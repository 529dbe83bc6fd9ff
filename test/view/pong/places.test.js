import { createCanvas } from '@napi-rs/canvas';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../../src/model/numbers.ts';
import { Court } from '../../../src/model/pong/Court.ts';
import { PICKUPS } from '../../../src/view/pong/pickups.ts';
import { PLACES } from '../../../src/view/pong/tour/places/places.ts';
import { RIVAL_LOOKS } from '../../../src/view/pong/tour/rivalLooks.ts';
import { CanvasPainter } from '../../../src/view/render/CanvasPainter.ts';
import { ACCENT, COLOUR } from '../../../src/view/theme.ts';

const LINEAR = range(256).map((level) =>
  level <= 10 ? level / 255 / 12.92 : ((level / 255 + 0.055) / 1.055) ** 2.4,
);

/** With WCAG's 0.05 added, so that a contrast is one divided by another. */
const luminance = (red, green, blue) =>
  0.05 + 0.2126 * LINEAR[red] + 0.7152 * LINEAR[green] + 0.0722 * LINEAR[blue];

const luminanceOf = (colour) =>
  luminance(...[1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16)));

function pixelsOf(width, height, scale, draw) {
  const canvas = createCanvas(width * scale, height * scale);
  draw(new CanvasPainter(canvas, scale));
  return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
}

const pictureOf = (place, scale) =>
  pixelsOf(Court.AREA.width, Court.AREA.height, scale, (painter) =>
    place.draw(painter, Court.AREA),
  );

test('whatever is in play stands out from every part of every place', () => {
  assert.is(PLACES.length, RIVAL_LOOKS.length);
  PLACES.forEach((place, index) => {
    const pixels = pictureOf(place, 1 / 2);
    let [brightest, sum] = [0, 0];
    for (let at = 0; at < pixels.length; at += 4) {
      const light = luminance(pixels[at], pixels[at + 1], pixels[at + 2]);
      brightest = Math.max(brightest, light);
      sum += light;
    }
    const check = (what, colour, ground, least) => {
      const contrast = luminanceOf(colour) / ground;
      assert.ok(contrast >= least, `${what} has ${contrast} to 1 in place ${index + 1}`);
    };
    check('the ball, on average,', '#ffffff', sum / (pixels.length / 4), 16.5);
    check('the ball', '#ffffff', brightest, 11.5);
    check("the player's paddle", ACCENT.cyan, brightest, 6.5);
    check("the rival's paddle", RIVAL_LOOKS[index].colour, brightest, 5);
    check("a block's outline", COLOUR.muted, brightest, 5);
    for (const [kind, { colour }] of Object.entries(PICKUPS)) check(kind, colour, brightest, 4.5);
  });
});

test('any two places differ over most of the court, even as thumbnails', () => {
  const pictures = PLACES.map((place) => pictureOf(place, 1 / 32));
  const spots = range(pictures[0].length / 4);
  pictures.forEach((one, index) => {
    pictures.slice(0, index).forEach((other, earlier) => {
      const differing = spots.filter((spot) =>
        range(4 * spot + 3, 4 * spot).some((at) => Math.abs(one[at] - other[at]) > 4),
      );
      assert.ok(differing.length > spots.length / 2, `places ${earlier + 1} and ${index + 1}`);
    });
  });
});

test.run();
