import { type Cell, WAYS } from '../../../model/maze/cells.ts';
import { Move, type Position } from '../../../model/maze/Move.ts';
import { GUARD } from '../../../model/maze/pieces/guard.ts';
import { Figure } from '../../Figure.ts';
import { Mark } from '../../puzzle/Mark.ts';
import { MAZE_PIECES } from '../../text/maze/mazePieces.ts';
import { type MazeLook, smallRoom } from './MazeLook.ts';

const { circle } = Figure;
const [INK, RED] = ['#10141f', '#ff6b6b'];

const FIGURE = new Figure([
  ['M24 92a26 6 0 1 0 52 0a26 6 0 1 0-52 0', { fill: '#00000066' }],
  ['M80 92V18', { stroke: '#8a5a2b', width: 4.5 }],
  ['M80 2L87 22H73z', { fill: '#e8eefa', stroke: INK, width: 2 }],
  ['M42 76V90M58 76V90', { stroke: INK, width: 11 }],
  ['M30 52Q50 42 70 52L67 80H33z', { fill: '#d83a45', stroke: INK, width: 3 }],
  ['M50 14Q52 0 66 4Q58 8 57 16z', { fill: RED }],
  ['M31 48V32a19 19 0 0 1 38 0V48Q50 56 31 48z', { fill: '#b9c3d6', stroke: INK, width: 3 }],
  ['M36 31H64V40H54V50H46V40H36z', { fill: INK }],
  [circle(42, 35.5, 2.4) + circle(58, 35.5, 2.4), { fill: '#ffd75e' }],
  ['M33 68H67', { stroke: '#ffc93f', width: 4 }],
]);

/** One for each place that the guard may be in after a move. None points any way. */
const TOKENS = (
  [
    [circle(50, 50, 38), '#ffffff'],
    ['M50 4L96 50 50 96 4 50z', '#d9a8ff'],
    ['M15 15H85V85H15z', '#8df0c8'],
    ['M35 8H65V35H92V65H65V92H35V65H8V35H35z', '#ffb3d9'],
  ] as const
).map(([path, fill]) => new Figure([[path, { fill, stroke: INK, width: 10 }]]));

/** For each move: where it leaves the runner and the guard. A move that ends the game in another way has no answer. */
function answersIn(position: Position): { runner: Cell; guard: Cell; isCaught: boolean }[] {
  return WAYS.flatMap((way) => {
    const after = Move.make(position, way);
    if (typeof after === 'string' || (after.ending && after.ending !== 'guard')) return [];
    return after.actors
      .filter(({ tile }) => tile === 'guard')
      .map(({ cell }) => ({
        runner: after.runner,
        guard: cell,
        isCaught: after.ending === 'guard',
      }));
  });
}

export const GUARD_LOOK: MazeLook = {
  piece: GUARD,
  name: MAZE_PIECES.names.Y,
  figure: FIGURE,
  meaning: 'Chases, sideways first',
  rule: 'It steps toward you after each move: sideways if it can, else up or down. If you meet, you lose. Move to a token, and it goes to the matching one.',
  ending: 'The guard caught you.',
  demo: {
    board: smallRoom('...Y', '....', '....', 'S...'),
    moves: 'R R R',
    caption: 'It follows you, sideways first. Tokens match your move to its step.',
  },
  sound: [{ pitch: 620, to: 560, start: 0.07, length: 0.05, edge: 1, gain: 0.3 }],
  /** A token lies on each cell that the runner can move to, and the guard's shadow wears the same one where it would answer. */
  drawIntent(painter, layout, position) {
    const answers = answersIn(position);
    const places = [...new Set(answers.filter((one) => !one.isCaught).map(({ guard }) => guard))];
    const { cellSize } = layout;
    const size = Math.max(12, Math.round(cellSize / 5));
    places.forEach((place, index) => {
      const { centre } = layout.rectAt(place);
      if (!position.actors.some(({ tile, cell }) => tile === 'guard' && cell === place))
        painter.faded(0.3, () => FIGURE.draw(painter, centre, cellSize));
      TOKENS[index]?.draw(painter, centre.shifted(0, cellSize * 0.14), size);
    });
    for (const { runner, guard, isCaught } of answers) {
      // It lies at the side by which the runner would enter, clear of whatever is on the cell.
      const [to, from] = [layout.rectAt(runner).centre, layout.rectAt(position.runner).centre];
      const at = to.toward(from, (0.32 * cellSize) / to.distanceTo(from));
      if (isCaught) Mark.MISTAKE.draw(painter, at, size * 0.55);
      else TOKENS[places.indexOf(guard)]?.draw(painter, at, size);
    }
  },
};
