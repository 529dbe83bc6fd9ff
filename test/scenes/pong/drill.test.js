import { writeFileSync } from 'node:fs';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { TipSmash } from '../../../src/model/pong/smash/tips/TipSmash.ts';
import { ticksIn } from '../../../src/model/time.ts';
import { afterKill, HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { temporaryFolder } from '../../support/temporary.js';

const first = (options, more) =>
  new HeadlessArcade(opening.pong({ smash: true, ...options }), more).press('RETURN');

/** How each device presses, and steers one way for a tick. */
const HANDS = {
  keys: {
    press: (arcade) => arcade.press('SPACE'),
    steer: (arcade, way) => way && arcade.press(way > 0 ? 'DOWN' : 'UP'),
  },
  pad: {
    press: (arcade) => arcade.pad('a'),
    steer: (arcade, way) => way && arcade.pad(way > 0 ? 'dpadDown' : 'dpadUp'),
  },
  mouse: {
    press: (arcade, y) => arcade.click({ x: 300, y: 66 + y }),
    steer: (arcade, way, y) => arcade.point({ x: 300, y: 66 + y + 40 * way }),
  },
};

/** Plays the drill out. `habit` says, for a task, how early to press and which way to bend. */
function play(arcade, habit, hand = HANDS.keys) {
  const { drill } = arcade.front;
  const { match, setup } = drill.game;
  const [stance, { paddle }] = [TipSmash.of(match).stanceOf(setup.side), match.players[setup.side]];
  const verdicts = new Set();
  let ticks = 0;
  for (; arcade.screen === 'DrillScene'; ticks++) {
    const { lead = 0, bend = 0 } = habit[drill.task] ?? {};
    const ball = match.balls.find(({ heading }) => heading === setup.side);
    const gap = ball ? ball.position.y - paddle.y : 0;
    if (stance.isPlanted) hand.steer(arcade, bend, paddle.y);
    else if (lead && ball?.secondsToPaddle < lead) hand.press(arcade, paddle.y);
    else hand.steer(arcade, Math.abs(gap) > 6 ? Math.sign(gap) : 0, paddle.y);
    arcade.tick();
    if (drill.verdict) verdicts.add(`${drill.task} ${drill.verdict}`);
  }
  return { marks: drill.marks, verdicts: [...verdicts], ticks };
}

test('keys, the mouse and a pad each pass the drill on either side, and then the match begins', () => {
  for (const [name, hand] of Object.entries(HANDS))
    for (const [side, lead, bend] of [
      ['left', 0.35, 1],
      ['right', 1.2, -1],
    ]) {
      const arcade = first({ side }).plug();
      const { verdicts } = play(arcade, { smash: { lead }, bend: { lead, bend } }, hand);
      assert.equal(verdicts, ['smash done', 'bend done', 'block done'], `${name}, ${side}`);
      assert.equal([arcade.playthrough.position, arcade.tick(5).playthrough.position], [0, 5]);
    }
});

test('each slip is named, and the drill is over within a minute however it goes', () => {
  const all = (habit) => ({ smash: habit, bend: habit, block: habit });
  for (const [habit, expected] of [
    [{}, ['smash unpressed', 'bend unpressed', 'block done']],
    [all({ lead: 0.08 }), ['smash late', 'bend late', 'block pressed']],
    [all({ lead: 3 }), ['smash done', 'bend straight', 'block missed']],
    [{ block: { lead: 3 } }, ['smash unpressed', 'bend unpressed', 'block missed']],
  ]) {
    const { verdicts, ticks } = play(first(), habit);
    assert.equal(verdicts, expected);
    assert.ok(ticks < ticksIn(60), `${ticks} ticks`);
  }
});

test('it is offered once, to those who saw the old card too, and Space does not skip it', async () => {
  const root = temporaryFolder();
  const stored = {
    format: 'arcade-settings',
    version: 2,
    volume: 7,
    sound: true,
    reducedMotion: false,
    hasMetSmash: true,
  };
  writeFileSync(`${root}/settings.json`, JSON.stringify(stored));
  const arcade = first({}, { root }).press('SPACE');
  assert.equal(arcade.notices, []);
  assert.match(arcade.text, /Learn the smash .* press Space or click as the ball comes/);
  assert.is(arcade.press('ESCAPE').screen, 'PongScene');
  const again = await afterKill(arcade, opening.pong({ smash: true }));
  assert.is(again.press('RETURN').screen, 'PongScene');
  assert.is(first({ smash: false }).screen, 'PongScene');
  for (const skip of [
    (one) => one.press('RETURN'),
    (one) => one.plug().pad('b'),
    (one) => one.clickOn('Skip'),
  ])
    assert.is(skip(first().tick(60)).screen, 'PongScene');
});

test('the title plays it again, and it leaves no save or result and takes no seed', () => {
  const title = () => new HeadlessArcade(opening.pong(), { overrides: { hasMetDrill: true } });
  const arcade = title().clickOn('Learn the smash');
  assert.equal(play(arcade, { smash: { lead: 0.5 } }).marks, [true, false, true]);
  const { storage } = arcade;
  assert.equal(
    [arcade.screen, storage.files.saves.count, storage.results.length],
    ['TitleScene', 0, 0],
  );
  assert.equal(arcade.press('RETURN').game.setup, title().press('RETURN').game.setup);
});

test('it waits while the window lacks the focus', () => {
  const arcade = first().tick(400).send({ type: 'blur' });
  const { game } = arcade.front.drill;
  const before = game.fingerprint();
  assert.equal([arcade.tick(60).director.activity, game.fingerprint()], ['still', before]);
});

test.run();
