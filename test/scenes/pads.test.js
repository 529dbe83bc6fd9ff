import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../src/model/numbers.ts';
import { afterKill, HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { SCREENS } from '../support/arcade/screens.js';

const match = (options) => new HeadlessArcade(opening.pong(options)).plug().pad('a');
const stick = (pad, value) => ({ type: 'padAxis', pad, axis: 'leftStickY', value });
const speeds = (arcade) =>
  Object.values(arcade.tick().game.match.players).map(({ paddle }) => Math.round(paddle.velocity));
const firstHit = (arcade) => {
  const { match: court } = arcade.game;
  return arcade.tickUntil(() => court.balls[0]?.lastHitBy === 'left');
};

test('a stick moves a paddle as fast as a key, and a drifting one leaves it to the keys', () => {
  const arcade = match({ players: 2 });
  assert.equal(speeds(arcade.send(stick(0, 1), { type: 'keyDown', key: 'UP' })), [520, -520]);
  assert.equal(speeds(arcade.send(stick(0, 0.3), { type: 'keyDown', key: 'W' })), [-520, -520]);
  assert.is(speeds(arcade.send({ type: 'keyUp', key: 'W' }, stick(0, 0.4)))[0], 0);
  assert.equal(speeds(match({ players: 2 }).plug(1).send(stick(0, -1), stick(1, 1))), [-520, 520]);
});

test('losing a pad in use pauses Pong, and losing a spare one does not', () => {
  const arcade = match().plug(1).tick(10).send({ type: 'padRemoved', pad: 1 }).tick(10);
  assert.is(arcade.send({ type: 'padRemoved', pad: 0 }).tick(10).playthrough.position, 20);
  assert.match(arcade.text, /Pad unplugged .* Resume P/);
  assert.is(arcade.plug(2).pad(2, 'start').tick(181).playthrough.position, 21);
});

test('a hit rumbles the pad of whoever made it, unless that is turned off', () => {
  assert.equal(firstHit(match({ players: 2 }).plug(1)).rumbles.at(-1), 0);
  assert.equal(firstHit(new HeadlessArcade(opening.pong()).plug().press('RETURN')).rumbles, []);
  const off = new HeadlessArcade(opening.pong()).clickOn('Settings').clickOn('Pad rumble');
  assert.equal(firstHit(off.plug().pad('b', 'a')).rumbles, []);
});

test('a held direction repeats in a menu', () => {
  const arcade = new HeadlessArcade(opening.launcher).visit('Settings').plug().send(stick(0, 1));
  assert.match(arcade.tick(40).text, /How loud/);
  assert.match(arcade.tick(30).text, /large paddle|Half as long/);
});

test('on every screen a pad reaches every control, and the hints name only its buttons', () => {
  for (const name of [
    'launcher-new',
    'settings',
    'controls',
    'pong-title',
    'pong-pause',
    'pong-lost',
    'mouse-9',
    'maze-won',
    'maze-review',
    'maze-editor',
    'maze-replay',
    'help-pong',
    'boards',
  ]) {
    const arcade = SCREENS[name]().plug();
    const rings = range(60).flatMap(() => arcade.pad('rightShoulder').look().ring ?? []);
    assert.equal(
      arcade.look().buttons.filter((face) => !rings.some((ring) => ring.contains(face.centre))),
      [],
      name,
    );
    assert.ok(rings.length > 0, name);
    const caps = arcade.read().map(({ text }) => text);
    assert.equal(
      caps.filter((text) => /^(Enter|Esc|Tab|F\d+|Click|Ctrl\+.)$/.test(text)),
      name === 'controls' ? ['Enter', 'Esc', 'Tab', 'Ctrl+V', 'F1', 'F11', 'Ctrl+Q'] : [],
      name,
    );
  }
});

test('a rebound key works, is kept, and shows on its button and in the help', async () => {
  const arcade = SCREENS.controls().clickOn('Hint').press('LSHIFT', 'K');
  const later = await afterKill(arcade, opening.mouse());
  assert.match(later.press('P').text, /Hint K/);
  later.press('P');
  assert.not(later.press('H').playthrough.isAssisted);
  assert.ok(later.press('K').playthrough.isAssisted);
  assert.match(later.press('F1').text, /K Hint/);
});

test('a clash is shown, and can be swapped or cancelled; defaults come back for one device', () => {
  assert.match(SCREENS['controls-clash']().text, /U is in use for Undo/);
  assert.equal(SCREENS['controls-clash']().press('ESCAPE').storage.settings.current.controls, {});
  const arcade = SCREENS['controls-clash']().press('RETURN');
  assert.match(arcade.text, /Hint: U\.\s+Undo: H\./);
  arcade.plug().clickOn('Pad').clickOn('Player 2').clickOn('Review').pad('guide');
  arcade.clickOn('Keyboard').clickOn('Restore defaults');
  assert.equal(arcade.storage.settings.current.controls, { 'pad review:2': 'Pad2:guide' });
});

test('while a key is being chosen it does nothing else, and the wait can always be left', () => {
  const waiting = () => SCREENS.controls().clickOn('Hint');
  assert.ok(waiting().press('M').storage.settings.current.sound);
  assert.match(SCREENS['controls-reserved']().text, /Enter is kept for Choose/);
  for (const arcade of [waiting().press('ESCAPE'), waiting().plug().pad('b'), waiting().tick(720)])
    assert.equal([arcade.screen, arcade.front.handling.isRebinding], ['ControlsScene', false]);
});

test('a stick that is rolled from the side to the top moves the paddle up', () => {
  const x = (value) => ({ ...stick(0, value), axis: 'leftStickX' });
  assert.is(speeds(match().send(x(0.6), x(0.39), stick(0, -0.92)))[0], -520);
});

test('with two players and one pad, its shoulder buttons take either paddle', () => {
  const arcade = match({ players: 2 });
  assert.match(arcade.text, /LB RB Pad to left or right/);
  arcade.pad('rightShoulder').send(stick(0, 1), { type: 'keyDown', key: 'W' });
  assert.equal(speeds(arcade), [-520, 520]);
  arcade.send(stick(0, 0), { type: 'keyUp', key: 'W' }).pad('leftShoulder').send(stick(0, 1));
  assert.equal(speeds(arcade), [520, 0]);
  const two = match({ players: 2 }).plug(1).pad('rightShoulder');
  assert.equal([speeds(two.send(stick(0, 1))), two.text.includes('Pad to')], [[520, 0], false]);
});

test('Start begins a game, opens a pause card on a board, and closes it again', () => {
  const arcade = new HeadlessArcade(opening.maze()).plug().pad('start', 'start');
  assert.match(arcade.text, /Paused .* Resume Start .* Settings Leave the game/);
  assert.is(arcade.pad(...Array(5).fill('dpadDown'), 'a').screen, 'SettingsScene');
  assert.not.match(arcade.pad('b', 'b').text, 'Paused');
  assert.is(arcade.pad('start', 'start', 'dpadRight').playthrough.position, 1);
});

test.run();
