import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { ART } from '../../../src/view/maze/pieces/classic.ts';
import { RUNNER_AFTER } from '../../../src/view/maze/runner.ts';
import { mazeSetup } from '../../support/games.js';
import { HeadlessArcade } from '../../support/arcade/HeadlessArcade.js';
import { walk } from '../../support/arcade/play.js';
import { Reader } from '../../support/arcade/Reader.js';

/** Whether the runner cheers, the door is open, and a win has sounded. */
function cheers(arcade) {
  const drawn = [];
  const painter = new Reader();
  painter.figure = (figure) => drawn.push(figure);
  arcade.tick(600).front.drawMoving(painter, 1);
  assert.is(arcade.game.outcome, 'won');
  assert.is.not(drawn.includes(RUNNER_AFTER.short), drawn.includes(RUNNER_AFTER.won));
  return [
    drawn.includes(RUNNER_AFTER.won),
    drawn.includes(ART.doorway),
    arcade.sounds.splice(0).includes('win'),
  ];
}

test('the runner cheers only with all the gold that the puzzle asks for, in play and in review', () => {
  const setup = { ...mazeSetup('G.\nSE'), deal: 'graded', grade: 1 };
  for (const [route, isSolved] of [
    ['R', false],
    ['URD', true],
  ]) {
    const arcade = walk(
      new HeadlessArcade({ screen: 'board', game: 'maze', setup }).settle(),
      route,
    );
    assert.equal(cheers(arcade), Array(3).fill(isSolved));
    assert.is(/Not solved yet/.test(arcade.text), !isSolved);
    assert.is(arcade.press('V').settle().press('P').screen, 'ReviewScene');
    assert.equal(cheers(arcade), Array(3).fill(isSolved));
  }
});

test.run();
