import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Tour } from '../../../src/model/pong/tour/Tour.ts';
import { HOME_THEME } from '../../../src/view/sound/themes.ts';
import { MAZE_THEME } from '../../../src/view/maze/music.ts';
import { THUDS } from '../../../src/view/pong/smash/tipSounds.ts';
import { HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { afterWins, playPong, playSmash } from '../../support/arcade/play.js';
import { replays } from '../../support/rules.js';

const match = (options, more) => new HeadlessArcade(opening.pong(options), more).press('RETURN');

test('the first match with the smash teaches it, and a Restart does not', () => {
  const arcade = match({ smash: true });
  assert.match(arcade.text, /Learn the smash/);
  arcade.press('RETURN').tick(60);
  assert.not.match(arcade.press('P').clickOn('Restart').text, /Learn the smash/);
});

test('a match with the smash is won by smashing, and its replay checks', async () => {
  const arcade = playSmash(match({ smash: true, points: 3 }).press('RETURN')).tick(61);
  await arcade.close();
  assert.ok(arcade.sounds.some((sound) => THUDS.includes(sound)));
  assert.equal(replays.open(`${arcade.root}/replays/pong.json`).game.score, arcade.game.score);
});

test('the assists slow the ticks and not the play, work in the tour, and are on the result', () => {
  const overrides = { speed: 50, largePaddle: true };
  const [slow, usual] = [match({}, { overrides: { speed: 50 } }).tick(800), match().tick(400)];
  assert.is(slow.game.fingerprint(), usual.game.fingerprint());
  const arcade = playPong(new HeadlessArcade(opening.rival(1), { overrides }).press('RETURN')).tick(
    61,
  );
  assert.match(arcade.text, /You won!.* 50% speed, large paddle/);
  assert.is(new Tour(arcade.storage.results).next, 2);
  assert.match(arcade.storage.results[0].assists, '50% speed');
});

test("a Master's weakness is told after a loss and not before, and the third loss offers a skip", () => {
  const arcade = new HeadlessArcade(opening.rival(11), { overrides: { hasMetDrill: true } });
  assert.not.match(arcade.text, /bend a smash down/);
  const lose = () =>
    arcade
      .press('RETURN')
      .tickUntil(() => arcade.playthrough.isOver)
      .tick(61).text;
  assert.match(lose(), /Light years ahead.* bend a smash down/);
  assert.not.match(arcade.press('RETURN') && lose(), /Skip/);
  assert.match(arcade.press('RETURN') && lose(), /Skip/);
  assert.is(arcade.clickOn('Skip').game.setup.rival, 12);
});

test('the gauntlet opens after the Masters, and a loss ends the run', () => {
  assert.is(afterWins(15).visit('Tour').tick(60).clickOn('Gauntlet').screen, 'TourScene');
  const arcade = afterWins(16).visit('Tour').press('RETURN', 'RETURN');
  playPong(arcade)
    .tick(61)
    .press('RETURN', 'RETURN')
    .tickUntil(() => arcade.playthrough.isOver)
    .tick(61);
  assert.match(arcade.text, /The run is over, with 1 rival beaten/);
  assert.match(arcade.press('ESCAPE').text, /best run 1 of 16/);
});

test('a rally has no key bar, and its hits climb in pitch and sound on their own sides', () => {
  const arcade = match();
  assert.match(arcade.text, /Move/);
  playPong(arcade, ({ rally }) => rally === 4);
  assert.not.match(arcade.text, /Move|seed|Pause.*Pause/);
  const hits = arcade.voicings.filter((_, index) => arcade.sounds[index] === 'paddle').slice(-4);
  assert.equal(
    hits.map(({ semitones }) => Math.abs(Math.round(semitones))),
    [0, 1, 2, 3],
  );
  assert.ok(hits[0].pan * hits[1].pan < -0.4);
});

/** Whether there is pure white on a goal line of the court. */
function isBallShown(arcade) {
  const context = arcade.picture().getContext('2d');
  return [0, 1023].some((x) =>
    new Uint32Array(context.getImageData(x, 66, 1, 640).data.buffer).includes(0xffffffff),
  );
}

test('a goal freezes the picture and no tick, and reduced motion turns that off', () => {
  const [usual, calm] = [false, true].map((reducedMotion) => {
    const arcade = match({}, { overrides: { reducedMotion } });
    return arcade.tickUntil(() => arcade.game.score.some(Boolean)).tick(5);
  });
  assert.equal(
    [usual, calm].map((arcade) => isBallShown(arcade)),
    [true, false],
  );
  assert.equal(usual.game.save(), calm.game.save());
});

test('each game and world has its music, which rises at match point and stops when nobody is there', () => {
  const heard = (arcade) => arcade.draw() && arcade.music;
  const [home, ice] = [opening.launcher, opening.level('maze', 101)].map((first) =>
    heard(new HeadlessArcade(first)),
  );
  assert.equal([home.theme, ice.theme, ice.variation], [HOME_THEME, MAZE_THEME, 1]);
  assert.equal(
    [11, 1].map((points) => heard(match({ points })).isTense),
    [false, true],
  );
  const arcade = new HeadlessArcade(opening.launcher);
  assert.equal(
    ['blur', 'focus', 'minimize', 'restore'].map((type) => Boolean(heard(arcade.send({ type })))),
    [false, true, false, true],
  );
  for (const overrides of [{ sound: false }, { musicVolume: 0 }])
    assert.not(heard(new HeadlessArcade(opening.launcher, { overrides })));
});

test.run();
