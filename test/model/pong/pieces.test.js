import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { blocksIn } from '../../../src/model/pong/obstacles/Obstacles.ts';
import { PongGame } from '../../../src/model/pong/PongGame.ts';
import { PowerUps } from '../../../src/model/pong/powerups/PowerUps.ts';
import { range } from '../../../src/model/numbers.ts';
import { Point } from '../../../src/model/Point.ts';
import { Ball } from '../../../src/model/pong/Ball.ts';
import { Paddle } from '../../../src/model/pong/Paddle.ts';
import { Random } from '../../../src/model/Random.ts';
import { Rect } from '../../../src/model/Rect.ts';
import { newBall, pongSetup, property, rally, seeds } from '../../support/games.js';

const near = (actual, expected) =>
  assert.ok(Math.abs(actual - expected) < 1e-6, `${actual} is not ${expected}`);
const degrees = (slope) => (Math.atan(Math.abs(slope)) * 180) / Math.PI;

function speeds(paddle, aims) {
  return aims.map((aim) => {
    paddle.steer(aim);
    return Number(paddle.velocity.toFixed(3));
  });
}

/** A ball that reaches the left paddle's face in the next tick. */
const arriving = (y) => newBall(new Point(58, y), 'left', 0, 608);
const left = (aim = 'still', button = false) => ({ ...PongGame.IDLE, left: { aim, button } });
const typesOf = (events) => events.map(({ type }) => type);

function returned(y, options = {}, aim = 'still') {
  const moved = new Paddle('left', options.accelerate);
  moved.steer(aim);
  const match = rally(options, [arriving(moved.y + y)]);
  assert.equal(typesOf(match.step(left(aim))), ['hit']);
  return match.balls[0];
}

function empowered(power, balls) {
  const match = rally({ powerUps: true }, balls);
  match.extra(PowerUps).powers.left.grant(power);
  return match;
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
    paddle.resize(192);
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
  assert.equal(rally({}, [arriving(320 + 58)]).step(left()), []);
});

test("Player: the paddle's motion changes the angle only with spin", () => {
  assert.is(returned(0, {}, 'down').slope, 0);
  near(returned(0, { spin: true }, 'down').slope, 0.35);
  near(returned(0, { spin: true }, 'up').slope, -0.35);
  assert.ok(returned(0, { spin: true, accelerate: true }, 'down').slope < 0.2);
  assert.is(returned(56, { spin: true }, 'down').slope, Ball.MAX_SLOPE);
});

test('Powers: a held ball rides the paddle until it is let go or time runs out', () => {
  for (const button of [true, false]) {
    const match = empowered('hold', [arriving(330), arriving(320)]);
    assert.equal(typesOf(match.step(left())), ['caught', 'hit']);
    match.step(left('up'));
    near(match.balls[0].position.y - match.players.left.paddle.y, 10);
    let ticks = 2;
    while (!typesOf(match.step(left('still', button))).includes('released')) ticks++;
    assert.is(ticks, button ? 2 : 240);
  }
});

test('Powers: the net saves one ball, and is not spent on one that the paddle returns', () => {
  assert.equal(typesOf(empowered('net', [320, 50, 50].map(arriving)).step(left())), ['hit', 'net']);
});

test('Powers: a double paddle runs out', () => {
  const match = empowered('big', []);
  const lengths = range(1440).map(() => (match.step(left()), match.players.left.paddle.length));
  assert.equal(lengths.slice(-2), [192, 96]);
});

test('Obstacles: they mirror each other, clear of the serve, the lanes and the walls', () => {
  assert.equal(blocksIn(rally({}, [])), []);
  property(300, seeds, (seed) => {
    const obstacles = blocksIn(rally({ obstacles: true, seed }, []));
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

test('Pickups: every kind of power-up appears, in the open, and then goes', () => {
  const { match } = new PongGame(pongSetup({ obstacles: true, powerUps: true }));
  const { pickups } = match.extra(PowerUps);
  const seen = new Set();
  for (let tick = 0; tick < 30_000; tick++) {
    pickups.age();
    assert.ok(
      pickups.all.length <= 3 && pickups.all.every((pickup) => pickups.lifeLeft(pickup) > 0),
    );
    for (const pickup of pickups.all) seen.add(pickup);
  }
  assert.equal([...new Set([...seen].map(({ kind }) => kind))].sort(), [
    'big',
    'hold',
    'multi',
    'net',
  ]);
  assert.not(
    [...seen].some(({ position }) =>
      blocksIn(match).some((block) => block.grown(24).contains(position)),
    ),
  );
});

test.run();
