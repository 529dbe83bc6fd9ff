import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../../src/model/numbers.ts';
import { Point } from '../../../src/model/Point.ts';
import { Ball } from '../../../src/model/pong/Ball.ts';
import { Court } from '../../../src/model/pong/Court.ts';
import { PongGame } from '../../../src/model/pong/PongGame.ts';
import { TipSmash } from '../../../src/model/pong/smash/tips/TipSmash.ts';
import { rivalName } from '../../../src/view/text/pong/tourWords.ts';
import { SKILLS } from '../../support/pong/Duellist.js';
import { Challenger } from '../../support/pong/masters/Challenger.js';
import { READINGS } from '../../support/pong/masters/readings.js';
import { MASTERS } from '../../support/pong/rivalStyle.js';

const commandOf = (player, { match }) => ({
  ...PongGame.IDLE,
  [player.side]: player.decide(match),
});

/** Plays an expert who goes by a reading. Gives how often it saw the habit, and how often its answer won the point. */
function study(choices, reading, ticks) {
  const game = new PongGame({ ...choices, points: 21, seed: 1 });
  const count = { seen: 0, won: 0 };
  let isAnswering = false;
  const noted = (...sight) => {
    const answer = reading(...sight);
    isAnswering = Boolean(answer);
    if (answer) count.seen++;
    return answer;
  };
  const player = new Challenger(choices.side, 1, { ...SKILLS.expert, reading: noted });
  for (let tick = 0; tick < ticks && game.outcome === 'unfinished'; tick++)
    for (const { type, side } of game.apply(commandOf(player, game))) {
      if (type === 'point' && side === choices.side && isAnswering) count.won++;
      if (type === 'point' || side === Court.opposite(choices.side)) isAnswering = false;
    }
  return count;
}

for (const [index, choices] of MASTERS.entries()) {
  const name = rivalName(choices.rival);

  test(`${name} shows a habit on the court, and the answer to it wins points`, () => {
    const { seen, won } = study(choices, READINGS[index], 15_000);
    assert.ok(seen >= 6 && won >= seen / 4, `${won} points from ${seen} sightings`);
  });

  test(`${name} goes on the same from a restored state`, () => {
    const [game, copy] = range(2).map(() => new PongGame({ ...choices, points: 21, seed: 3 }));
    const player = new Challenger(choices.side, 3, { ...SKILLS.expert, reading: READINGS[index] });
    for (let tick = 0; tick < 4000; tick++) {
      const command = commandOf(player, game);
      if (tick % 250 === 0) copy.restore(game.save());
      game.apply(command);
      // The copy misses every other stretch, so each restore has something to bring back.
      if (tick % 500 >= 250) copy.apply(command);
      if (tick % 500 === 499) assert.equal(copy.save(), game.save());
    }
  });
}

/** Master Mallow returns a ball from high up, and gets a smash to the bottom corner. Gives the ticks that it then waits. */
function smashAtMallow(game) {
  const { match } = game;
  const feed = (x, y, heading, slope, speed, left) => {
    const state = match.save();
    const ball = new Ball({ position: new Point(x, y), heading, slope, speed });
    const at = (side, height) => ({ ...state[side].paddle, y: height, previousY: height });
    match.restore({
      ...state,
      ticksToServe: 0,
      balls: [ball.save()],
      left: { ...state.left, paddle: at('left', 560), stance: { ...state.left.stance, ...left } },
      right: { ...state.right, paddle: at('right', y) },
    });
  };
  const until = (isDone, command = PongGame.IDLE) => {
    let ticks = 0;
    for (; !isDone() && ticks < 2000; ticks++) game.apply(command);
    return ticks;
  };
  const isDozing = () => game.save().computers[0].mood.habit !== undefined;
  do {
    feed(955, 80, 'right', 0, 500);
    until(() => match.balls[0].heading === 'left');
    game.apply(PongGame.IDLE);
  } while (!isDozing());
  feed(300, 560, 'left', 0, 500, { tips: 30 });
  const state = match.save();
  match.restore({ ...state, right: { ...state.right, paddle: { ...state.right.paddle, y: 80 } } });
  game.apply({ ...PongGame.IDLE, left: { aim: 'still', button: true } });
  assert.ok(TipSmash.of(match).stanceOf('left').isPlanted);
  until(() => match.balls[0].heading === 'right');
  const waited = until(() => match.players.right.paddle.y > 100 || match.balls.length === 0);
  until(() => match.balls[0]?.heading !== 'right');
  game.apply(PongGame.IDLE);
  return waited;
}

test('a Master is late for the shot that it falls to, but not twice running, and never reacts at once', () => {
  const game = new PongGame({ ...MASTERS[0], seed: 1 });
  const [first, second] = [smashAtMallow(game), smashAtMallow(game)];
  assert.ok(first > 80 && second > 20 && second < 40, `it waited ${first} and ${second} ticks`);
});

test('a Master plays on if a file turns the smash off', () => {
  const game = new PongGame({ ...MASTERS[7], smash: false, seed: 1 });
  while (game.outcome === 'unfinished') game.apply(PongGame.IDLE);
  assert.is(game.outcome, 'lost');
});

test.run();
