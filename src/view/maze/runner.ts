import type { Direction } from '../../model/maze/cells.ts';
import { Figure, type Stroke } from '../Figure.ts';

const { circle } = Figure;
const [SKIN, HAT, COAT, PACK, INK] = ['#ffd2a8', '#f2c14e', '#3f8cff', '#a86a32', '#10141f'];

const SHADOW: Stroke = ['M26 92a24 6 0 1 0 48 0a24 6 0 1 0-48 0', { fill: '#00000066' }];

/** A line with a dark edge, so that it shows on any floor. */
const limb = (path: string, stroke: string, width: number): Stroke[] => [
  [path, { stroke: INK, width: width + 5 }],
  [path, { stroke, width }],
];
const part = (path: string, fill: string): Stroke => [path, { fill, stroke: INK, width: 2.5 }];

const head = (face: string, fill = SKIN): Stroke[] => [
  part(circle(50, 33, 17), fill),
  [face, { stroke: INK, width: 3.5 }],
  part('M33 24Q35 5 50 5T67 24z', HAT),
  ...limb('M27 24H73', HAT, 4),
];

const fromSide = (legs: string, arm: string): Figure =>
  new Figure([
    SHADOW,
    ...limb(legs, '#dfe6f3', 8),
    part('M25 50h16v23H29q-4 0-4-4z', PACK),
    ...limb('M50 56V68', COAT, 20),
    ...head('M59 33v3M55 43h5'),
    ...limb(arm, SKIN, 6),
  ]);

const upright = (legs: string, arms: string, top: readonly Stroke[]): Figure =>
  new Figure([
    SHADOW,
    ...limb(legs, '#dfe6f3', 8),
    ...limb(arms, SKIN, 6),
    ...limb('M50 58V66', COAT, 26),
    ...top,
  ]);

const STANDING = ['M43 74V89M57 74V89', 'M37 56L31 70M63 56L69 70'] as const;
const STRIDING = ['M43 74V81M57 74V92', 'M37 56L29 72M63 56L72 58'] as const;
const FRONT = head('M43 33v3M57 33v3M46 43q4 3 8 0');
const BACK = [...head('', '#7a4a26'), part('M39 53h22v20h-22z', PACK)];

const RIGHT = [
  fromSide('M47 72V89h5M54 72V89h6', 'M50 56L52 70'),
  fromSide('M48 72L38 82 26 80M52 72L64 78 64 90h5', 'M50 56L58 66 70 60'),
  fromSide('M50 72L46 82 38 88M52 72L58 80 52 89h5', 'M50 56L40 64 42 72'),
] as const;

function walking(top: readonly Stroke[]): readonly [Figure, Figure, Figure] {
  const stride = upright(...STRIDING, top);
  return [upright(...STANDING, top), stride, stride.mirrored()];
}

/** For each way that the runner can face: standing, and two strides. */
export const RUNNER: Record<Direction, readonly [Figure, Figure, Figure]> = {
  R: RIGHT,
  L: [RIGHT[0].mirrored(), RIGHT[1].mirrored(), RIGHT[2].mirrored()],
  D: walking(FRONT),
  U: walking(BACK),
};

/** The runner at the end of a game. */
export const RUNNER_AFTER = {
  won: upright(
    'M44 74L39 89M56 74L61 89',
    'M37 56L20 38M63 56L80 38',
    head('M40 35q3-4 6 0M54 35q3-4 6 0M44 41q6 8 12 0z'),
  ),
  /** At the exit with too little gold: it looks back, and scratches its head. */
  short: upright(STANDING[0], 'M37 56L31 70M63 56L77 48 70 34', head('M39 33v3M51 33v3M42 44l8-1')),
  lost: upright(
    'M43 74L26 86M57 74L74 86',
    'M37 58L34 76M63 58L66 76',
    head('M40 32l6 6m0-6l-6 6M54 32l6 6m0-6l-6 6M46 45q4-3 8 0'),
  ),
} as const;
