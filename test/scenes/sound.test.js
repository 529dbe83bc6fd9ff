import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../src/model/numbers.ts';
import { afterKill, HeadlessArcade, opening } from '../support/arcade/HeadlessArcade.js';
import { folderWith } from '../support/temporary.js';

const decibels = (ratio) => 20 * Math.log10(ratio);

/** The gains of an effect and of the music, as the mixer is given them. */
function gains(arcade) {
  const heard = [];
  const { context } = arcade.director;
  arcade.mixer.play = (_sound, { volume }) => (heard[0] = volume);
  arcade.mixer.accompany = (_music, volume) => (heard[1] = volume);
  context.feedback.play('wall');
  arcade.draw();
  return heard;
}

test('each step of either volume is 3 dB, the lowest is silence, and a step is remembered', async () => {
  let arcade = new HeadlessArcade(opening.launcher);
  for (const slider of [0, 1]) {
    arcade.visit('Settings').press(...Array(slider + 1).fill('DOWN'), 'RIGHT', 'RIGHT');
    const heard = range(11).map(() => [gains(arcade)[slider], arcade.press('LEFT')][0]);
    assert.equal(
      heard.map((gain) => Number(decibels(gain).toFixed(3))),
      [0, -3, -6, -9, -12, -15, -18, -21, -24, -27, -Infinity],
    );
    arcade = await afterKill(arcade.press('RIGHT'));
    assert.is(gains(arcade)[slider], heard[9]);
  }
});

test('a volume that was stored in tenths is as loud as it was, within half a step', () => {
  for (const volume of range(11)) {
    const stored = { volume, musicVolume: 10 - volume, sound: true, reducedMotion: false };
    const root = folderWith({
      'settings.json': JSON.stringify({ format: 'arcade-settings', version: 2, ...stored }),
    });
    const heard = gains(new HeadlessArcade(opening.launcher, { root }));
    for (const [index, was] of [volume / 10, (10 - volume) / 10].entries()) {
      const isNear = heard[index] === was || Math.abs(decibels(heard[index] / was)) <= 1.5;
      assert.ok(isNear, `${was} became ${heard[index]}`);
    }
  }
});

test('the device is let go after a minute with no input, no effect and no music', () => {
  let [time, rests] = [0, 0];
  const arcade = new HeadlessArcade(opening.launcher, { clock: { now: () => time } });
  const { context } = arcade.director;
  arcade.mixer.rest = () => rests++;
  const restsAfter = (seconds) => {
    [time, rests] = [time + 1000 * seconds, 0];
    arcade.draw();
    return rests > 0;
  };
  assert.is(restsAfter(600), false);
  for (const stir of [
    () => arcade.send({ type: 'blur' }),
    () => arcade.point({ x: 5, y: 5 }),
    () => context.feedback.play('wall'),
  ]) {
    stir();
    assert.equal([restsAfter(59), restsAfter(1)], [false, true]);
  }
});

test("Pong's band plays from the serve, and rests for a point and a pause", () => {
  const arcade = new HeadlessArcade(opening.pong({ players: 2 })).press('RETURN');
  const heard = () => arcade.draw() && arcade.music.intensity;
  const heardOnce = (isInPlay) => {
    arcade.tickUntil(() => arcade.game.match.balls.length > 0 === isInPlay);
    return heard();
  };
  assert.equal([heard(), heardOnce(true), heardOnce(false), heardOnce(true)], [0, 1, 0, 1]);
  arcade.press('P');
  assert.is(heard(), 0);
});

test.run();
