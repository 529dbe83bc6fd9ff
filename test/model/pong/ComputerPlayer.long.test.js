import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { playMatches } from '../../support/pong/ScriptedPlayer.js';

test('of 200 matches a player with human limits wins most on easy, about half on normal and few on hard', () => {
  const [easy, normal, hard] = ['easy', 'normal', 'hard'].map(
    (difficulty) => playMatches(200, { difficulty }).wins / 2,
  );
  assert.ok(
    easy >= 90 && normal >= 35 && normal <= 65 && hard <= 15,
    `${easy}%, ${normal}%, ${hard}%`,
  );
});

test('hard loses points to well-angled shots, more than to level ones', () => {
  const [level, angled] = [0, 40]
    .map((angle) => playMatches(10, { difficulty: 'hard' }, { aimError: 4, angle }))
    .map(({ points, seconds }) => (60 * points) / seconds);
  assert.ok(angled > 0.8 && angled > 1.3 * level, `${angled} and ${level} points a minute`);
});

test.run();
