import { CRACK } from '../../../model/maze/pieces/crack.ts';
import { Rect } from '../../../model/Rect.ts';
import { Figure } from '../../Figure.ts';
import { MAZE_PIECES } from '../../text/maze/mazePieces.ts';
import { type MazeLook, smallRoom } from './MazeLook.ts';

const SLAB = '#b39a74';
const SHARDS = [
  'M4 4H52L46 46 4 58z',
  'M56 4H96V40L50 46z',
  'M4 62L46 50 58 96H4z',
  'M50 50L96 44V96H62z',
];
const HOLE = 'M1 1H99V99H1z';

export const PIT_FIGURE = new Figure([
  [HOLE, { fill: '#05060a' }],
  ['M1 1H99V18L84 26 70 17 52 28 34 18 18 27 1 19z', { fill: '#3a2f24' }],
  ['M1 1H99V7L80 12 58 6 36 12 14 7 1 10z', { fill: '#6b5a42' }],
]);

export const CRACK_LOOK: MazeLook = {
  piece: CRACK,
  name: MAZE_PIECES.names.C,
  figure: new Figure([
    [HOLE, { fill: '#1a130c' }],
    [SHARDS.join(''), { fill: SLAB }],
    [
      'M28 50L22 30 30 20M72 44L78 26M54 74L36 78M76 48L80 70 72 80',
      { stroke: '#1a130c', width: 2.5 },
    ],
  ]),
  meaning: 'Falls when you step off',
  rule: 'It bears you once. When you step off it, it falls away and leaves a pit, which blocks the way as a wall does.',
  demo: {
    board: smallRoom('....', '.WW.', '.WWC', 'SCC.'),
    moves: 'R R R U U',
    caption: 'It bears you once. Step off, and it leaves a pit.',
  },
  sound: [
    { pitch: 190, to: 50, start: 0.05, length: 0.35, edge: 1, gain: 0.7 },
    { pitch: 900, to: 500, length: 0.04, edge: 1, gain: 0.4 },
  ],
  /** Its four parts drop into the dark. */
  drawEffect(painter, layout, { from }, progress) {
    const cell = layout.rectAt(from);
    const side = 0.45 * cell.width * (1 - progress);
    for (const x of [0.26, 0.74])
      for (const y of [0.26, 0.74]) {
        const at = cell.at(x * cell.width, y * cell.height).toward(cell.centre, progress * x);
        painter.faded(1 - progress, () => painter.fill(Rect.around(at, side, side), SLAB));
      }
  },
};
