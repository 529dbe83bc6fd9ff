import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { HexGrid } from '../../../src/model/mouse/HexGrid.ts';
import { range } from '../../../src/model/numbers.ts';
import { Point } from '../../../src/model/Point.ts';
import { mouseSetup, rowsOf } from '../../support/games.js';
import { RULES } from '../../support/rules.js';

const OPEN = `
  S . . . . . .
   . . . . . . .
  . . . . . . .
   . . . M . . .
  . . . . . . .
   . . . . . . .
  . . . . . . .`;
const at = (row, column) => new Point(column - 1, row - 1);

/** Where the mouse goes after one click, over many seeds, as "row,column". */
function replies(picture, level, click) {
  return range(200).map((seed) => {
    const game = RULES.mouse.start(mouseSetup(picture, level, seed));
    game.apply(click);
    return RULES.mouse.encode(game.board.grid.placeOf(game.board.mouse));
  });
}
const distinct = (list) => [...new Set(list)].sort();

test('even rows sit to the right, so a cube has six neighbours', () => {
  const grid = HexGrid.ofSize(5);
  const around = (place) =>
    grid
      .neighbours(grid.cubeAt(place))
      .map((cube) => RULES.mouse.encode(grid.placeOf(cube)))
      .join(' ');
  assert.is(around(at(3, 3)), '2,2 2,3 3,2 3,4 4,2 4,3');
  assert.is(around(at(2, 2)), '1,2 1,3 2,1 2,3 3,2 3,3');
  assert.is(around(at(2, 5)), '1,5 2,4 3,5');
});

test('adjacency is symmetric at every size, and only edge cubes lack neighbours', () => {
  for (let size = 4; size <= 20; size++) {
    const grid = HexGrid.ofSize(size);
    for (const cube of grid.cubes) {
      assert.ok(grid.neighbours(cube).every((other) => grid.neighbours(other).includes(cube)));
      assert.is(grid.neighbours(cube).length < 6, grid.isEdge(cube));
    }
  }
});

test('a click next to a snake grows one, and the mouse takes one step', () => {
  const game = RULES.mouse.start(mouseSetup(OPEN));
  const [{ born, from, to }] = game.apply(at(1, 2));
  assert.equal(
    [born, game.board.grid.distance(from, to), game.board.mouse, game.score, game.merit],
    [[1], 1, to, 1, -1],
  );
  assert.is(game.board.rows()[0], 'SS.....');
});

test('a useless click changes nothing and names its reason', () => {
  const game = RULES.mouse.start(mouseSetup(OPEN));
  const answers = [at(1, 1), at(2, 2), at(4, 4), at(0, 1), at(1, 8)].map((place) =>
    game.apply(place),
  );
  assert.equal(answers, [
    'already-snake',
    'no-snake-near-cube',
    'no-snake-near-mouse',
    'off-board',
    'off-board',
  ]);
  assert.equal([game.fingerprint(), game.score], [rowsOf(OPEN).join(), 0]);
});

test('a click on the mouse next to a snake wins', () => {
  const game = RULES.mouse.start(mouseSetup('....\n.MS.\n....\n....'));
  assert.equal(game.apply(at(2, 2)), [{ type: 'won' }]);
  assert.equal([game.outcome, game.score, game.apply(at(1, 3))], ['won', 1, 'game-over']);
});

test('the mouse must move if it can, and on the edge it has won even next to a snake', () => {
  const game = RULES.mouse.start(
    mouseSetup(
      `
    . S S .
     . M S .
    . S S .
     . . . .`,
      'easy',
    ),
  );
  assert.equal(
    game.apply(at(4, 2)).map(({ type }) => type),
    ['turn', 'lost'],
  );
  assert.equal(
    [game.board.rows()[1], game.outcome, game.apply(at(2, 1))],
    ['M.S.', 'lost', 'game-over'],
  );
});

test('walled in, the mouse stays', () => {
  for (const level of ['easy', 'normal', 'hard']) {
    assert.equal(distinct(replies('.SS.\n.MS.\n.SS.\n....', level, at(2, 1))), ['2,2']);
  }
});

test('the easy mouse takes any free neighbour', () => {
  assert.equal(distinct(replies(OPEN, 'easy', at(1, 2))), [
    '3,4',
    '3,5',
    '4,3',
    '4,5',
    '5,4',
    '5,5',
  ]);
});

test('the normal mouse avoids snakes, mostly makes for the edge, and sometimes dithers', () => {
  const steps = replies(
    `
    . . . . . . .
     . . . . . . .
    . . . . M . .
     . . . . . S S
    . . . . . . .
     . . . . . . .
    . . . . . . .`,
    'normal',
    at(5, 7),
  );
  const outward = steps.filter((place) => place.startsWith('2,')).length;
  assert.ok(outward > 160 && outward < 200, `${outward} of 200`);
  assert.not(steps.includes('3,6') || steps.includes('4,5'));
});

test('the normal and hard mice always take an open edge', () => {
  for (const level of ['normal', 'hard']) {
    assert.equal(distinct(replies('.....\n..M..\n.....\n.....\nS....', level, at(5, 2))), [
      '1,3',
      '1,4',
    ]);
  }
});

test('a click is written as row and column, and nothing else reads as one', () => {
  assert.equal(
    ['4,12', '4', '4,2,1', 'a,b'].map((text) => RULES.mouse.decode(text)),
    [at(4, 12), undefined, undefined, undefined],
  );
});

test.run();
