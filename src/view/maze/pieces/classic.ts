import { Figure, type Stroke } from '../../Figure.ts';

const { circle } = Figure;

const SHADOW: Stroke = ['M26 84a24 6 0 1 0 48 0a24 6 0 1 0-48 0', { fill: '#00000055' }];
const ARCH: Stroke = [
  'M17 92V42a33 33 0 0 1 66 0V92z',
  { fill: '#aeb8c9', stroke: '#10141f', width: 3 },
];
const OPENING = 'M28 90V44a22 22 0 0 1 44 0V90z';

/** The artwork of the owner's game. */
export const ART = {
  gold: new Figure([
    SHADOW,
    [circle(50, 53, 29), { fill: '#b87a14' }],
    [circle(50, 49, 29), { fill: '#ffc93f' }],
    [circle(50, 49, 21), { stroke: '#d9981c', width: 3 }],
    [
      'M50 34l4.6 9.8 10.6 1.3-7.8 7.3 2 10.6L50 57.8 40.6 63l2-10.6-7.8-7.3 10.6-1.3z',
      { fill: '#fff3c4' },
    ],
  ]),
  apple: new Figure([
    SHADOW,
    ['M50 34q-1-10 4-17', { stroke: '#a9763f', width: 4.5 }],
    ['M55 27q5-14 21-11-4 15-21 11z', { fill: '#66df90' }],
    [
      'M50 35C36 25 19 35 21 55 23 73 37 87 50 81 63 87 77 73 79 55 81 35 64 25 50 35z',
      { fill: '#f2545b' },
    ],
    ['M32 52q0-8 7-10', { stroke: '#ffd0d0', width: 4.5 }],
  ]),
  /** A grate with its spikes half out. */
  trap: new Figure([
    ['M9 30H91V90H9z', { fill: '#14090c', stroke: '#e0506a', width: 5 }],
    [
      'M22 58L31 20 40 58zM60 58L69 20 78 58zM14 84L23 50 32 84zM41 84L50 44 59 84zM68 84L77 50 86 84z',
      { fill: '#e8eefa' },
    ],
    [
      'M31 20L40 58H31zM69 20L78 58H69zM23 50L32 84H23zM50 44L59 84H50zM77 50L86 84H77z',
      { fill: '#8f9cb8' },
    ],
  ]),
  spikes: new Figure([
    [
      'M10 92L22 14 34 92zM37 92L50 0 63 92zM66 92L78 14 90 92z',
      { fill: '#f4f7ff', stroke: '#10141f', width: 2 },
    ],
    ['M22 14L34 92H22zM50 0L63 92H50zM78 14L90 92H78z', { fill: '#8f9cb8' }],
  ]),
  exit: new Figure([
    ARCH,
    [OPENING, { fill: '#2fae62', stroke: '#10141f', width: 3 }],
    ['M50 74V44M39 54L50 43 61 54', { stroke: '#eafff1', width: 7 }],
    ['M30 90H70', { stroke: '#d4ffe2', width: 4 }],
  ]),
  doorway: new Figure([ARCH, [OPENING, { fill: '#f4fff7' }]]),
  torch: new Figure([
    ['M50 54V90', { stroke: '#3a2717', width: 9 }],
    ['M37 52H63L57 64H43z', { fill: '#8b93a6' }],
    [
      'M52 4C54 20 68 26 66 39A16 14 0 0 1 34 39C33 30 40 27 42 20 45 24 48 16 52 4z',
      { fill: Figure.TINT },
    ],
    ['M50 26C54 33 58 36 57 42A7 7 0 0 1 43 42C43 36 48 33 50 26z', { fill: '#fffbe8' }],
  ]),
  purse: new Figure([
    ['M34 12L44 18 50 10 56 18 66 12 60 32H40z', { fill: '#c98a4a' }],
    ['M40 32H60Q88 52 84 74 82 90 50 90T16 74Q12 52 40 32z', { fill: '#a86a32' }],
    ['M37 33H63', { stroke: '#ffc93f', width: 6 }],
    [circle(50, 63, 12), { fill: '#ffc93f' }],
  ]),
  entrance: new Figure([
    ['M16 84V66H34V50H51V34H68V18H84V84z', { fill: '#6c7690' }],
    ['M16 66H34M34 50H51M51 34H68M68 18H84', { stroke: '#c3cbe0', width: 4 }],
  ]),
  wall: new Figure([
    ['M14 60H86V86H14z', { fill: '#5b4a3e' }],
    ['M14 16H86V64H14z', { fill: '#94795e', stroke: '#c2a787', width: 4 }],
  ]),
} as const;
