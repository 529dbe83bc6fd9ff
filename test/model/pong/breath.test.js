// The smash of versions 1 and 2 of the rules, which stored games still play by.
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Point } from '../../../src/model/Point.ts';
import { PongGame } from '../../../src/model/pong/PongGame.ts';
import { BreathSmash } from '../../../src/model/pong/smash/breath/BreathSmash.ts';
import { newBall, pongSetup } from '../../support/games.js';
import { RULES } from '../../support/rules.js';

function oldRally(balls) {
  const { match } = RULES.pong.start(pongSetup({ smash: true }), undefined, 2);
  match.restore({ ...match.save(), ticksToServe: 0, balls: balls.map((ball) => ball.save()) });
  return match;
}

const press = (aim = 'still', button = true) => ({ ...PongGame.IDLE, left: { aim, button } });

/** A ball comes level at the left paddle, and the button is held for the last `ticks` before it arrives. */
function meet(ticks, { y = 320, speed = 500, aim = 'up', breath = 2 } = {}) {
  const match = oldRally([newBall(new Point(557, y), 'left', 0, speed)]);
  const state = match.save();
  const paddle = { ...state.left.paddle, y };
  match.restore({
    ...state,
    left: { ...state.left, paddle, stance: { ...state.left.stance, breath } },
  });
  for (let tick = 0; ; tick++) {
    const [event] = match.step(tick < 120 - ticks ? press('still', false) : press(aim));
    const [{ slope, speed: returned } = {}] = match.balls;
    if (event)
      return {
        type: event.type,
        lands: Math.round(y + 910 * slope),
        speed: Math.round(returned),
        breath: match.extra(BreathSmash).stances.left.breath,
      };
  }
}

test('a tap places the ball in the chosen corner, and a wind-up smashes it there and winds the player', () => {
  assert.equal(meet(10), { type: 'hit', lands: 40, speed: 532, breath: 2 });
  assert.equal(meet(60, { aim: 'down' }), { type: 'smash', lands: 600, speed: 1078, breath: 0 });
  assert.equal([meet(60, { aim: 100 }).lands, meet(60, { aim: 'still', y: 200 }).lands], [40, 600]);
});

test('a corner costs a breath, the last one makes a slow return, and a returned smash gives them all back', () => {
  const after = (options) => Object.values(meet(-9, options)).slice(2);
  assert.equal(
    [
      after({ y: 60 }),
      after({ y: 60, breath: 1 }),
      after({ breath: 1 }),
      after({ y: 60, breath: 1, speed: 1078 }),
      after({ breath: 0 }),
    ],
    [
      [532, 1],
      [460, 0],
      [532, 2],
      [980, 2],
      [532, 2],
    ],
  );
});

test('a planted paddle stays, and a winded one is slow and cannot plant', () => {
  const moved = (breath) => {
    const match = oldRally([]);
    match.extra(BreathSmash).stances.left.restore({ plantedTicks: 0, breath });
    for (let tick = 0; tick < 60; tick++) match.step(press('up'));
    return Math.round(320 - match.players.left.paddle.y);
  };
  assert.equal([moved(2), moved(0)], [0, 130]);
});

test.run();
