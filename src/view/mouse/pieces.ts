import { NEW_PIECES, type Piece } from '../../model/mouse/pieces.ts';
import { Figure } from '../Figure.ts';
import type { PieceLook } from '../puzzle/PieceLook.ts';

const { circle } = Figure;
const INK = '#10141f';
const SHADOW = 'M26 72a24 8 0 1 0 48 0a24 8 0 1 0-48 0';

/** A new piece of Catch the Mouse as the player meets it. It stands on a cube. */
export interface MouseLook extends PieceLook {
  /** The colour of the bits that fly when it is eaten, hatched or grown over. */
  readonly crumbs?: string;
  /** What shows of it round a snake or the mouse. */
  readonly rim?: Figure;
}

export const MOUSE_LOOKS: Readonly<Record<keyof typeof NEW_PIECES, MouseLook>> = {
  cheese: {
    piece: NEW_PIECES.cheese,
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
    piece: NEW_PIECES.egg,
    figure: new Figure([
      [SHADOW, { fill: '#00000055' }],
      [
        'M50 18C64 18 72 40 72 54A22 22 0 0 1 28 54C28 40 36 18 50 18z',
        { fill: '#f4f1e2', stroke: INK, width: 2.5 },
      ],
      [
        circle(43, 38, 4) + circle(59, 48, 5.5) + circle(42, 60, 5) + circle(56, 67, 3),
        { fill: '#58d283' },
      ],
    ]),
    meaning: 'Hatches beside a snake',
    rule: 'The mouse cannot enter it. When a snake grows next to it, it hatches into a snake before the mouse moves, and that one can hatch others.',
    sound: [
      { pitch: 1800, to: 900, length: 0.03, edge: 1, gain: 0.5 },
      { pitch: 500, to: 1000, start: 0.06, length: 0.12, edge: 0.3 },
    ],
    crumbs: '#f4f1e2',
  },
  burrow: {
    piece: NEW_PIECES.burrow,
    figure: new Figure([
      ['M17 54a33 25 0 1 0 66 0a33 25 0 1 0-66 0', { fill: '#a9743f', stroke: INK, width: 2.5 }],
      ['M26 53a24 17 0 1 0 48 0a24 17 0 1 0-48 0', { fill: '#4d2f16' }],
      ['M29 57a21 13 0 1 0 42 0a21 13 0 1 0-42 0', { fill: '#07050a' }],
    ]),
    meaning: 'Next to the other burrow',
    rule: 'The two burrows are free cubes, and each is a neighbour of the other. The mouse can step through, a snake can grow through, and a snake in one can catch the mouse in the other.',
    sound: [
      { pitch: 520, to: 130, length: 0.12 },
      { pitch: 130, to: 620, start: 0.13, length: 0.12 },
    ],
    rim: new Figure([[circle(50, 50, 40), { stroke: '#d99a55', width: 5 }]]),
  },
  rock: {
    piece: NEW_PIECES.rock,
    figure: new Figure([
      ['M16 66L22 36 44 16 72 22 86 52 78 76 46 86z', { fill: '#6f7686', stroke: INK, width: 3 }],
      ['M22 36L44 16 72 22 62 44 36 50z', { fill: '#b3bac9' }],
      ['M62 44L72 22 86 52 78 76 58 70z', { fill: '#565c6b' }],
    ]),
    meaning: 'Nothing enters it',
    rule: 'The mouse cannot enter it, no snake can grow on it, and it catches nothing.',
  },
};

export function lookOf(piece: Piece | undefined): MouseLook | undefined {
  return Object.values(MOUSE_LOOKS).find((look) => look.piece === piece);
}
