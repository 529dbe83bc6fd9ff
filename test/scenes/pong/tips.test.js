import { cpSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { BreathSmash } from '../../../src/model/pong/smash/breath/BreathSmash.ts';
import { TipSmash } from '../../../src/model/pong/smash/tips/TipSmash.ts';
import { Tour } from '../../../src/model/pong/tour/Tour.ts';
import { HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { fixture } from '../../support/cli.js';
import { NetworkMatch } from '../../support/pong/NetworkMatch.js';
import { replays } from '../../support/rules.js';
import { temporaryFolder } from '../../support/temporary.js';

const overrides = { hasMetDrill: true };
const stanceIn = ({ game }, side = 'left') => TipSmash.of(game.match).stanceOf(side);
const pressesOf = (playthrough, side) =>
  playthrough.commands().flatMap((command, tick) => (command[side].button ? [tick] : []));

/** A match in which a ball has just set off for this side. */
function facing(side, options, more) {
  const arcade = new HeadlessArcade(opening.pong({ smash: true, ...options }), {
    overrides: { ...overrides, ...more },
  });
  arcade.press('RETURN').plug();
  return arcade.tickUntil(() => arcade.game.match.balls[0]?.heading === side);
}

const BUTTONS = [
  ['keyDown', 'keyUp'].map((type) => ({ type, key: 'SPACE' })),
  ['pointerDown', 'pointerUp'].map((type) => ({ type, x: 300, y: 386 })),
  [true, false].map((isDown) => ({ type: 'padButton', pad: 0, button: 'a', isDown })),
];

test('key, mouse and pad give one press, however short or long, at any speed', () => {
  for (const [down, up] of BUTTONS)
    for (const [ticks, speed] of [
      [0, 100],
      [20, 100],
      [0, 50],
    ]) {
      const arcade = facing('left', {}, { speed }).send(down).tick(ticks).send(up).tick(4);
      assert.equal(
        [pressesOf(arcade.playthrough, 'left').length, stanceIn(arcade).isPlanted],
        [1, true],
      );
    }
});

test('each of two players has a button', () => {
  for (const [side, key] of [
    ['left', 'D'],
    ['right', 'LEFT'],
  ])
    assert.ok(stanceIn(facing(side, { players: 2 }).press(key).tick(), side).isPlanted);
});

test('a pause keeps the plant and burns nothing, and the paddle is freed after it', () => {
  const arcade = facing('left').press('SPACE').tick(2).press('P');
  const before = arcade.game.save();
  assert.equal(arcade.tick(200).game.save(), before);
  assert.ok(stanceIn(arcade).isPlanted);
  arcade.press('P').tick(180 + 300);
  assert.not(stanceIn(arcade).isPlanted);
  assert.is(pressesOf(arcade.playthrough, 'left').length, 1);
});

test('over a bad line each tap is played once, at its own tick, and the two sides agree', () => {
  for (const seed of [2, 3]) {
    const line = { ping: 250, jitter: 40, loss: 0.2, duplicates: 0.1 };
    const options = { smash: true, points: 3, powerUps: seed === 2, obstacles: seed === 2 };
    const pair = new NetworkMatch({ seed, line, options });
    const given = new Map(pair.peers.map((peer) => [peer, []]));
    pair.finish((peer, { command }) => command && given.get(peer).push(command));
    assert.ok(pair.agrees);
    for (const [index, { confirmed, events }] of pair.peers.entries()) {
      const commands = given.get(pair.peers[index]).slice(0, confirmed.length);
      const sent = commands.flatMap(({ button }, tick) => (button ? [tick] : []));
      assert.equal(pressesOf(pair.peers[1 - index].confirmed, confirmed.setup.side), sent);
      assert.ok(events.some(({ type }) => type === 'smash'));
    }
  }
});

function opened(name) {
  const root = temporaryFolder();
  cpSync(fixture(name), root, { recursive: true });
  return new HeadlessArcade(opening.launcher, { root, overrides });
}

test('a save with the old smash goes on by the old rule, and its Restart has the new one', () => {
  const arcade = opened('rules-v2-smash').clickOn('Continue').tick(60);
  assert.ok(arcade.game.match.extra(BreathSmash) && arcade.playthrough.position > 0);
  const { game, playthrough } = arcade.clickOn('Restart').tick(60);
  assert.equal([playthrough.version, Boolean(TipSmash.of(game.match))], [3, true]);
});

test('a win over a Master with the old smash still checks, and keeps its medal', () => {
  const { version, game } = replays.open(fixture('rules-v2/replays/pong.json'));
  assert.equal([version, game.outcome], [2, 'won']);
  assert.ok(new Tour(opened('rules-v2').storage.results).medals(9)[0]);
});

test('the sample of version 3 rules checks, and its save goes on in mid-burn', () => {
  const { version, game } = replays.open(fixture('rules-v3/replays/pong.json'));
  assert.equal([version, game.outcome], [3, 'won']);
  assert.ok(stanceIn(opened('rules-v3').clickOn('Continue').tick(60)).burnt > 10);
});

test.run();
