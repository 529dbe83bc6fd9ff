import { ICE } from '../../../model/maze/pieces/ice.ts';
import { Rect } from '../../../model/Rect.ts';
import { Figure } from '../../Figure.ts';
import { MAZE_PIECES } from '../../text/maze/mazePieces.ts';
import { type MazeLook, smallRoom } from './MazeLook.ts';

export const ICE_LOOK: MazeLook = {
  piece: ICE,
  name: MAZE_PIECES.names.I,
  figure: new Figure([
    ['M1 1H99V99H1z', { fill: '#7cc4ea' }],
    ['M1 1H99L1 99z', { fill: '#8fd2f3' }],
    ['M4 4H96V96H4z', { stroke: '#d3f1ff', width: 2.5 }],
    ['M18 44L44 18M22 62L62 22M62 82L82 62', { stroke: '#ffffffb0', width: 4 }],
  ]),
  meaning: 'You slide until stopped',
  rule: 'You slide on until the ice ends, or until a wall, a pit or a crate is in the way. However long it is, a slide costs 1 stamina.',
  demo: {
    board: smallRoom('.WII', '...I', '...I', 'SII.'),
    moves: 'R U L',
    caption: 'You slide until the ice ends, or something stops you.',
  },
  sound: [
    { pitch: 1400, to: 2300, length: 0.22, gain: 0.25 },
    { pitch: 700, to: 1100, length: 0.2, gain: 0.3 },
  ],
  /** Two skid marks, which melt from the start. */
  drawEffect(painter, layout, { from, to }, progress) {
    const [start, end] = [layout.rectAt(from).centre, layout.rectAt(to).centre];
    const track = [start.toward(end, progress), start.toward(end, Math.min(1, 3 * progress))];
    for (const side of [-0.1, 0.1]) {
      const shift = side * layout.cellSize;
      const skid = Rect.enclosing(track.map((point) => point.shifted(shift, shift)));
      painter.faded(1 - progress, () => painter.fill(skid.grown(1.5), '#ffffff'));
    }
  },
};
