import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { DIFFICULTIES } from '../../../src/model/Game.ts';
import { Point } from '../../../src/model/Point.ts';
import { SIDES } from '../../../src/model/pong/Court.ts';
import { blocksIn } from '../../../src/model/pong/obstacles/Obstacles.ts';
import { PongGame } from '../../../src/model/pong/PongGame.ts';
import { PowerUps } from '../../../src/model/pong/powerups/PowerUps.ts';
import { TipSmash } from '../../../src/model/pong/smash/tips/TipSmash.ts';
import { Random } from '../../../src/model/Random.ts';
import { COMBINATIONS, newBall, pongSetup, rally } from '../../support/games.js';
import { duel } from '../../support/pong/duel.js';
import { Duellist, SKILLS } from '../../support/pong/Duellist.js';

const left = (aim = 'still', button = false) => ({ ...PongGame.IDLE, left: { aim, button } });
const stanceIn = (match) => TipSmash.of(match).stanceOf('left');
const coming = (x, y = 320, speed = 500) => newBall(new Point(x, y), 'left', 0, speed, 'right');
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 150 });
const near = (value) => Number(value.toFixed(6));
const between = (min, max) => fc.double({ min, max, noNaN: true });

function withTips(tips, balls, options, pickups) {
  const match = rally({ smash: true, ...options }, balls, undefined, pickups);
  stanceIn(match).restore({ tips, burnt: 0, bend: 0, awaited: -1 }, []);
  return match;
}

/** Steps until an event of one of these types, and gives it. */
function until(match, types, command = left()) {
  for (let tick = 0; tick < 1200; tick++) {
    const event = match.step(command).find(({ type }) => types.includes(type));
    if (event) return event;
  }
  throw new Error(`no ${types}`);
}

/** One press, so many seconds before a level ball arrives, and then this steering. */
function shot(tips, seconds, aim) {
  const match = withTips(tips, [coming(58 + 500 * seconds)]);
  match.step(left('still', true));
  const { type, burnt = 0 } = until(match, ['hit', 'smash'], left(aim));
  const [{ speed, slope }] = match.balls;
  const { y, length } = match.players.left.paddle;
  return [type, near(burnt), Math.round(speed), near(slope), y, near(length)];
}

test('tips grow 6 px a second up to 48, and are gone when the point is over', () => {
  const match = withTips(0, [coming(900, 20, 70)]);
  const lengthAfter = (seconds) => {
    for (let tick = 0; tick < 120 * seconds; tick++) match.step(left());
    return Math.round(match.players.left.paddle.length);
  };
  assert.equal([lengthAfter(2), lengthAfter(9), lengthAfter(2.5)], [108, 144, 96]);
});

test('one press plants the paddle and burns its tips into the shot, and steering bends it', () => {
  assert.equal(shot(48, 0.2, 'still'), ['smash', 10, 622, 0, 320, 134]);
  assert.equal(shot(48, 1, 'still'), ['smash', 48, 1819, 0, 320, 96]);
  assert.equal(
    ['up', 'down', 100, 330, 500].map((aim) => shot(10, 1, aim).slice(3, 5).join()),
    ['-0.55,320', '0.55,320', '-0.55,320', '0,320', '0.55,320'],
  );
  assert.equal(shot(0, 1, 'up'), ['hit', 0, 497, 0, 320, 96]);
});

test("a smash's speed lasts for one shot, and each hit adds 8% to the rally's", () => {
  const match = withTips(48, [coming(557)]);
  until(match, ['smash'], left('still', true));
  until(match, ['hit']);
  assert.is(Math.round(match.balls[0].speed), Math.round(460 * 1.08 * 1.08));
});

test('a press does nothing unless a ball is flying at the paddle', () => {
  const going = newBall(new Point(500, 320), 'right', 0, 500);
  for (const balls of [[], [going], [coming(20, 20)]]) {
    const match = withTips(20, balls);
    match.step(left('still', true));
    assert.not(stanceIn(match).isPlanted);
  }
});

test('a ball that a block turns back frees the paddle, and gives back its tips', () => {
  const { centre } = blocksIn(withTips(0, [], { obstacles: true }))[0];
  const match = withTips(30, [coming(centre.x + 120, centre.y)], { obstacles: true });
  match.step(left('still', true));
  assert.ok(stanceIn(match).burnt > 0);
  until(match, ['obstacle']);
  assert.equal([stanceIn(match).isPlanted, near(stanceIn(match).tips)], [false, 30]);
});

test('of several balls the paddle waits for the first, and is free once that is past', () => {
  const match = withTips(30, [coming(900), coming(200, 40)]);
  match.step(left('still', true));
  assert.is(stanceIn(match).awaited, match.balls[1]);
  until(match, ['point']);
  assert.equal([stanceIn(match).isPlanted, Math.round(stanceIn(match).tips)], [false, 13]);
  assert.is(until(match, ['hit', 'smash']).type, 'hit');
});

test('a smash is not caught, and nobody plants for a held ball or by letting one go', () => {
  const holding = (balls) => {
    const match = withTips(30, balls, { powerUps: true });
    match.extra(PowerUps).powers.left.grant('hold');
    return match;
  };
  assert.is(until(holding([coming(200)]), ['smash', 'caught'], left('still', true)).type, 'smash');
  const match = holding([coming(100), coming(900)]);
  until(match, ['caught']);
  match.step({ ...left(), right: { aim: 'still', button: true } });
  assert.is(match.step(left('still', true))[0].type, 'released');
  assert.not(SIDES.some((side) => TipSmash.of(match).stanceOf(side).isPlanted));
});

/** A ball at the top speed that will be at `point` after `lead` pixels across. */
const bullet = (point, slope, lead) =>
  newBall(point.shifted(lead, -slope * lead), 'left', slope, TipSmash.TOP_SPEED, 'right');
const COURSE = [between(-1.3, 1.3), between(45, 65)];

test('at the top speed no ball passes through a paddle, even at its very end', () => {
  const offsets = fc.oneof(between(-56.9, 56.9), fc.constantFrom(-56.9, 56.9));
  check(offsets, ...COURSE, (offset, slope, lead) => {
    const match = withTips(0, [bullet(new Point(57, 320 + offset), slope, lead)]);
    return until(match, ['hit', 'glance', 'point']).type === 'hit';
  });
});

test('at the top speed no ball passes through a net, a block or a pickup', () => {
  check(between(100, 200), ...COURSE, (y, slope, lead) => {
    const match = withTips(0, [bullet(new Point(57, y), slope, lead)], { powerUps: true });
    match.extra(PowerUps).powers.left.grant('net');
    return until(match, ['net', 'point']).type === 'net';
  });
  const [block] = blocksIn(withTips(0, [], { obstacles: true }));
  check(between(0, 1), between(0, 1), ...COURSE, (across, down, slope, lead) => {
    const inside = block.at(across * block.width, down * block.height);
    const ball = bullet(inside, slope / 2, lead);
    return (
      until(withTips(0, [ball], { obstacles: true }), ['obstacle', 'point', 'hit', 'wall']).type ===
      'obstacle'
    );
  });
  const pickup = { kind: 'big', position: new Point(512, 320), until: 9999 };
  check(between(-24, 24), ...COURSE, (offset, slope, lead) => {
    const ball = bullet(pickup.position.shifted(0, offset), slope, lead);
    const match = withTips(0, [ball], { powerUps: true }, [pickup]);
    return until(match, ['pickup', 'point', 'hit']).type === 'pickup';
  });
});

test('with any options a planted paddle awaits a flying ball, and a restored match goes on the same', () => {
  for (const [seed, options] of COMBINATIONS.entries()) {
    const more = { difficulty: DIFFICULTIES[seed % 3], ...(seed % 5 ? {} : { largePaddle: true }) };
    const setup = pongSetup({ ...options, ...more, smash: true, points: 3, seed });
    const [game, copy] = [new PongGame(setup), new PongGame(setup)];
    const [player, random] = [new Duellist('left', seed, SKILLS.expert), new Random(seed, 'taps')];
    const { match } = game;
    for (let tick = 0; game.outcome === 'unfinished'; tick++) {
      assert.ok(tick < 60_000);
      if (tick % 97 === 0) copy.restore(game.save());
      const { aim, button } = player.decide(match);
      const command = left(aim, button || random.chance(0.002));
      for (const one of [game, copy]) one.apply(command);
      if (tick % 97 === 96) assert.is(JSON.stringify(copy.save()), JSON.stringify(game.save()));
      for (const side of SIDES) {
        const { awaited } = TipSmash.of(match).stanceOf(side);
        if (!awaited) continue;
        assert.ok(match.balls.includes(awaited) && awaited.heading === side);
        assert.not(SIDES.some((one) => match.players[one].heldBall === awaited));
      }
    }
    assert.ok(match.highlights.fastestBall <= TipSmash.TOP_SPEED);
  }
});

test('a rally ends even between experts who only block', () => {
  const blocker = { ...SKILLS.expert, saves: Infinity, blockAim: 0 };
  assert.ok(Math.max(...duel(blocker, blocker, 30, 1).rallies) <= 60);
});

test.run();
