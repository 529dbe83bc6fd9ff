import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Exhibition } from '../../../src/model/pong/exhibition/Exhibition.ts';
import { ticksIn } from '../../../src/model/time.ts';
import { HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';

const title = (more) => new HeadlessArcade(opening.pong(), more);
const state = (arcade) => arcade.front.exhibition.match.save();

test('two rivals play behind the title in silence, and change nothing of the next match', () => {
  const arcade = title().tick(ticksIn(20));
  assert.match(arcade.text, /RAZOR VIXEN Pong/);
  assert.ok(arcade.front.exhibition.match.highlights.longestRally > 1);
  assert.equal([arcade.sounds, arcade.director.activity], [[], 'moving']);
  assert.equal(arcade.press('RETURN').game.setup, title().press('RETURN').game.setup);
});

test('they stand still with reduced motion, and while nobody attends', () => {
  for (const [arcade, activity] of [
    [title({ overrides: { reducedMotion: true } }), 'still'],
    [title().tick(300).send({ type: 'blur' }), 'still'],
    [title().tick(300).send({ type: 'minimize' }), 'hidden'],
    [title().tick(ticksIn(120)), 'still'],
  ]) {
    const before = state(arcade);
    assert.equal([state(arcade.tick(60)), arcade.director.activity], [before, activity]);
  }
  assert.is(title().tick(ticksIn(120)).press('DOWN').director.activity, 'moving');
});

test('every pair finishes its match', () => {
  for (let number = 0; number < 8; number++) {
    const exhibition = new Exhibition(number);
    for (let left = ticksIn(300); left > 0 && !exhibition.match.winner; left--) exhibition.step();
    assert.ok(exhibition.match.winner, `match ${number}`);
  }
});

test.run();
