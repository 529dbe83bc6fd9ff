import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Point } from '../../src/model/Point.ts';
import { SIDES } from '../../src/model/pong/Court.ts';
import { PongGame } from '../../src/model/pong/PongGame.ts';
import { PongView } from '../../src/view/pong/PongView.ts';
import { RULES } from '../support/rules.js';

/** A view of a match, and all that it has played. */
function watch(options, isMotionReduced = false) {
  const game = new PongGame({ ...RULES.pong.options.defaults, seed: 1, ...options });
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

test.run();
