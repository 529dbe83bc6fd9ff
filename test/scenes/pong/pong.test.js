import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { PowerUps } from '../../../src/model/pong/powerups/PowerUps.ts';
import { PongView } from '../../../src/view/pong/PongView.ts';
import { COMBINATIONS, EVERY_OPTION } from '../../support/games.js';
import { HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { playPong } from '../../support/arcade/play.js';
import { PONG_DEFAULTS } from '../../support/rules.js';
import { SCREENS } from '../../support/arcade/screens.js';

const match = (options) => new HeadlessArcade(opening.pong(options)).press('RETURN');
const down = (key) => ({ type: 'keyDown', key });
const up = (key) => ({ type: 'keyUp', key });
const direction = (arcade, side = 'left') =>
  Math.sign(arcade.tick().game.match.players[side].paddle.velocity);

test('Enter on the title starts the core game, and every option can be chosen by mouse or by keys', () => {
  assert.equal(match().game.setup, { ...PONG_DEFAULTS, seed: 1 });
  const all = {
    ...EVERY_OPTION,
    smash: true,
    players: 2,
    side: 'right',
    difficulty: 'hard',
    points: 21,
    seed: 1,
  };
  const byMouse = new HeadlessArcade(opening.pong()).clickOn('Options').tick(60);
  for (const words of [
    'Two',
    'Right',
    'Hard',
    '21',
    'Accelerating paddles',
    'Spin',
    'Obstacles',
    'Power-ups',
    'Smash',
    'Settings',
    'Sound',
    'Resizable window',
  ])
    byMouse.clickOn(words);
  byMouse.press('ESCAPE').clickOn('Play').tick(60).clickOn('Skip');
  assert.equal(
    [byMouse.game.setup, byMouse.display.isResizable, byMouse.storage.settings.current.sound],
    [all, true, false],
  );
  const byKeys = new HeadlessArcade(opening.pong()).press(
    ...'DOWN DOWN DOWN RETURN UP SPACE UP SPACE RIGHT SPACE UP SPACE LEFT SPACE UP RIGHT UP RIGHT UP RIGHT UP RIGHT RETURN RETURN'.split(
      ' ',
    ),
  );
  assert.equal(byKeys.game.setup, all);
});

test('the picture on a set-up screen follows each choice, and is still', () => {
  for (const [first, choices] of [
    [opening.pong(), ['Two', 'Hard', 'Spin', 'Obstacles', 'Power-ups', 'Accelerating paddles']],
    [opening.maze(), ['Pot luck']],
    [{ ...opening.mouse(), screen: 'options' }, ['Pot luck']],
  ]) {
    const arcade = new HeadlessArcade(first);
    if (arcade.screen === 'TitleScene') arcade.clickOn('Options').tick(60);
    const picture = () =>
      arcade.picture().getContext('2d').getImageData(48, 120, 440, 512).data.join();
    const pictures = [picture(), ...choices.map((words) => picture(arcade.clickOn(words)))];
    assert.equal([new Set(pictures).size, arcade.director.activity], [choices.length + 1, 'still']);
  }
});

test('holding both directions and releasing one keeps the paddle moving', () => {
  for (const options of COMBINATIONS) {
    const arcade = match(options);
    assert.equal(
      [down('W'), down('DOWN'), up('DOWN'), down('S'), up('W'), up('S')].map((event) =>
        direction(arcade.send(event)),
      ),
      [-1, 1, -1, 1, 1, 0],
    );
  }
});

test('no key stays held after Alt-Tab, and play resumes only on request, after a countdown', () => {
  for (const options of COMBINATIONS) {
    for (const type of ['blur', 'minimize']) {
      const arcade = match(options)
        .tick(200)
        .send(down('W'))
        .tick(5)
        .send({ type }, { type: 'blur' })
        .tick(500)
        .send({ type: 'restore' }, { type: 'focus' })
        .tick(500);
      assert.is(arcade.playthrough.position, 205);
      assert.is(arcade.press('P').tick(180).playthrough.position, 205);
      assert.equal([direction(arcade), arcade.playthrough.position], [0, 206]);
    }
  }
});

test('the paddle travels to the pointer, and a resting or nudged mouse does not fight the keys', () => {
  for (const options of COMBINATIONS) {
    const arcade = new HeadlessArcade(opening.pong(options))
      .point({ x: 500, y: 650 })
      .press('RETURN');
    assert.is(direction(arcade), 0);
    assert.is(arcade.point({ x: 500, y: 466 }).tick(60).game.match.players.left.paddle.y, 400);
    arcade.send(down('W')).tick(10).send(up('W'));
    assert.is(direction(arcade.point({ x: 503, y: 470 })), 0);
    assert.is(direction(arcade.point({ x: 503, y: 600 })), 1);
  }
});

test('two players have their own keys, and one player on the right has both sets', () => {
  const two = match({ players: 2 }).send(down('W'), down('DOWN'));
  assert.equal([direction(two), direction(two, 'right')], [-1, 1]);
  assert.match(
    two
      .send(up('W'), up('DOWN'))
      .tickUntil(() => two.playthrough.isOver)
      .tick(61).text,
    /(Left|Right) player wins/,
  );
  assert.equal([two.sounds.at(-1), two.storage.book('pong').freePlay], ['win', []]);
  assert.is(direction(match({ side: 'right' }).send(down('W')), 'right'), -1);
});

test('Space or a click lets a held ball go', () => {
  for (const release of [
    (arcade) => arcade.press('SPACE'),
    (arcade) => arcade.click({ x: 300, y: 300 }),
  ]) {
    const arcade = match({ powerUps: true });
    const { left } = arcade.game.match.players;
    arcade.game.match.extra(PowerUps).powers.left.grant('hold');
    playPong(arcade, () => left.heldBall).tick(20);
    assert.ok(left.heldBall);
    assert.match(arcade.text, /Hold/);
    assert.not(release(arcade).tick() && left.heldBall);
  }
});

test('a match ends with a message, its highlights, and a sound for each kind of event', () => {
  const arcade = playPong(match({ ...EVERY_OPTION, difficulty: 'easy' }));
  assert.ok(arcade.press('SPACE').playthrough.isOver);
  assert.match(
    arcade.tick(61).text,
    /You won! Easy, first to 11 LONGEST RALLY \d+ hits FASTEST BALL \d+ km\/h Restart .* Quit/,
  );
  for (const sound of ['wall', 'paddle', 'score', 'obstacle', 'powerUp', 'win'])
    assert.ok(arcade.sounds.includes(sound), sound);
  assert.equal([arcade.press('RETURN').game.score, arcade.game.setup.seed !== 1], [[0, 0], true]);
  assert.match(arcade.tickUntil(() => arcade.playthrough.isOver).tick(61).text, /You lost/);
  assert.is(arcade.clickOn('Quit').director.activity, 'ended');
});

test('M mutes, and reduced motion drops the sparks', () => {
  const arcade = match().press('M').tick(600);
  assert.equal(arcade.sounds, []);
  assert.ok(arcade.press('M').tick(600).sounds.length > 0);
  const moving = [false, true].map((isMotionReduced) => {
    const view = new PongView({ isMotionReduced, play: () => {} });
    view.react(
      [{ type: 'wall', at: arcade.game.match.players.left.paddle.bounds().centre }],
      arcade.game,
    );
    return view.isMoving;
  });
  assert.equal(moving, [true, false]);
});

test('on resuming, an arrow shows which way each ball is going', () => {
  const arcade = SCREENS['pong-resuming']();
  const { pixels } = arcade.draw();
  const isArrow = ({ position, velocity, speed }, ahead) => {
    const { x, y } = position.plus(velocity.times(ahead / speed));
    return (pixels[Math.floor(y + 66) * 1024 + Math.floor(x)] & 0xffffff) === 0xf0f4fb;
  };
  assert.equal(
    arcade.game.match.balls.flatMap((ball) => [isArrow(ball, 56), isArrow(ball, -56)]),
    [true, false, true, false],
  );
});

test('working the pause menu with one device does not take the paddle from the other', () => {
  const resumed = (arcade) => arcade.press('P').tick(180);
  const keys = match().point({ x: 500, y: 386 }).press('W').tick().press('P');
  assert.is(direction(resumed(keys.point({ x: 500, y: 650 }).tick())), 0);
  assert.is(direction(keys.point({ x: 500, y: 680 })), 1);
  assert.is(direction(resumed(keys.press('P', 'DOWN', 'UP').tick())), 1);
});

test.run();
