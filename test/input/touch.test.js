import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../src/model/numbers.ts';
import { Point } from '../../src/model/Point.ts';
import { Button } from '../../src/view/widgets/Button.ts';
import { Slider } from '../../src/view/widgets/Slider.ts';
import { HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';

/** 40 pixels in the picture's units, on a screen 390 or 768 pixels high. */
const [PHONE, TABLET] = [(40 * 768) / 390, 40];

class TouchedArcade extends HeadlessArcade {
  fingertip = PHONE;

  finger(type, { x, y }, finger = 1) {
    return this.send({
      type: `finger${type}`,
      finger,
      at: new Point(x, y),
      fingertip: this.fingertip,
    });
  }

  tap(at, finger) {
    return this.finger('Down', at, finger).finger('Up', at, finger).settle();
  }

  slide(from, to) {
    return this.finger('Down', from).finger('Move', to).finger('Up', to).settle();
  }

  click(at) {
    return this.tick(40).tap(at);
  }

  paddle(side) {
    return this.game.match.players[side].paddle.y;
  }

  /** The lesser of the width and the height within which a finger reaches each button. */
  get reaches() {
    const { form } = this.front;
    const reach = (button, step) =>
      range(200, -100).filter((offset) => {
        const at = button.bounds.centre.plus(step.times(offset));
        const isReached = this.finger('Down', at) && form.hoveredIn(button) !== undefined;
        this.finger('Lost', at);
        return isReached && at.y >= 0 && at.y < 768;
      }).length;
    return form.widgets
      .filter((widget) => widget instanceof Button && widget.isEnabled)
      .map((button) => Math.min(reach(button, new Point(1, 0)), reach(button, new Point(0, 1))));
  }
}

const match = (choices) => {
  const arcade = new TouchedArcade(opening.pong(choices));
  arcade.storage.settings.change({ hasMetDrill: true });
  return arcade.press('RETURN').settle().tick();
};
const assertRoomy = (arcade) => {
  const { reaches } = arcade;
  assert.ok(reaches.length > 1 && Math.min(...reaches) >= PHONE, `${reaches}: ${arcade.text}`);
};

test('key caps go at a touch, and come back with a key', () => {
  const arcade = new TouchedArcade(opening.launcher);
  assert.match(arcade.text, /F1/);
  assert.not.match(arcade.send({ type: 'touchScreen' }).text, /F1|Enter|Tab/);
  assert.match(arcade.press('DOWN').text, /F1/);
});

test('a button is pressed by lifting, and not by a finger that slides off or is lost', () => {
  const arcade = new TouchedArcade(opening.launcher);
  const help = arcade.front.header.help.centre;
  arcade.slide(help, help.shifted(0, 200)).finger('Down', help).finger('Lost', help);
  assert.is(arcade.finger('Down', help).screen, 'LauncherScene');
  assert.is(arcade.finger('Up', help.shifted(5, 5)).screen, 'HelpScene');
});

test('a resting finger shows a tip, and a sliding one drags', () => {
  const arcade = new TouchedArcade(opening.launcher).visit('Settings');
  const slider = arcade.front.form.widgets.findLast((widget) => widget instanceof Slider);
  const from = slider.bounds.at(slider.bounds.width * 0.8, slider.bounds.height / 2);
  const before = arcade.storage.settings.current;
  assert.ok(arcade.tick(40).finger('Down', from).text.includes(slider.tip));
  assert.is(arcade.storage.settings.current, before);
  arcade.finger('Move', from.shifted(-400, 0));
  assert.not.equal(arcade.storage.settings.current, before);
});

test("the maze's legend names the swipe", () => {
  const arcade = new TouchedArcade(opening.level('maze', 3)).settle();
  assert.match(arcade.send({ type: 'touchScreen' }).text, 'Swipe Move');
});

test('a swipe is one step in the maze, however long it is', () => {
  const [touched, keyed] = [0, 1].map(() => new TouchedArcade(opening.level('maze', 3)).settle());
  const from = new Point(400, 400);
  for (const [key, x, y] of [
    ['UP', 9, -60],
    ['RIGHT', 60, 9],
    ['LEFT', -60, 9],
    ['DOWN', 9, 60],
  ]) {
    touched.finger('Down', from).finger('Move', from.shifted(x, y));
    touched
      .finger('Move', from.shifted(3 * x, 3 * y))
      .finger('Up', from)
      .settle();
    assert.equal(touched.game, keyed.press(key).settle().game);
  }
  assert.ok(touched.playthrough.position > 0);
});

test('a cube smaller than a fingertip takes two taps, and a larger one takes one', () => {
  for (const [fingertip, positions] of [
    [PHONE, [0, 1]],
    [TABLET, [1]],
  ]) {
    const open = () => new TouchedArcade(opening.mouse({ size: 11 })).settle();
    const [arcade, probe] = [Object.assign(open(), { fingertip }), open()];
    const cube = range(121)
      .map((cell) => probe.front.view.centreOf(probe.game, cell))
      .find((at) => probe.send({ type: 'pointerDown', ...at }).settle().playthrough.position > 0);
    assert.equal(
      positions.map(() => arcade.tap(cube).playthrough.position),
      positions,
    );
  }
});

test('a paddle follows the movement of a finger anywhere, and a second finger is the button', () => {
  const arcade = match();
  const { side } = arcade.playthrough.setup;
  const start = arcade.paddle(side);
  const button = () => arcade.front.controls.take(arcade.game)[side].button;
  assert.is(arcade.finger('Down', { x: 600, y: 700 }).tick(20).paddle(side), start);
  assert.is(arcade.finger('Move', { x: 600, y: 600 }).tick(60).paddle(side), start - 150);
  assert.is(button(), false);
  arcade.tap({ x: 200, y: 600 }, 2);
  assert.equal([button(), button()], [true, false]);
});

test('two players each have the half that their finger landed on', () => {
  const arcade = match({ players: 2 });
  const start = arcade.paddle('left');
  arcade.finger('Down', { x: -100, y: 400 }, 1).finger('Down', { x: 900, y: 400 }, 2);
  arcade.finger('Move', { x: 700, y: 340 }, 1).finger('Move', { x: 900, y: 440 }, 2).tick(60);
  assert.equal([arcade.paddle('left'), arcade.paddle('right')], [start - 90, start + 60]);
});

test('a rally has a Pause, and a finger left from it presses nothing', () => {
  const arcade = match();
  const onResume = { x: 512, y: 460 };
  arcade.finger('Down', onResume, 2).tickUntil(() => arcade.game.match.countdown === 0);
  assertRoomy(new TouchedArcade(opening.rival(1)).send({ type: 'touchScreen' }));
  arcade.clickOn('Pause').tick(40).finger('Up', onResume, 2);
  assert.match(arcade.text, /Paused/);
  assertRoomy(arcade);
});

test('on a phone, every button of a board game has 40 pixels each way', () => {
  for (const first of [opening.level('maze', 3), opening.level('mouse', 3), opening.mouse()]) {
    const arcade = new TouchedArcade(first).settle().send({ type: 'touchScreen' });
    assertRoomy(arcade);
    assertRoomy(arcade.clickOn('Pause'));
  }
  const lost = new TouchedArcade(opening.mouse()).settle();
  lost.fingertip = 1;
  for (let cell = 0; !lost.playthrough.isOver; cell = (cell + 1) % 81)
    lost.tap(lost.front.view.centreOf(lost.game, cell));
  assertRoomy(Object.assign(lost, { fingertip: PHONE }));
});

test.run();
