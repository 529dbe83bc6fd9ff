import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { sketchCell } from '../../support/arcade/smallBoards.js';

const painted = (arcade, brush, ...cells) =>
  cells
    .reduce((now, cell) => now.click(sketchCell(...cell)), arcade.clickOn(brush))
    .settle()
    .tick();
const maze = () => painted(new HeadlessArcade(opening.editor('maze')), 'Exit', [4]);

test('the card says whether each piece matters', () => {
  const arcade = painted(maze(), 'Coin', [2]);
  assert.match(arcade.text, /Only one way to par Every piece matters/);
  assert.match(painted(arcade, 'Apple', [7, 2]).text, /1 piece does not matter/);
  assert.match(painted(arcade, 'Trap', [2, 2]).text, /2 pieces do not matter/);
});

test('Solution steps through each way, and then shows none', () => {
  const arcade = painted(maze(), 'Coin', [2, 8], [2, 9]);
  assert.match(arcade.text, /2 ways to par/);
  assert.match(arcade.clickOn('Solution').text, /Way 1 of 2/);
  assert.match(arcade.clickOn('Next way').text, /Way 2 of 2/);
  assert.match(arcade.press('H').text, /2 ways to par/);
});

test.run();
