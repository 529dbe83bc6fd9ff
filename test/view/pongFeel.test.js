import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Point } from '../../src/model/Point.ts';
import { SIDES } from '../../src/model/pong/Court.ts';
import { Edition } from '../../src/model/pong/Edition.ts';
import { PongGame } from '../../src/model/pong/PongGame.ts';
import { TipSmash } from '../../src/model/pong/smash/tips/TipSmash.ts';
import { Rect } from '../../src/model/Rect.ts';
import { Impacts } from '../../src/view/pong/Impacts.ts';
import { PongView } from '../../src/view/pong/PongView.ts';
import { CRACKLES, THUDS } from '../../src/view/pong/smash/tipSounds.ts';
import { ShapePainter } from '../../src/view/render/ShapePainter.ts';
import { Synthesiser } from '../../src/view/sound/Synthesiser.ts';
import { PongText } from '../../src/view/text/pong/PongText.ts';
import { RULES } from '../support/rules.js';

/** A view of a match, and all that it has played. */
function watch(options, isMotionReduced = false, edition = undefined) {
  const game = new PongGame(
    { ...RULES.pong.options.defaults, seed: 1, ...options },
    undefined,
    edition,
  );
  const sounds = [];
  const view = new PongView({ isMotionReduced, play: (sound) => sounds.push(sound) });
  return { game, view, sounds };
}

test('a point won and a point lost sound unlike, and between two at one machine each side has its own', () => {
  const heard = (options) => {
    const { game, view, sounds } = watch(options);
    for (const side of SIDES) view.react([{ type: 'point', side, at: new Point(0, 0) }], game);
    return sounds;
  };
  assert.equal(heard({ side: 'left' }), ['score', 'out']);
  assert.equal(heard({ side: 'right' }), ['out', 'score']);
  assert.equal(heard({ side: 'right', players: 2, online: true }), ['out', 'score']);
  assert.equal(heard({ side: 'right', players: 2 }), ['score', 'rightScores']);
});

/** Keeps the keys of the sprites that it is asked for. A plain fill needs none. */
class SpriteLister extends ShapePainter {
  keys = [];
  fill() {}
  add({ key }) {
    this.keys.push(key);
  }
  cached(key) {
    this.keys.push(key);
  }
  faded(_, draw) {
    draw();
  }
  clipped(_, __, draw) {
    draw();
  }
}

/** Both sides block until the left has full tips. It then plants under the ball, and bends its shot up. Gives the sprites of some frames before, and of all from then on. */
function smashOnce({ game, view }) {
  const { match } = game;
  const stance = TipSmash.of(match).stanceOf('left');
  const frames = [];
  for (let tick = 0, after = 0; after < 30; tick++, after += Number(after > 0)) {
    assert.ok(tick < 20_000);
    const [ball] = match.balls;
    const aim = ball ? Math.round(ball.position.y) : 'still';
    const button = stance.tips === 48 && ball.heading === 'left' && ball.secondsToPaddle < 0.25;
    const events = game.apply({
      left: { aim: stance.isPlanted ? 'up' : aim, button },
      right: { aim, button: false },
    });
    if (events.some(({ type }) => type === 'smash')) after = 1;
    view.tick();
    view.react(events, game);
    if (tick % 25 > 0 && !stance.isPlanted && after === 0) continue;
    const painter = new SpriteLister();
    view.drawMoving(painter, game, 0.5);
    frames.push(painter.keys);
  }
  return frames;
}

const DUEL = { smash: true, players: 2, points: 21 };

test('the paddle shows tips, plant and bend from a few sprites, and the ball is drawn last', () => {
  const watched = watch(DUEL);
  const frames = smashOnce(watched);
  const keys = [...new Set(frames.flat())];
  const count = (pattern) => keys.filter((key) => pattern.test(key)).length;
  assert.equal([/^paddle/, /^tip/, /^clamp/, /^shot 1 -0.75/].map(count), [2, 4, 1, 1]);
  assert.ok(count(/^disc/) < 60);
  for (const frame of frames.slice(-50))
    assert.match(
      frame.findLast((key) => key.startsWith('disc')),
      'disc 9 #ffffff',
    );
  for (const sounds of [['plant'], CRACKLES, THUDS])
    assert.ok(watched.sounds.some((sound) => sounds.includes(sound)));
});

test('reduced motion keeps the signs and the sounds of a smash, drops its trail and sparks, and changes no tick', () => {
  const [usual, calm] = [false, true].map((isCalm) => watch(DUEL, isCalm));
  const [lively, quiet] = [usual, calm].map((one) => smashOnce(one).flat().join());
  assert.equal(
    [lively, quiet].map((keys) => keys.includes('#ff8a33')),
    [true, false],
  );
  assert.match(quiet, /tip.*clamp.*shot/);
  assert.not(calm.view.isMoving);
  assert.equal([calm.sounds, calm.game.save()], [usual.sounds, usual.game.save()]);
});

test('the more is burnt, the further the kick and the heavier the thud, which never clips', () => {
  const kicks = [0, 0.5, 1].map((weight) => {
    const impacts = new Impacts();
    impacts.hit('right', weight);
    return impacts.given(new Rect(0, 0, 14, 96), 'right', 0).left;
  });
  assert.equal(kicks, [6, 13, 20]);
  const { game, view, sounds } = watch(DUEL);
  for (const burnt of [1, 12, 24, 36, 48])
    view.react([{ type: 'smash', side: 'left', at: new Point(0, 0), burnt }], game);
  assert.equal(sounds, THUDS);
  const thuds = THUDS.map((thud) => new Synthesiser().samples(thud));
  const energies = thuds.map((samples) => samples.reduce((sum, sample) => sum + sample ** 2, 0));
  assert.ok(energies.every((energy, index) => energy > 1.2 * (energies[index - 1] ?? 0)));
  assert.ok(thuds.every((samples) => samples.every((sample) => Math.abs(sample) < 1)));
});

test('a match with the old smash keeps its sound and its help', () => {
  const { game, view, sounds } = watch(DUEL, false, Edition.ALL[1]);
  view.react([{ type: 'smash', side: 'left', at: new Point(0, 0) }], game);
  assert.equal(sounds, ['smash']);
  assert.match(new PongText().helpIn(game).rules.join(), 'costs a breath');
  assert.match(new PongText().helpIn(watch(DUEL).game).rules.join(), 'glowing tips');
});

test.run();
