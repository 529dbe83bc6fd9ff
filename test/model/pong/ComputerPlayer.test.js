import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../../src/model/numbers.ts';
import { Point } from '../../../src/model/Point.ts';
import { ComputerPlayer } from '../../../src/model/pong/ComputerPlayer.ts';
import { PongGame } from '../../../src/model/pong/PongGame.ts';
import { TUNING } from '../../../src/model/pong/PongSetup.ts';
import { Player } from '../../../src/model/pong/Player.ts';
import { COMBINATIONS, newBall, pongSetup } from '../../support/games.js';

/** What the computer on the right aims at over 50 ticks, with these balls frozen in view. */
function aims(balls, { seed = 1, points = [0, 0] } = {}) {
  const players = { left: new Player('left', {}), right: new Player('right', {}) };
  ['left', 'right'].forEach((side, index) =>
    range(points[index]).forEach(() => players[side].winPoint()),
  );
  const computer = new ComputerPlayer('right', seed, TUNING.normal);
  return range(50).map(() => computer.decide({ balls, players }).aim);
}
const ball = (x, y, speed = 600, heading = 'right') => newBall(new Point(x, y), heading, 0, speed);

test('it reacts late and aims imperfectly', () => {
  assert.is(
    aims([ball(500, 100)]).findIndex((aim) => aim !== 320),
    30,
  );
  const guesses = range(40).map((seed) => aims([ball(500, 150)], { seed }).at(-1));
  assert.ok(Math.max(...guesses) - Math.min(...guesses) > 60);
  assert.ok(guesses.every((y) => Math.abs(y - 150) < 110));
});

test('the score changes nothing', () => {
  assert.equal(
    aims([ball(500, 100)], { points: [10, 0] }),
    aims([ball(500, 100)], { points: [0, 10] }),
  );
});

test('of several balls it picks the one that arrives first, and not one already past', () => {
  const balls = [
    ball(700, 560, 200),
    ball(400, 80, 900),
    ball(950, 560, 600, 'left'),
    ball(1000, 560),
  ];
  assert.ok(aims(balls).at(-1) < 250);
});

test('under every option it returns the ball, lets a held one go, keeps to its speed and does not jitter', () => {
  let releases = 0;
  for (const [seed, options] of COMBINATIONS.entries()) {
    const game = new PongGame(pongSetup({ ...options, seed }), []);
    const right = game.match.players.right;
    let [direction, turnedAt, twitches, hits, held] = [0, -99, 0, 0, 0];
    for (let tick = 0; game.outcome === 'unfinished'; tick++) {
      const events = game.apply(PongGame.IDLE);
      const { velocity } = right.paddle;
      hits += events.filter(({ type }) => type === 'hit').length;
      releases += events.filter(({ type }) => type === 'released').length;
      held = right.heldBall ? held + 1 : 0;
      if (held > 100 || Math.abs(velocity) > (options.accelerate ? 760.01 : 520.01))
        assert.unreachable('it held on, or moved too fast');
      if (velocity === 0 || Math.sign(velocity) === direction) continue;
      if (tick - turnedAt < 12) twitches++;
      [direction, turnedAt] = [Math.sign(velocity), tick];
    }
    assert.ok(hits > 30);
    assert.ok(twitches <= hits / 50, `${twitches} quick reversals in ${hits} hits`);
  }
  assert.ok(releases > 5);
});

test.run();
