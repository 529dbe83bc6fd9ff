import fc from 'fast-check';
import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Board } from '../../src/model/mouse/Board.ts';
import { WORLD_PIECES } from '../../src/model/mouse/pieces/pieces.ts';
import { Lineage } from '../../src/view/mouse/snakes/Lineage.ts';
import { property } from '../support/games.js';

const START = Board.of(
  ['S......', '.......', '..B..E.', '.....E.', '...M...', '.....B.', 'S......'],
  WORLD_PIECES,
);
const parentsOf = (board) => new Lineage(board, START).segments.map(({ parent }) => parent);
const after = (...cubes) => cubes.reduce((board, cube) => board.withSnake(cube), START);

test('a head crawls on, through a burrow too, and a snake forks only where no head is near', () => {
  assert.equal(parentsOf(after(1, 7, 8, 16, 40, 2)).slice(2), [0, 1, 7, 8, 16, 8]);
});

test('each clicked snake joins an older neighbour for good, and each egg begins a snake', () => {
  property(50, fc.array(fc.nat(), { maxLength: 25 }), (picks) => {
    let board = START;
    for (const pick of picks) {
      const clicks = board.legalClicks().filter((cube) => cube !== board.mouse);
      const click = clicks[pick % clicks.length];
      const grown = board.withSnake(click);
      const [parent, ...hatched] = parentsOf(grown).slice(board.snakes.length);
      assert.equal(parentsOf(grown).slice(0, board.snakes.length), parentsOf(board));
      assert.ok(board.isSnake(parent) && board.grid.neighbours(click).includes(parent));
      assert.ok(hatched.every((each) => each === undefined));
      board = grown;
    }
  });
});

test.run();
