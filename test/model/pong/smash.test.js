import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BreathSmash } from '../../../src/model/pong/smash/breath/BreathSmash.ts';
import { finish } from '../../../src/model/Job.ts';
import { range } from '../../../src/model/numbers.ts';
import { Point } from '../../../src/model/Point.ts';
import { Court, SIDES } from '../../../src/model/pong/Court.ts';
import { PongGame } from '../../../src/model/pong/PongGame.ts';
import { Tour } from '../../../src/model/pong/tour/Tour.ts';
import { Edition } from '../../../src/model/pong/Edition.ts';
import { PongRules } from '../../../src/model/pong/PongRules.ts';
import { Playthrough } from '../../../src/model/Playthrough.ts';
import { RecordBook } from '../../../src/model/records/RecordBook.ts';
import { newBall, pongSetup, rally } from '../../support/games.js';
import { MASTERS } from '../../support/pong/rivalStyle.js';
import { modeOf } from '../../support/rules.js';
import { SKILLS, Smasher } from '../../support/pong/Smasher.js';

const press = (aim = 'still', button = true) => ({ ...PongGame.IDLE, left: { aim, button } });

/** A ball comes level at the left paddle, and the button is held for the last `ticks` before it arrives. */
function meet(ticks, { y = 320, speed = 500, aim = 'up', breath = 2 } = {}) {
  const match = rally({ smash: true }, [newBall(new Point(557, y), 'left', 0, speed)]);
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
    const match = rally({ smash: true }, []);
    match.extra(BreathSmash).stances.left.restore({ plantedTicks: 0, breath });
    for (let tick = 0; tick < 60; tick++) match.step(press('up'));
    return Math.round(320 - match.players.left.paddle.y);
  };
  assert.equal([moved(2), moved(0)], [0, 130]);
});

test('without the smash a match has no state for it', () => {
  assert.not.match(JSON.stringify(new PongGame(pongSetup()).save()), /stance|adviser/);
});

test('each Master aims by its habit, and goes on the same from a restored state', () => {
  const corners = MASTERS.map((choices) => {
    const [game, copy, seen] = [
      new PongGame({ ...choices, seed: 3 }),
      new PongGame({ ...choices, seed: 3 }),
      new Set(),
    ];
    const player = new Smasher(choices.side, 3, SKILLS.expert);
    for (let tick = 0; tick < 4000 && game.outcome === 'unfinished'; tick++) {
      const command = player.command(game.match);
      if (tick === 1500) copy.restore(game.save());
      for (const one of tick < 1500 ? [game] : [game, copy]) one.apply(command);
      seen.add(game.match.extra(BreathSmash).stances[Court.opposite(choices.side)].corner ?? '');
    }
    assert.equal(copy.save(), game.save());
    return [...seen].sort().join(' ').trim();
  });
  assert.equal([corners[2], corners[3], corners[7]], ['top', 'bottom', 'bottom top']);
});

test("a large paddle is only the person's, and the assists are told", () => {
  const game = new PongGame(pongSetup({ largePaddle: true, speed: 70 }));
  assert.equal(
    [...SIDES.map((side) => game.match.players[side].paddle.length), game.assists],
    [144, 96, { speed: 70, largePaddle: true }],
  );
});

const [tour, gauntlet] = [modeOf('pong', 'tour'), modeOf('pong', 'gauntlet')];
const win = (level, more) => ({ id: `w${level}`, mode: tour, level, won: true, merit: 2, ...more });
const losses = (level, count) =>
  range(count).map((id) => ({ id, mode: tour, level, won: false, merit: -1 }));
const winsTo = (last) => range(last + 1, 1).map((level) => win(level));
const next = (mode, rival, isWon, results) =>
  mode.next({ rival }, isWon, { results, takeSeed: () => 1 });

test('three losses let a rival be skipped, and only the whole first half opens the Masters and its ending', () => {
  assert.equal(
    [2, 3].map((count) => new Tour(losses(1, count)).isOpen(2)),
    [false, true],
  );
  assert.equal(
    [next(tour, 1, false, losses(1, 2)), next(tour, 1, false, losses(1, 3)).kind],
    [undefined, 'skip'],
  );
  assert.equal(
    [[win(1), win(8)], winsTo(8)].map((results) => [
      new Tour(results).isOpen(9),
      next(tour, 8, true, results).page,
    ]),
    [
      [false, 'tour'],
      [true, 'ending'],
    ],
  );
  assert.is(next(tour, 16, true, winsTo(16)).page, 'mastersEnding');
});

test('the three medals are three feats, and their results are never archived', () => {
  const results = [win(1), win(1, { highlight: 12 }), win(1, { merit: 5 }), ...losses(2, 3)];
  assert.equal(
    [1, 2, 3].map((count) => new Tour(results.slice(0, count)).medals(1).filter(Boolean).length),
    [1, 2, 3],
  );
  assert.is(RecordBook.milestones(results).size, 6);
});

test('the gauntlet goes on after a win and begins again after a loss, and keeps the best run', () => {
  const rivalAfter = (isWon) => finish(next(gauntlet, 4, isWon, []).deal()).rival;
  assert.equal(
    [rivalAfter(true), rivalAfter(false), next(gauntlet, 16, true, []).page],
    [5, 1, 'gauntletEnding'],
  );
  const run = (...matches) => matches.map((more, at) => win(at + 1, { mode: gauntlet, ...more }));
  const [slow, lost] = [{ assists: '50% speed' }, { won: false }];
  assert.equal(
    [
      [win(9), ...run({}, {}, {}, lost)],
      run(slow, {}, {}),
      [...run(slow, {}, lost), ...run({}, {}, lost), ...run({}, slow)],
      [...run({}, lost), ...run({}, slow)],
    ].map((history) => [
      ...Object.values(gauntlet.bestRun(history)),
      gauntlet.beatenSoFar(history),
    ]),
    [
      [3, false, 0],
      [3, true, 3],
      [2, false, 2],
      [2, true, 2],
    ],
  );
  assert.is(gauntlet.beatenSoFar([win(16, { mode: gauntlet })]), 0);
});

test('a new version of the rules serves new games, and stored ones keep their own', () => {
  const frozen = new Edition({ extra: () => ({ pace: () => 0 }) });
  const rules = new PongRules([...Edition.ALL, frozen]);
  const moves = [1, 2, undefined].map((version) => {
    const playthrough = new Playthrough(rules, pongSetup({ smash: true, players: 2 }), { version });
    playthrough.play(press('up', false));
    return playthrough.game.match.players.left.paddle.y < 320;
  });
  assert.equal(moves, [true, true, false]);
});

test.run();
