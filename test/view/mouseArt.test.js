import { createCanvas } from '@napi-rs/canvas';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../src/model/numbers.ts';
import { Point } from '../../src/model/Point.ts';
import { CUBES } from '../../src/view/mouse/cubes.ts';
import { MouseView } from '../../src/view/mouse/MouseView.ts';
import { body, neck, skin } from '../../src/view/mouse/snakes/anatomy.ts';
import { CanvasPainter } from '../../src/view/render/CanvasPainter.ts';
import { Reader } from '../support/arcade/Reader.js';
import { RULES } from '../support/rules.js';

/** A game and its view after these clicks, and the pitches of each sound of a piece in the last. */
function played(board, ...clicks) {
  const game = RULES.mouse.start({ difficulty: 'hard', deal: 'file', seed: 0, board });
  const sounds = [];
  const play = (sound) => Array.isArray(sound) && sounds.push(sound.map(({ pitch }) => pitch));
  const view = new MouseView({ isMotionReduced: false, play });
  for (const [x, y] of clicks) {
    sounds.length = 0;
    view.react(game.apply(new Point(x, y)), game);
  }
  return { game, view, sounds };
}

const field = (size, ...rows) =>
  Array.from({ length: size }, (_, y) =>
    (y === size >> 1 ? 'M'.padStart(y + 1, '.') : (rows[y] ?? '')).padEnd(size, '.'),
  );

test('a body covers the gap between a snake and the one that it grew from, on a board of any size', () => {
  for (const size of [7, 12, 20]) {
    const { game, view } = played(field(size, 'S'), [1, 0], [1, 1]);
    const painter = new CanvasPainter(createCanvas(1024, 768), 1);
    while (view.isMoving) view.tick();
    view.drawBoard(painter, game);
    view.drawMoving(painter, game, 0);
    const isGreenBetween = (one, other) => {
      const { x, y } = view.centreOf(game, one).toward(view.centreOf(game, other), 0.5);
      const [red, green] = painter.canvas.getContext('2d').getImageData(x, y, 1, 1).data;
      return green > 100 && green > red;
    };
    assert.equal(
      [isGreenBetween(0, 1), isGreenBetween(1, size + 1), isGreenBetween(4, 5)],
      [true, true, false],
    );
  }
});

test('cheese and a burrow have a plus just where a snake can grow on them', () => {
  const badged = ({ game, view }) => {
    const cubes = [];
    const figure = (art, at) => art === CUBES.legalBadge && cubes.push(view.cellAt(game, at));
    view.drawBoard(Object.assign(new Reader(), { figure }), game);
    return cubes;
  };
  const board = field(9, '..S', '.CB...CB');
  assert.equal(badged(played(board)), [10, 11]);
  assert.equal(badged(played(board, [2, 1])), [10, 16]);
});

test('each egg of a chain peeps higher than the last, and a burrow rumbles only when it is gone through', () => {
  const eggs = played(field(9, 'S', '.EEE'), [1, 0]).sounds;
  assert.ok(eggs.length === 3 && eggs[0][0] < eggs[1][0] && eggs[1][0] < eggs[2][0]);
  const warren = field(11, '.S', '.B.......B');
  assert.equal(played(warren, [1, 1]).sounds, []);
  const [rumble] = played(warren, [1, 1], [9, 1]).sounds;
  assert.ok(2 * Math.max(...rumble) < Math.min(...eggs.flat()));
});

test('every shape of a snake keeps to its square, beyond which nothing would be repainted', () => {
  const gates = ['hole', 0, 2, 4, 6, 8, 10];
  for (const from of [undefined, ...gates]) {
    // No snake leaves by the gate that it came in by.
    const exits = gates.filter((gate) => gate !== from);
    const bodies = exits.map((first) =>
      body(from, [first, ...exits.filter((exit) => exit !== first)]),
    );
    for (const spines of [...bodies, ...range(12).map((gaze) => [neck(from, gaze)])])
      for (const [path] of skin(spines))
        assert.ok(
          path.match(/[^MLz ]+/g).every((place) => Math.abs(place - 50) < 55),
          path,
        );
  }
});

test.run();
