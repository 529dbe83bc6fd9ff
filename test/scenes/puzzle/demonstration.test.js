import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ticksIn } from '../../../src/model/time.ts';
import { GAMES } from '../../../src/scenes/games.ts';
import { mazeSetup } from '../../support/games.js';
import { afterKill, HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { bestMove, playOut } from '../../support/arcade/play.js';

const level = (game, number) => new HeadlessArcade(opening.level(game, number)).settle();
const ICE = /Ice You slide until the ice ends/;
const turnsIn = (events) => events.filter(({ type }) => type === 'turn');
const guardSteps = (events) =>
  events.map(({ after }) => after.changes[0]).map(({ from, to }) => to - from);

/** What each demonstration must be seen to do. */
const SHOWS = {
  ice: (events) => events.every(({ from, to }, index) => from.distanceTo(to) === [3, 3, 1][index]),
  'cracked floor': (_, { map }) => map.find('pit').length === 3,
  crate: (_, { map, position, outcome }) =>
    map.find('trap').length + position.actors.length === 0 && outcome === 'unfinished',
  guard: (events) => guardSteps(events).join() === '-1,10,1',
  cheese: (events, { outcome }) =>
    turnsIn(events).every(({ before, to }) => before.pieces.has(to)) && outcome === 'won',
  egg: ([{ born }]) => born.length === 5,
  burrow: ([, { before, from, to }], { outcome }) =>
    [from, to].join() === before.grid.link.join() && outcome === 'won',
  rock: ([{ before, to }], { outcome }) =>
    before.safeSteps().join() === String(to) && outcome === 'won',
};

test('every piece has a demonstration of legal moves that shows its rule', () => {
  const shown = GAMES.slice(1).flatMap(({ rules, text }) =>
    text.looksOn([rules.worldPieces]).map(({ name, demo }) => {
      const game = rules.start(rules.fileSetup(demo, demo.seed ?? 0));
      const events = demo.moves.split(' ').flatMap((move) => game.apply(rules.decode(move)));
      assert.ok(
        events.every(({ type }) => type),
        name,
      );
      assert.ok(SHOWS[name](events, game), name);
      return name;
    }),
  );
  assert.equal(shown.sort(), Object.keys(SHOWS).sort());
});

test('it plays silently, changes nothing, takes no key, and comes to rest', () => {
  for (const game of ['maze', 'mouse']) {
    const arcade = level(game, 101);
    const before = arcade.game.fingerprint();
    assert.is(arcade.tick(ticksIn(5)).director.activity, 'moving');
    arcade.tickUntil(() => arcade.director.activity === 'still', ticksIn(20));
    assert.equal([arcade.sounds, arcade.game.fingerprint()], [[], before]);
    assert.is(playOut(level(game, 101).tick(ticksIn(1.5)), bestMove, 1).playthrough.position, 1);
  }
});

test('with reduced motion it is a still picture with its caption', () => {
  const arcade = level('maze', 101);
  arcade.storage.settings.change({ reducedMotion: true });
  arcade.picture();
  const { frames } = arcade;
  arcade.tick(ticksIn(3)).draw();
  assert.equal([arcade.director.activity, arcade.frames], ['still', frames]);
  assert.match(arcade.text, ICE);
});

test("a piece is shown until a level is won with it, and always on its world's first level", async () => {
  const own = opening.board('maze', mazeSetup('SICE').board);
  const both = new HeadlessArcade(own).settle();
  assert.match(both.text, ICE);
  both.tickUntil(() => /It bears you once/.test(both.tick(60).text), 20);
  assert.not.match(both.press('H').text, /It bears you once/);
  assert.match(level('maze', 102).text, ICE);
  const winner = playOut(level('maze', 101));
  assert.not.match((await afterKill(winner, opening.level('maze', 102))).text, ICE);
  assert.match((await afterKill(winner, own)).text, /It bears you once/);
  assert.match((await afterKill(winner, opening.level('maze', 101))).text, ICE);
});

test.run();
