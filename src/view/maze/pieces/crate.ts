import { CRATE } from '../../../model/maze/pieces/crate.ts';
import { Figure } from '../../Figure.ts';
import { MAZE_PIECES } from '../../text/maze/mazePieces.ts';
import { ART } from './classic.ts';
import { type MazeLook, smallRoom } from './MazeLook.ts';

const FIGURE = new Figure([
  ['M12 30H92V95H12z', { fill: '#00000055' }],
  ['M10 10H90V90H10z', { fill: '#7a4a1e', stroke: '#2a1808', width: 3 }],
  ['M10 10H90V74H10z', { fill: '#d0903f', stroke: '#2a1808', width: 3 }],
  ['M20 20H80V64H20z', { fill: '#a86a2a' }],
  ['M22 22L78 62M78 22L22 62', { stroke: '#e8b266', width: 8 }],
  ['M36 76V89M64 76V89', { stroke: '#2a1808', width: 2 }],
]);

export const CRATE_LOOK: MazeLook = {
  piece: CRATE,
  name: MAZE_PIECES.names.B,
  figure: FIGURE,
  meaning: 'Push it. It fills a trap',
  rule: 'Walk into it to push it onto plain floor, ice or a trap. It slides on ice, and it fills a trap for good. You cannot pull it.',
  refusal: 'The crate cannot go that way. It cost nothing.',
  demo: {
    board: smallRoom('....', '....', '.B.T', 'SW..'),
    moves: 'U R R R',
    caption: 'Walk into it to push it. It fills a trap for good.',
  },
  sound: [
    { pitch: 110, to: 140, length: 0.14, edge: 1 },
    { pitch: 80, start: 0.12, length: 0.08, edge: 0.5 },
  ],
  /** Where it has filled a trap, it sinks out of sight. */
  drawEffect(painter, layout, { to }, progress, { actors }) {
    if (actors.some(({ cell }) => cell === to)) return;
    const { centre, width } = layout.rectAt(to);
    const height = Math.min(1, 2 * (1 - progress));
    painter.faded(height, () => ART.trap.draw(painter, centre, width * 0.92));
    // A few sizes, so that each is drawn only once.
    if (progress > 0.35) FIGURE.draw(painter, centre, (width * Math.ceil(5 * height)) / 5);
  },
};
