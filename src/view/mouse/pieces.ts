import type { Piece } from '../../model/mouse/Piece.ts';
import { WORLD_PIECES } from '../../model/mouse/pieces/pieces.ts';
import { Figure } from '../Figure.ts';
import type { PieceLook } from '../puzzle/PieceLook.ts';
import { MOUSE_PIECES } from '../text/mouse/mousePieces.ts';

const { circle } = Figure;
const INK = '#10141f';
const SHADOW = 'M26 72a24 8 0 1 0 48 0a24 8 0 1 0-48 0';

const EGG = '#f4f1e2';
const SPECKLE = '#58d283';
export const EARTH = '#c98a4b';

/** The parts of an egg that hatches. The bottom stays with its snake. */
export const SHELL = {
  colour: EGG,
  crack: new Figure([['M31 44l9 7 7-9 7 10 7-9 8 5', { stroke: INK, width: 3.5 }]]),
  top: new Figure([
    [
      'M30 44C33 28 40 14 50 14S67 28 70 46l-9-3-7 9-7-10-7 9z',
      { fill: EGG, stroke: INK, width: 2.5 },
    ],
    [circle(45, 30, 4), { fill: SPECKLE }],
  ]),
  bottom: new Figure([
    ['M27 58l10 9 7-6 8 8 9-7 5 4 7-9C77 98 23 98 27 58z', { fill: EGG, stroke: INK, width: 2.5 }],
    [circle(40, 76, 4) + circle(59, 78, 3), { fill: SPECKLE }],
  ]),
} as const;

/** A new piece of Catch the Mouse as the player meets it. It stands on a cube. */
export interface MouseLook extends PieceLook {
  /** The colour of the bits that fly when it is eaten or grown over. */
  readonly crumbs?: string;
  /** What shows of it in front of the mouse. */
  readonly rim?: Figure;
}

export const MOUSE_LOOKS: Readonly<Record<keyof typeof WORLD_PIECES, MouseLook>> = {
  cheese: {
    piece: WORLD_PIECES.cheese,
    name: MOUSE_PIECES.names.C,
    figure: new Figure([
      [SHADOW, { fill: '#00000055' }],
      ['M22 50L62 26Q76 32 79 44V66L22 72z', { fill: '#f5b62a', stroke: INK, width: 2.5 }],
      ['M22 50L62 26Q76 32 79 44z', { fill: '#ffe27a', stroke: INK, width: 2 }],
      [
        circle(38, 60, 4.5) + circle(56, 56, 3.5) + circle(68, 59, 4.5) + circle(59, 37, 3),
        { fill: '#c98512' },
      ],
    ]),
    meaning: 'The mouse must eat it',
    rule: 'A mouse next to cheese must step onto it, even if it could escape, and eats it. Among several it chooses. A snake can grow on cheese, which is then gone.',
    demo: {
      board: ['.....', '.....', '.MCC.', '.....', '...S.'],
      moves: '4,4 4,3 3,4',
      caption: 'The mouse must take cheese beside it, even if it could escape.',
    },
    sound: [0, 0.07, 0.14].map((start) => ({
      pitch: 1500,
      to: 1100,
      start: 0.1 + start,
      length: 0.04,
      gain: 0.4,
    })),
    crumbs: '#ffe27a',
  },
  egg: {
    piece: WORLD_PIECES.egg,
    name: MOUSE_PIECES.names.E,
    figure: new Figure([
      [
        'M50 14C64 14 72 38 72 52A22 22 0 0 1 28 52C28 38 36 14 50 14z',
        { fill: EGG, stroke: INK, width: 2.5 },
      ],
      [circle(45, 30, 4) + circle(59, 44, 5.5) + circle(41, 54, 5), { fill: SPECKLE }],
      // A nest of reeds.
      ['M19 56Q50 74 81 56 78 84 50 84T19 56z', { fill: '#9bb04a', stroke: INK, width: 2.5 }],
      [
        'M25 65Q44 78 62 72M40 78Q62 80 75 65M21 58l-6-7M79 58l6-7',
        { stroke: '#dbe88a', width: 2.5 },
      ],
    ]),
    meaning: 'Hatches beside a snake',
    rule: 'The mouse cannot enter it. When a snake grows next to it, it hatches into a snake before the mouse moves, and that one can hatch others.',
    demo: {
      board: ['.....', '.....', '..M.E', '.EEE.', 'S....'],
      difficulty: 'hard',
      moves: '5,2',
      caption: 'Grow a snake beside an egg and it hatches. So does the next.',
    },
    // Two dry cracks and a peep, all high.
    sound: [
      { pitch: 2600, to: 1500, length: 0.02, edge: 1, gain: 0.45 },
      { pitch: 3000, to: 1300, start: 0.07, length: 0.03, edge: 1, gain: 0.55 },
      { pitch: 1175, to: 1760, start: 0.12, length: 0.11, gain: 0.5 },
    ],
  },
  burrow: {
    piece: WORLD_PIECES.burrow,
    name: MOUSE_PIECES.names.B,
    figure: new Figure([
      [
        'M13 54Q14 36 30 31 40 22 52 26 66 23 74 33 87 38 87 54 86 78 50 79T13 54z',
        { fill: EARTH, stroke: INK, width: 2.5 },
      ],
      ['M23 52a27 19 0 1 0 54 0a27 19 0 1 0-54 0', { fill: '#5a3719' }],
      ['M26 56a24 15 0 1 0 48 0a24 15 0 1 0-48 0', { fill: '#07050a' }],
      [
        circle(22, 64, 2.5) + circle(33, 34, 2) + circle(70, 36, 2.5) + circle(77, 66, 2),
        { fill: '#f0c48c' },
      ],
    ]),
    meaning: 'Next to the other burrow',
    rule: 'The two burrows are free cubes, and each is a neighbour of the other. The mouse can step through, a snake can grow through, and a snake in one can catch the mouse in the other.',
    demo: {
      board: ['.....', '.B...', '..M..', '...B.', '.S...'],
      difficulty: 'easy',
      seed: 34,
      moves: '5,3 5,4 4,4',
      caption: 'The two burrows are neighbours, for the mouse and for snakes.',
    },
    // A dive, a rumble under the ground and a pop, all low.
    sound: [
      { pitch: 330, to: 90, length: 0.12 },
      ...[0.1, 0.17, 0.24, 0.31].map((start) => ({
        pitch: 110,
        to: 75,
        start,
        length: 0.07,
        edge: 0.9,
        gain: 0.7,
      })),
      { pitch: 120, to: 392, start: 0.39, length: 0.1 },
    ],
    rim: new Figure([
      ['M11 64Q26 84 50 84T89 64L90 74 50 97 10 74z', { fill: EARTH, stroke: INK, width: 2.5 }],
    ]),
  },
  rock: {
    piece: WORLD_PIECES.rock,
    name: MOUSE_PIECES.names.R,
    figure: new Figure([
      ['M16 66L22 36 44 16 72 22 86 52 78 76 46 86z', { fill: '#6f7686', stroke: INK, width: 3 }],
      ['M22 36L44 16 72 22 62 44 36 50z', { fill: '#b3bac9' }],
      ['M62 44L72 22 86 52 78 76 58 70z', { fill: '#565c6b' }],
    ]),
    meaning: 'Nothing enters it',
    rule: 'The mouse cannot enter it, no snake can grow on it, and it catches nothing.',
    demo: {
      board: ['.....', '.RR..', '.RMR.', '.R...', '.S...'],
      moves: '5,3 4,3',
      caption: 'Nothing enters a rock. It blocks the mouse, but catches nothing.',
    },
  },
};

export function lookOf(piece: Piece | undefined): MouseLook | undefined {
  return Object.values(MOUSE_LOOKS).find((look) => look.piece === piece);
}
