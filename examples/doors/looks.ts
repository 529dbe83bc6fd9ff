import { Figure } from '../../src/view/Figure.ts';
import { type MazeLook, smallRoom } from '../../src/view/maze/pieces/MazeLook.ts';
import { DOOR, KEY } from './pieces.ts';

const { circle } = Figure;
const STEEL = '#9fe3ff';
const board = smallRoom('....', 'WWWD', 'K.W.', 'S...');

export const KEY_LOOK: MazeLook = {
  piece: KEY,
  name: 'key',
  figure: new Figure([
    [circle(29, 50, 13), { stroke: STEEL, width: 9 }],
    ['M42 50H84V67M69 50V63', { stroke: STEEL, width: 9 }],
  ]),
  meaning: 'Opens every door',
  rule: 'Step on it, and every door opens for good.',
  demo: { board, moves: 'U D R R R U U U', caption: 'Take the key, and every door opens.' },
  sound: [{ pitch: 880, to: 1320, length: 0.12 }],
};

export const DOOR_LOOK: MazeLook = {
  piece: DOOR,
  name: 'door',
  figure: new Figure([
    ['M5 5H95V95H5z', { fill: '#3d566e', stroke: STEEL, width: 5 }],
    [circle(50, 41, 11), { fill: '#0b0f18' }],
    ['M45 46H55L60 73H40z', { fill: '#0b0f18' }],
  ]),
  meaning: 'Needs the key',
  rule: 'It blocks the way as a wall does, until you take the key.',
  refusal: 'The door is locked. It cost nothing.',
  demo: { board, moves: 'U D R R R U U U', caption: 'A door stays shut until you take the key.' },
};
