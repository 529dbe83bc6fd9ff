// Faults that other Pongs have, looked for under every combination of the rule options.
import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { blocksIn } from '../../../src/model/pong/obstacles/Obstacles.ts';
import { PowerUps, ticksLeftOf } from '../../../src/model/pong/powerups/PowerUps.ts';
import { Point } from '../../../src/model/Point.ts';
import { PongGame } from '../../../src/model/pong/PongGame.ts';
import { Random } from '../../../src/model/Random.ts';
import { COMBINATIONS, newBall, pongSetup, property, rally, seeds } from '../../support/games.js';
import { sweepCount } from '../../support/sweep.js';

const SIDES = ['left', 'right'];
const overlaps = ({ position }, rect) => rect.grown(9 - 1e-6).contains(position);
const check = (isTrue, fault) => isTrue || assert.unreachable(fault);

/** Steps a match, and fails if anything is ever where it cannot be. */
function checkedStep(match, command) {
  const before = match.balls.map((ball) => ({
    ball,
    heading: ball.heading,
    depth: ball.depthAt(ball.position),
    net: ticksLeftOf(match, ball.heading, 'net'),
  }));
  const events = match.step(command);
  const grew = events.some(({ kind }) => kind === 'big');
  for (const side of SIDES) {
    const { top, bottom } = match.players[side].paddle.bounds();
    check(top >= 0 && bottom <= 640, 'a paddle left the court');
  }
  for (const ball of match.balls) {
    check(ball.position.y >= 9 && ball.position.y <= 631, 'a ball left the court');
    check(Math.abs(ball.velocity.x) > 0.6 * ball.speed, 'a ball is near vertical');
    check(!blocksIn(match).some((block) => overlaps(ball, block)), 'a ball is in an obstacle');
    check(
      grew || !SIDES.some((side) => overlaps(ball, match.players[side].paddle.bounds())),
      'a ball is in a paddle',
    );
    check(ball.position.distanceTo(ball.previous) < 40, 'a ball jumped');
  }
  for (const { ball, heading, depth, net } of before) {
    if (ball.heading !== heading || depth > 0 || ball.depthAt(ball.position) <= 0) continue;
    const { paddle } = match.players[heading];
    check(
      grew || Math.abs(ball.position.y - paddle.y) >= paddle.length / 2 + 9,
      'a ball passed through a paddle',
    );
    check(net <= 1 || events.some(({ type }) => type === 'net'), 'a ball passed through the net');
  }
  return events;
}

const rallyWith = (options, seed, ball) => rally({ ...options, difficulty: 'hard', seed }, [ball]);

for (const options of COMBINATIONS) {
  const name =
    Object.keys(options)
      .filter((option) => options[option])
      .join(', ') || 'core';

  test(`${name}: a top-speed ball meets a moving paddle anywhere, corners too, and gets clear`, () => {
    const heights = fc.oneof(fc.integer({ min: 9, max: 631 }), fc.constantFrom(9, 12, 628, 631));
    const aims = fc.constantFrom('up', 'down', 'still');
    property(
      sweepCount(150),
      seeds,
      heights,
      fc.integer({ min: -130, max: 130 }),
      fc.integer({ min: -90, max: 90 }),
      aims,
      fc.constantFrom(...SIDES),
      (seed, y, slope, offset, aim, side) => {
        const shot = newBall(
          new Point(side === 'left' ? 60 + (seed % 30) : 964 - (seed % 30), y),
          side,
          slope / 100,
          1200,
        );
        const match = rallyWith(options, seed, shot);
        const [ball] = match.balls;
        const player = match.players[side];
        for (let tick = 0; tick < 160; tick++) player.paddle.steer(y + offset);
        if (options.powerUps)
          match.extra(PowerUps).powers[side].grant(['hold', 'net', 'big'][seed % 3]);
        match.fitPaddle(side);
        let alongWall = 0;
        for (let tick = 0; Math.abs(ball.position.x - 512) > 200 && !ball.isOut; tick++) {
          checkedStep(match, { ...PongGame.IDLE, [side]: { aim, button: false } });
          if (!player.heldBall && ball.heading !== side && Math.abs(ball.position.y - 320) > 308)
            alongWall++;
          check(tick < 700, 'the ball is stuck');
        }
        check(alongWall < 15, 'the ball ran along a wall');
      },
    );
  });

  test(`${name}: every match ends at 11, and no ball bounces for ever`, () => {
    for (const seed of [1, 2, 3]) {
      const { match } = new PongGame(
        pongSetup({ ...options, seed, difficulty: ['easy', 'normal', 'hard'][seed - 1] }),
      );
      const random = new Random(seed, 'hands');
      const command = { ...PongGame.IDLE };
      for (let tick = 0, quiet = 0; !match.winner; tick++, quiet++) {
        for (const side of SIDES) {
          const ball = match.balls.find(({ heading }) => heading === side);
          if (seed > 1 && random.chance(0.1))
            command[side] = {
              aim: (ball?.position.y ?? 320) + random.between(-70, 70),
              button: random.chance(0.1),
            };
        }
        if (
          checkedStep(match, command).some(({ type }) =>
            ['hit', 'caught', 'net', 'point'].includes(type),
          )
        )
          quiet = 0;
        check(quiet < 120 * 20, 'no ball reached either side for 20 s');
        check(tick < 120 * 60 * 20, 'the match did not end in 20 minutes');
      }
      assert.equal(SIDES.map((side) => match.players[side].points === 11).sort(), [false, true]);
    }
  });

  if (!options.obstacles) continue;
  test(`${name}: a ball fired level between two obstacles gets out`, () => {
    property(sweepCount(25), seeds, fc.constantFrom(400, 1200), (seed, speed) => {
      const { y } = blocksIn(new PongGame(pongSetup({ ...options, seed })).match)[0].centre;
      const shot = newBall(new Point(512, y), 'left', 0, speed);
      const match = rallyWith(options, seed, shot);
      const [ball] = match.balls;
      let bounces = 0;
      for (let tick = 0; Math.abs(ball.position.x - 512) < 400; tick++) {
        bounces += checkedStep(match, PongGame.IDLE).filter(
          ({ type }) => type === 'obstacle',
        ).length;
        check(tick < 120 * 20, 'the ball is trapped');
      }
      assert.ok(bounces > 0);
    });
  });
}

test.run();
