import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../../src/model/numbers.ts';
import { Point } from '../../../src/model/Point.ts';
import { Ball } from '../../../src/model/pong/Ball.ts';
import { CourtItems } from '../../../src/model/pong/powerups/Pickups.ts';
import { Paddle } from '../../../src/model/pong/Paddle.ts';
import { Player } from '../../../src/model/pong/Player.ts';
import { Random } from '../../../src/model/Random.ts';
import { Rect } from '../../../src/model/Rect.ts';
import { newBall, pongSetup, property, seeds } from '../../support/games.js';

const near = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);
const degrees = (slope) => (Math.atan(Math.abs(slope)) * 180) / Math.PI;
const STILL = { aim: 'still', button: false };

function speeds(paddle, aims) {
  return aims.map((aim) => {
    paddle.steer(aim);
    return Number(paddle.velocity.toFixed(3));
  });
}

/** A ball that has just reached the left paddle's face. */
function arriving(y, slope = 0) {
  const ball = newBall(new Point(58, y), 'left', slope, 600);
  ball.fly();
  return ball;
}

function returned(y, options = {}, aim = 'still') {
  const player = new Player('left', pongSetup(options));
  player.obey({ aim, button: false });
  const ball = arriving(player.paddle.y + y);
  assert.is(player.meet(ball, 640), 'hit');
  return ball;
}

test('Paddle: one constant speed by key or by pointer, and no jump or overshoot', () => {
  assert.equal(
    speeds(new Paddle('left', false), ['up', 'up', 'down', 'still', 600, 0]),
    [-520, -520, 520, 0, 520, -520],
  );
  const paddle = new Paddle('left', false);
  assert.equal(speeds(paddle, [326, 326, 326]), [520, 200, 0]);
  assert.is(paddle.y, 326);
});

test('Paddle: accelerates to a maximum, and stopping or reversing resets it', () => {
  const paddle = new Paddle('right', true);
  const run = speeds(paddle, Array(48).fill('down'));
  assert.ok(run[0] < 260 && run[10] > run[0]);
  assert.equal(run.slice(-2), [760, 760]);
  assert.equal(speeds(paddle, ['up', 'up', 'still', 'up']), [-run[0], -run[1], 0, -run[0]]);
});

test('Paddle: stays on the court, also when it grows next to a wall', () => {
  for (const [aim, edge, place] of [
    ['up', 'top', 0],
    ['down', 'bottom', 640],
  ]) {
    const paddle = new Paddle('left', false);
    speeds(paddle, Array(200).fill(aim));
    assert.is(paddle.bounds()[edge], place);
    paddle.setDoubled(true);
    assert.equal(
      [paddle.length, paddle.bounds()[edge], paddle.bounds(0)[edge]],
      [192, place, place],
    );
  }
});

test('Ball: reflects off both walls at the same speed, a few degrees off at most', () => {
  const changes = new Set();
  property(
    300,
    fc.double({ min: 0.001, max: 1.3, noNaN: true }),
    fc.constantFrom(-1, 1),
    seeds,
    (steepness, sign, seed) => {
      const ball = newBall(
        new Point(500, sign < 0 ? 9.001 : 630.999),
        'right',
        sign * steepness,
        1200,
      );
      ball.fly();
      assert.ok(ball.bounceOffWalls(new Random(seed, '')));
      const change = Math.abs(degrees(ball.slope) - degrees(steepness));
      assert.ok(change < 3 && Math.sign(ball.slope) === -sign && Math.abs(ball.slope) >= 0.05);
      near(ball.velocity.distanceTo(new Point(0, 0)), 1200);
      changes.add(change.toFixed(1));
    },
  );
  assert.ok(changes.size > 10);
});

test('Ball: bounces off each side of a block', () => {
  const block = new Rect(500, 300, 28, 60);
  for (const [x, y, heading, slope, turnsBack] of [
    [490, 330, 'right', 0, true],
    [538, 330, 'left', -0.5, true],
    [505, 290, 'right', 1, false],
    [505, 370, 'right', -1, false],
  ]) {
    const ball = newBall(new Point(x, y), heading, slope, 1200);
    ball.fly();
    assert.ok(ball.bounceOffBlock(block, new Random(1, '')));
    assert.is(ball.heading !== heading, turnsBack);
    assert.ok(turnsBack ? Math.abs(ball.slope) >= 0.35 : ball.slope * slope < 0);
  }
});

test('Player: where the ball meets the paddle sets its angle', () => {
  const [top, middle, low, bottom] = [-56, 0, 20, 56].map((y) => returned(y));
  assert.equal(
    [middle.slope, middle.heading, middle.speed, middle.lastHitBy],
    [0, 'right', 640, 'left'],
  );
  near(top.slope, -bottom.slope);
  assert.ok(low.slope > 0 && bottom.slope > low.slope);
  assert.is(new Player('left', pongSetup()).meet(arriving(320 + 58), 640), undefined);
});

test("Player: the paddle's motion changes the angle only with spin", () => {
  assert.is(returned(0, {}, 'down').slope, 0);
  near(returned(0, { spin: true }, 'down').slope, 0.35);
  near(returned(0, { spin: true }, 'up').slope, -0.35);
  assert.ok(returned(0, { spin: true, accelerate: true }, 'down').slope < 0.2);
  assert.is(returned(56, { spin: true }, 'down').slope, Ball.MAX_SLOPE);
});

test('Player: a held ball rides the paddle until it is released or time runs out', () => {
  for (const button of [true, false]) {
    const player = new Player('left', pongSetup());
    const ball = arriving(330);
    player.grant('hold');
    assert.is(player.meet(ball, 640), 'caught');
    assert.is(player.meet(arriving(320), 640), 'hit');
    player.obey({ aim: 'up', button: false });
    near(ball.position.y - player.paddle.y, 10);
    let ticks = 2;
    while (player.obey({ ...STILL, button }) !== ball) ticks++;
    assert.is(ticks, button ? 2 : 240);
  }
});

test('Player: the net saves one ball, and is not spent on one that the paddle returns', () => {
  const player = new Player('left', pongSetup());
  player.grant('net');
  assert.equal(
    [320, 50, 50].map((y) => player.meet(arriving(y), 640)),
    ['hit', 'net', undefined],
  );
});

test('Player: a double paddle runs out', () => {
  const player = new Player('left', pongSetup());
  player.grant('big');
  const lengths = range(1440).map(() => (player.age(), player.paddle.length));
  assert.equal(lengths.slice(-2), [192, 96]);
});

test('CourtItems: obstacles mirror each other, clear of the serve, the lanes and the walls', () => {
  assert.equal(new CourtItems(pongSetup()).obstacles, []);
  property(300, seeds, (seed) => {
    const { obstacles } = new CourtItems(pongSetup({ obstacles: true, seed }));
    assert.is(obstacles.length, 4);
    for (const { left, right, top, bottom } of obstacles) {
      assert.ok(
        obstacles.some(
          (twin) => twin.left === 1024 - right && twin.top === top && twin.bottom === bottom,
        ),
      );
      assert.ok(left > 200 && right < 824 && top > 40 && bottom < 600);
      const serveReach = 0.3 * (Math.max(512 - left, right - 512) + 9) + 9;
      assert.ok(Math.min(Math.abs(top - 320), Math.abs(bottom - 320)) > serveReach);
    }
  });
});

test('CourtItems: every kind of power-up appears, in the open, and then goes', () => {
  const items = new CourtItems(pongSetup({ obstacles: true, powerUps: true }));
  const seen = new Set();
  for (let tick = 0; tick < 30_000; tick++) {
    items.age();
    assert.ok(
      items.pickups.length <= 3 && items.pickups.every((pickup) => items.lifeLeft(pickup) > 0),
    );
    for (const pickup of items.pickups) seen.add(pickup);
  }
  assert.equal([...new Set([...seen].map(({ kind }) => kind))].sort(), [
    'big',
    'hold',
    'multi',
    'net',
  ]);
  assert.not(
    [...seen].some(({ position }) =>
      items.obstacles.some((block) => block.grown(24).contains(position)),
    ),
  );
});

test.run();
