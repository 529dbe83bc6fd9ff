import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { range } from '../../../src/model/numbers.ts';
import { PongGame } from '../../../src/model/pong/PongGame.ts';
import { TOUR } from '../../support/pong/rivalStyle.js';
import { ScriptedPlayer } from '../../support/pong/ScriptedPlayer.js';

/** A game against a rival, and a function that plays a tick and gives the rival's paddle. */
function against(choices, seed = 3) {
  const game = new PongGame({ ...choices, points: 21, seed });
  const player = new ScriptedPlayer(choices.side, seed);
  const rival = game.match.players[choices.side === 'left' ? 'right' : 'left'];
  const tick = () => game.apply(player.command(game.match)) && rival.paddle;
  return { game, rival, tick };
}

test("every rival keeps to the paddle's speed", () => {
  for (const choices of TOUR) {
    const { tick } = against(choices);
    const fastest = Math.max(...range(5000).map(() => Math.abs(tick().velocity)));
    assert.ok(fastest > 500 && fastest < (choices.accelerate ? 760.01 : 520.01), `${fastest}`);
  }
});

test('no rival plays differently for being ahead or behind', () => {
  for (const choices of TOUR) {
    const [level, ahead] = [0, 8].map((lead) => {
      const { rival, tick } = against(choices);
      range(lead).forEach(() => rival.winPoint());
      return range(3000).map(() => tick().y);
    });
    assert.equal(ahead, level);
  }
});

test('a match against a rival goes on the same from a restored state', () => {
  for (const choices of TOUR) {
    const { game, tick } = against(choices);
    range(700).forEach(tick);
    const state = game.save();
    const playOn = () => range(900).forEach(() => game.apply(PongGame.IDLE)) ?? game.fingerprint();
    const first = playOn();
    game.restore(state);
    assert.is(playOn(), first);
  }
});

test.run();
