import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { pickupsIn } from '../../../src/model/pong/powerups/PowerUps.ts';
import { range } from '../../../src/model/numbers.ts';
import { Point } from '../../../src/model/Point.ts';
import { PongGame } from '../../../src/model/pong/PongGame.ts';
import { COMBINATIONS, newBall, pongSetup, rally } from '../../support/games.js';
import { RULES } from '../../support/rules.js';

const types = (events) => events.map(({ type }) => type);

const leaving = (side) => newBall(new Point(side === 'left' ? 2 : 1022, 50), side, 0, 600);
const scoreOf = ({ players }) => [players.left.points, players.right.points];

test('a ball out scores for the other side, and each serve follows a countdown of 1.5 s', () => {
  for (const options of COMBINATIONS) {
    const match = rally(options, [leaving('left')]);
    assert.equal(types(match.step(PongGame.IDLE)), ['point']);
    assert.equal([scoreOf(match), match.countdown, match.receiver], [[0, 1], 3, 'left']);
    const waiting = range(179).flatMap(() =>
      types(match.step({ ...PongGame.IDLE, left: { aim: 'up' } })),
    );
    assert.equal(
      [waiting, match.balls, match.players.left.paddle.y],
      [['count', 'count', 'count'], [], 48],
    );
    assert.equal(types(match.step(PongGame.IDLE)), ['serve']);
    assert.equal([match.balls[0].heading, match.balls[0].previous], ['left', new Point(512, 320)]);
  }
});

test('11 wins with no lead of two, and two balls leaving together cannot pass it', () => {
  for (const options of COMBINATIONS) {
    for (const sides of [
      ['left', 'right'],
      ['right', 'left'],
      ['right', 'right'],
    ]) {
      const match = rally(options, sides.map(leaving), [10, 10]);
      assert.equal(types(match.step(PongGame.IDLE)), ['point']);
      assert.equal(scoreOf(match).sort(), [10, 11]);
      assert.is(match.winner, sides[0] === 'left' ? 'right' : 'left');
    }
  }
});

test('with a ball still in play there is no new serve', () => {
  const match = rally({}, [leaving('left'), newBall(new Point(500, 50), 'right', 0, 600)]);
  match.step(PongGame.IDLE);
  assert.equal([scoreOf(match), match.countdown, match.balls.length], [[0, 1], 0, 1]);
});

test('the ball speeds up with each hit, to a cap that rises with the difficulty', () => {
  const caps = ['easy', 'normal', 'hard'].map((difficulty) => {
    const match = rally({ difficulty }, [newBall(new Point(512, 320), 'left', 0, 400)]);
    const speeds = range(5000).flatMap(() =>
      match.step(PongGame.IDLE).length > 0 ? [match.balls[0].speed] : [],
    );
    assert.ok(speeds[1] > speeds[0] && speeds.at(-1) === speeds.at(-2));
    assert.equal(match.highlights, { longestRally: speeds.length, fastestBall: speeds.at(-1) });
    return speeds.at(-1);
  });
  assert.equal(caps, [760, 980, 1200]);
});

test('a power-up goes to whoever hit the ball last, and a fresh serve takes none', () => {
  const collect = (kind, hitter, count = 1) => {
    const match = rally(
      { powerUps: true },
      range(count).map((index) =>
        newBall(new Point(400, 300 + index * 99), 'left', 0.2, 600, hitter),
      ),
      [0, 0],
      [{ kind, position: new Point(390, 300), until: 9999 }],
    );
    match.step(PongGame.IDLE);
    return match;
  };
  assert.equal(
    ['left', 'right'].map((side) => collect('big', 'right').players[side].paddle.length),
    [96, 192],
  );
  assert.is(pickupsIn(collect('big', undefined)).length, 1);
  const [first, second] = collect('multi', 'left').balls;
  assert.ok(first.slope !== second.slope && second.lastHitBy === 'left');
  assert.is(collect('multi', 'left', 3).balls.length, 3);
});

test('the outcome is seen from the chosen side, and nothing follows it', () => {
  for (const [side, index] of [
    ['left', 1],
    ['right', 0],
  ]) {
    const game = new PongGame(pongSetup({ side, difficulty: 'hard' }));
    let events;
    while (game.outcome === 'unfinished') events = game.apply(PongGame.IDLE);
    assert.equal(
      [events.at(-1).type, game.score[index], game.merit < 0, game.apply(PongGame.IDLE)],
      ['lost', 11, true, 'game-over'],
    );
  }
});

test('a command survives being written as text', () => {
  for (const text of ['- -', 'u d', '640! 0', '- u!'])
    assert.is(RULES.pong.encode(RULES.pong.decode(text)), text);
  assert.equal(RULES.pong.decode('12! d'), {
    left: { aim: 12, button: true },
    right: { aim: 'down', button: false },
  });
  for (const text of ['', 'u', 'x -', '1e3 -', '-5 -'])
    assert.is(RULES.pong.decode(text), undefined);
  assert.equal(
    [{}, { players: 2 }, { rival: 1 }, { players: 2, online: true }].map(
      (more) => RULES.pong.modeOf(pongSetup(more)).name,
    ),
    ['fair', 'versus', 'tour', 'online'],
  );
});

test('a match ends at the chosen score, and at 11 if its setup names none', () => {
  for (const [points, expected] of [
    [1, 1],
    [21, 21],
    [undefined, 11],
  ]) {
    const game = new PongGame(pongSetup({ points }));
    while (game.outcome === 'unfinished') game.apply(PongGame.IDLE);
    assert.is(Math.max(...game.score), expected);
  }
});

test('it counts the rally, names match point, and knows when the best rally was', () => {
  const game = new PongGame(pongSetup({ points: 3, seed: 4 }), []);
  const { match } = game;
  const rallies = [];
  for (let tick = 1; !match.winner; tick++) {
    for (const { type } of game.apply(PongGame.IDLE)) {
      if (type === 'serve') rallies.push({ from: tick, hits: 0 });
      if (type === 'hit') assert.is(match.rally, ++rallies.at(-1).hits);
      if (type !== 'point') continue;
      rallies.at(-1).to = tick;
      const expected = ['left', 'right'].filter((_, index) => game.score[index] === 2);
      assert.equal(match.atMatchPoint, match.winner ? [] : expected);
    }
  }
  const { from, to } = rallies.findLast(({ hits }) => hits === match.highlights.longestRally);
  assert.equal(match.bestRally, { from, to });
});

test.run();
