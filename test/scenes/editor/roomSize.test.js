import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { HeadlessArcade, opening } from '../../support/arcade/HeadlessArcade.js';
import { sketchCell } from '../../support/arcade/smallBoards.js';

const rows = ({ front }) => front.draft.board;
const drafts = ({ director }) => director.context.boards.ids().length;
const corner = (width, height) => sketchCell(width - 0.5, 9.5 - height);
const room = (...inside) => [
  ...Array(10 - inside.length).fill('W'.repeat(10)),
  ...inside.map((row) => row.padEnd(10, 'W')),
];
const withExit = () =>
  new HeadlessArcade(opening.editor('maze')).clickOn('Exit').click(sketchCell(3, 8));
const drag = (arcade, from, ...places) =>
  arcade.send(
    { type: 'pointerDown', ...corner(...from) },
    ...places.map((place) => ({ type: 'pointerMove', ...corner(...place) })),
    { type: 'pointerUp', ...corner(...places.at(-1)) },
  );

test('one drag sizes a room, loses nothing on its way, and is one step to undo', () => {
  const arcade = withExit();
  const before = rows(arcade);
  drag(arcade, [10, 10], [6, 6], [2, 1], [-3, -3], [4, 3]);
  assert.equal([rows(arcade), drafts(arcade)], [room('....', '...E', 'S...'), 1]);
  assert.equal(rows(drag(arcade, [4, 3], [5, 2])), room('...E.', 'S....'));
  assert.equal(rows(arcade.press('U', 'U')), before);
});

test('a board that a smaller room takes pieces from stays in My boards until Undo', () => {
  const arcade = drag(withExit(), [10, 10], [3, 3], [2, 2]);
  assert.equal([rows(arcade), drafts(arcade)], [room('..', 'S.'), 2]);
  assert.is(drafts(arcade.press('U')), 1);
});

test('keys and a pad size it too, and Clear keeps the size', () => {
  const byKeys = withExit()
    .chord('shift+TAB')
    .press(...Array(8).fill('LEFT'), ...Array(8).fill('DOWN'), 'RIGHT', 'RIGHT');
  assert.equal(rows(byKeys), room('...E', 'S...'));
  assert.match(byKeys.text, 'The room is 4 by 2.');
  assert.equal(rows(byKeys.press('R')), room('....', 'S...'));
  assert.is(rows(withExit().plug().pad('leftShoulder', 'dpadLeft'))[9], 'S........W');
});

test.run();
