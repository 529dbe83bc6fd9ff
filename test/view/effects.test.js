import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../src/model/numbers.ts';
import { Point } from '../../src/model/Point.ts';
import { MazeStats } from '../../src/view/maze/MazeStats.ts';
import { ART } from '../../src/view/maze/pieces/classic.ts';
import { RUNNER } from '../../src/view/maze/runner.ts';
import { CUBES } from '../../src/view/mouse/cubes.ts';
import { mazeSetup } from '../support/games.js';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { bestMove, playOut, playPong, walk, worstClick } from '../support/arcade/play.js';

const maze = (options) =>
  new HeadlessArcade(opening.board('maze', mazeSetup('.....\nSGT.E').board), options);

/** Where each figure is in the moving layer. */
function figuresOf({ director }) {
  const figures = new Map();
  const scoped = (...args) => args.at(-1)();
  const known = { figure: (art, at) => figures.set(art, at), faded: scoped, clipped: scoped };
  director.scenes.front.drawMoving(
    new Proxy(known, { get: (_, name) => known[name] ?? (() => 0) }),
    0,
  );
  return figures;
}

test('the runner strides while it moves, and faces the way that it last went', () => {
  const arcade = maze();
  for (const direction of 'URDL') {
    assert.ok(figuresOf(walk(arcade, direction).tick(2)).has(RUNNER[direction][1]));
    assert.ok(figuresOf(arcade.tick(20)).has(RUNNER[direction][0]));
  }
});

test('a coin flies to the purse, a trap springs and the door opens; with reduced motion nothing moves', () => {
  const arcade = walk(maze(), 'R');
  const gaps = range(3).map(() =>
    figuresOf(arcade.tick(23)).get(ART.gold).distanceTo(MazeStats.PURSE),
  );
  assert.ok(gaps[0] > gaps[1] && gaps[2] < 10, String(gaps));
  assert.ok(figuresOf(walk(arcade, 'R').tick(10)).has(ART.spikes));
  assert.not(figuresOf(walk(arcade, 'R')).has(ART.doorway));
  assert.ok(figuresOf(walk(arcade, 'R')).has(ART.doorway));
  const calm = maze({ overrides: { reducedMotion: true } });
  for (const step of 'RRRR') assert.is(walk(calm, step).director.activity, 'still');
  assert.ok(figuresOf(calm).has(ART.doorway));
});

test('the mouse is seen to be cornered, caught, or to bolt', () => {
  const start = () => new HeadlessArcade(opening.mouse(), { seed: 12 });
  assert.ok(figuresOf(start()).has(CUBES.mouse));
  assert.ok(figuresOf(playOut(start(), bestMove, 4).tick(30)).has(CUBES.cornered));
  assert.ok(figuresOf(playOut(start()).tick(200)).has(CUBES.caught));
  const lost = playOut(start(), worstClick).tick(30);
  assert.equal(
    [30, 100].map((ticks) => figuresOf(lost).has(CUBES.bolting) && Boolean(lost.tick(ticks))),
    [true, true],
  );
  assert.equal(
    [...figuresOf(lost).keys()].filter((art) => art === CUBES.bolting || art === CUBES.escaped),
    [CUBES.escaped],
  );
});

test("Pong's effects never hide the ball, and never change the match", () => {
  const [lively, calm] = [false, true].map((reducedMotion) =>
    new HeadlessArcade(opening.pong({ points: 2, spin: true }), {
      overrides: { reducedMotion },
    }).press('RETURN'),
  );
  playPong(lively, ({ balls: [ball] }) => {
    if (!ball || lively.playthrough.position % 8 !== 0) return false;
    const { x, y } = ball.position.plus(new Point(0, 66));
    assert.is(
      lively.draw().pixels[Math.round(y) * 1024 + Math.min(1023, Math.round(x))] & 0xffffff,
      0xffffff,
    );
    return false;
  });
  assert.is(lively.game.fingerprint(), playPong(calm).game.fingerprint());
});

test('a Pong match that is won ends in confetti, and one that is lost does not', () => {
  const start = () =>
    new HeadlessArcade(opening.pong({ points: 3, difficulty: 'easy' })).press('RETURN');
  const gold = (arcade) =>
    arcade
      .tick(20)
      .draw()
      .pixels.some((pixel) => (pixel & 0xffffff) === 0xffc657);
  const [won, lost] = [playPong(start()), start()];
  lost.tickUntil(() => lost.playthrough.isOver);
  assert.equal(
    [won, lost].map((arcade) => [arcade.game.outcome, gold(arcade)]),
    [
      ['won', true],
      ['lost', false],
    ],
  );
});

test('a win is told once, and its stars light one by one without taking any input', () => {
  const arcade = walk(maze(), 'RURRRD');
  assert.is(arcade.tick(60).text.match(/You won!/g).length, 1);
  assert.equal([arcade.director.activity, arcade.tick(300).director.activity], ['moving', 'still']);
  assert.is(walk(arcade.press('T'), 'RURRRD').tick(20).press('T').playthrough.position, 0);
});

test.run();
