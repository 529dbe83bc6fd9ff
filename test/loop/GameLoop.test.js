import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { GameLoop } from '../../src/loop/GameLoop.ts';
import { Random } from '../../src/model/Random.ts';
import { COMBINATIONS, EVERY_OPTION } from '../support/games.js';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';

/** A clock that tests drive, and a source that gives each event once its time has come. */
function rig(simulation, { events = [], framesPerSecond = 60, lateness = 0 } = {}) {
  const clock = {
    time: 0,
    now: () => clock.time,
    sleepUntil: async (deadline) => (clock.time = Math.max(clock.time, deadline) + lateness),
  };
  const queue = [...events];
  const poll = () => queue.splice(0, queue.findLastIndex(({ time }) => time <= clock.time) + 1);
  return { clock, loop: new GameLoop(clock, { framesPerSecond, poll }, simulation, 120) };
}

function counter(activity = 'moving') {
  const log = {
    activity,
    ticks: 0,
    blends: [],
    handle: () => undefined,
    tick: () => log.ticks++,
    work: () => undefined,
    draw: (blend) => log.blends.push(blend),
  };
  return log;
}

async function runFor(milliseconds, activity, options) {
  const log = counter(activity);
  const { clock, loop } = rig(log, options);
  Object.defineProperty(log, 'activity', {
    get: () => (clock.time >= milliseconds ? 'ended' : activity),
  });
  await loop.run();
  return log;
}

test('runs whole steps and blends the remainder', () => {
  const log = counter();
  const { clock, loop } = rig(log);
  const ticksAfter = (time) => ((clock.time = time), loop.frame(), log.ticks);
  assert.equal([5, 12.5, 50].map(ticksAfter), [0, 1, 6]);
  assert.equal(
    log.blends.map((blend) => blend.toFixed(2)),
    ['0.60', '0.50', '0.00'],
  );
});

test('paces by deadline, so late wake-ups do not slow it', async () => {
  const { blends, ticks } = await runFor(10_000, 'moving', { lateness: 3 });
  assert.equal([blends.length, ticks], [601, 1200]);
});

test('wakes less often when nothing moves, and less again when hidden', async () => {
  assert.is((await runFor(10_000, 'still')).blends.length, 168);
  assert.is((await runFor(10_000, 'hidden')).blends.length, 41);
});

test('a suspended laptop pauses the match, and a short hitch only drops its time', () => {
  for (const options of COMBINATIONS) {
    const arcade = new HeadlessArcade(opening.pong(options)).press('RETURN').resize(8, 6);
    const { clock, loop } = rig(arcade.director);
    for (const time of [50, 250, 300, 3_600_000, 3_600_050]) {
      clock.time = time;
      loop.frame();
    }
    assert.is(arcade.playthrough.position, 13);
    assert.match(arcade.text, /Paused/);
  }
});

test('the same inputs give the same game at 30, 60 and 144 frames a second', async () => {
  const random = new Random(5, 'inputs');
  const events = [{ time: 1, event: { type: 'keyDown', key: 'RETURN' } }];
  for (let time = 20; time < 9900; time += random.between(0.5, 90)) {
    const key = random.pick(['W', 'S', 'UP']);
    events.push({
      time,
      event: random.pick([
        { type: 'keyDown', key },
        { type: 'keyUp', key },
        { type: 'pointerMove', x: 9, y: random.whole(70, 700) },
      ]),
    });
  }
  events.push({ time: 10_001, event: { type: 'close' } });
  const games = [];
  for (const framesPerSecond of [30, 60, 144]) {
    const arcade = new HeadlessArcade(opening.pong(EVERY_OPTION)).resize(256, 192);
    await rig(arcade.director, { events, framesPerSecond }).loop.run();
    games.push([[...arcade.playthrough.runs()], arcade.game.fingerprint()]);
    await arcade.close();
  }
  assert.ok(games[0][0].length > 50);
  assert.equal(games[1], games[0]);
  assert.equal(games[2], games[0]);
});

test.run();
