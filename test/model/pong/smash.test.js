import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { finish } from '../../../src/model/Job.ts';
import { range } from '../../../src/model/numbers.ts';
import { SIDES } from '../../../src/model/pong/Court.ts';
import { PongGame } from '../../../src/model/pong/PongGame.ts';
import { Tour } from '../../../src/model/pong/tour/Tour.ts';
import { Edition } from '../../../src/model/pong/Edition.ts';
import { PongRules } from '../../../src/model/pong/PongRules.ts';
import { Playthrough } from '../../../src/model/Playthrough.ts';
import { RecordBook } from '../../../src/model/records/RecordBook.ts';
import { pongSetup } from '../../support/games.js';
import { modeOf } from '../../support/rules.js';

const press = (aim, button) => ({ ...PongGame.IDLE, left: { aim, button } });

test('without the smash a match has no state for it', () => {
  assert.not.match(JSON.stringify(new PongGame(pongSetup()).save()), /stance|adviser/);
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
  const moves = [1, 2, 3, undefined].map((version) => {
    const playthrough = new Playthrough(rules, pongSetup({ smash: true, players: 2 }), { version });
    playthrough.play(press('up', false));
    return playthrough.game.match.players.left.paddle.y < 320;
  });
  assert.equal(moves, [true, true, true, false]);
});

test.run();
