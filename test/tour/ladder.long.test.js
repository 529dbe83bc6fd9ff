import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { measureRival, TOUR } from '../support/pong/rivalStyle.js';
import { Marksman, playMatches } from '../support/pong/ScriptedPlayer.js';

let measured;
const all = (figure) =>
  (measured ??= TOUR.map((choices) => measureRival(choices, 200))).map((one) => one[figure]);
const placeOf = (pick, figure) => all(figure).indexOf(pick(...all(figure))) + 1;

test('over 200 matches each, the scripted player wins less at every rival, from 90% to 10%', () => {
  const wins = all('wins');
  assert.ok(wins[0] >= 90 && wins.at(-1) <= 10, wins.join());
  assert.ok(
    wins.slice(1).every((share, index) => share < wins[index]),
    wins.join(),
  );
});

test('each style shows in its own figure', () => {
  assert.equal(
    [placeOf(Math.min, 'angle'), placeOf(Math.max, 'angle'), placeOf(Math.max, 'away')],
    [1, 2, 7],
  );
  assert.ok(all('spin')[3] > 450);
  assert.ok(all('pickupShare')[4] > 60);
  assert.ok(all('banks')[5] > 30);
});

test('a precise player beats the last rival, and twice as quickly from corner to corner', () => {
  const [corners, middle] = [Marksman.toFarCorner, Marksman.toMiddle].map((target) =>
    playMatches(10, TOUR.at(-1), { target }),
  );
  assert.ok(corners.wins > 5);
  assert.ok(corners.seconds < middle.seconds / 2, `${corners.seconds} and ${middle.seconds} s`);
});

test.run();
