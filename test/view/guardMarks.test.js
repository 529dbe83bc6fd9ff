import { test } from 'uvu';
import * as assert from 'uvu/assert';
import { Maze } from '../../src/model/maze/Maze.ts';
import { ICON } from '../../src/view/icons.ts';
import { MazeView } from '../../src/view/maze/MazeView.ts';
import { GUARD_LOOK } from '../../src/view/maze/pieces/guard.ts';
import { Mark } from '../../src/view/puzzle/Mark.ts';
import { opening } from '../support/arcade/HeadlessArcade.js';
import { bestMove } from '../support/arcade/play.js';
import { Reader } from '../support/arcade/Reader.js';
import { PIECES } from '../../src/model/maze/pieces/pieces.ts';
import { MAZE_LOOKS } from '../../src/view/maze/pieces/looks.ts';

const view = new MazeView({ isMotionReduced: true, play: () => undefined }, PIECES, MAZE_LOOKS);
const guardIn = ({ actors }) => actors.find(({ tile }) => tile === 'guard').cell;

/** The figures that are drawn, by cell. */
function figures(maze, draw) {
  const found = new Map();
  const painter = new Reader();
  painter.figure = (figure, centre) => {
    const cell = view.cellAt(maze, centre);
    found.set(cell, [...(found.get(cell) ?? []), figure]);
  };
  draw(painter);
  return found;
}

test("each move's cell shares a token with the guard's answer, and a marked move shows that answer alone", () => {
  const seen = new Set();
  for (const number of [401, 402, 406, 512]) {
    const maze = new Maze(opening.level('maze', number).setup, PIECES);
    for (; maze.outcome === 'unfinished'; maze.apply(bestMove(maze))) {
      const drawn = figures(maze, (painter) => view.drawMoving(painter, maze, 1));
      for (const way of 'UDLR') {
        const after = maze.forecast([way])[0]?.after;
        if (!after || (after.ending && after.ending !== 'guard')) continue;
        const [token, answer] = [drawn.get(after.runner).at(-1), guardIn(after)];
        seen.add(after.ending);
        assert.is(token === ICON.cross, after.ending === 'guard');
        if (after.ending) continue;
        const wearers = [...drawn].filter(
          ([, all]) =>
            all[all.indexOf(GUARD_LOOK.figure) + 1] === token && all.includes(GUARD_LOOK.figure),
        );
        assert.equal(
          wearers.map(([cell]) => cell),
          [answer],
        );
        const [rings, painter] = [[], new Reader()];
        painter.disc = (centre, _radius, { fill }) => fill ?? rings.push(view.cellAt(maze, centre));
        view.drawMark(painter, maze, way, Mark.BEST);
        assert.ok(rings.includes(answer));
        const marked = figures(maze, (painter) => view.drawMark(painter, maze, way, Mark.BEST));
        assert.equal(
          [...marked].filter(([, all]) => all.includes(GUARD_LOOK.figure)).map(([cell]) => cell),
          answer === guardIn(maze.position) ? [] : [answer],
        );
      }
    }
  }
  assert.is(seen.size, 2);
});

test.run();
