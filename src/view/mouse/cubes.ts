import { Figure, type Stroke } from '../Figure.ts';

const { circle } = Figure;

/** A cube's outline on the 100 x 100 square: a hexagon, a little small so that cubes stand apart. */
const OUTLINE = 'M50 3L90.7 26.5V73.5L50 97 9.3 73.5V26.5z';

function cube(top: string, left: string, right: string): Stroke[] {
  return [
    [OUTLINE, { fill: left }],
    ['M50 50L90.7 26.5V73.5L50 97z', { fill: right }],
    ['M50 3L90.7 26.5 50 50 9.3 26.5z', { fill: top }],
  ];
}

/** Stripes on the sides of an edge cube, where the mouse gets away. */
function hazard(stroke: string): Stroke {
  return ['M18 48l24 14M18 62l24 14M82 48l-24 14M82 62l-24 14', { stroke, width: 4 }];
}

const LEGAL_MARK: Stroke = ['M50 17L66 26.5 50 36 34 26.5z', { fill: '#14703c' }];

const SNAKE_BODY = 'M27 69C38 82 72 79 70 65 68 53 32 60 31 45 30 35 42 31 53 32';
const SNAKE: Stroke[] = [
  ['M68 33l9 2m0 0l4-3m-4 3l3 4', { stroke: '#c81e3c', width: 2.5 }],
  [SNAKE_BODY, { stroke: '#0b3a20', width: 11 }],
  ['M48 31q2-9 12-8 10 2 11 10-3 8-13 8-9-1-10-10z', { fill: '#0b3a20' }],
  [
    circle(44, 75.5, 2) +
      circle(60, 74.5, 2) +
      circle(67, 61, 2) +
      circle(52, 56, 2) +
      circle(37, 52, 2) +
      circle(35, 37, 2),
    { fill: '#7fe6a3' },
  ],
  [circle(60, 29.5, 3.2), { fill: '#ffffff' }],
  [circle(61, 29.5, 1.5), { fill: '#0b0f18' }],
];

const MOUSE: Stroke[] = [
  [circle(31, 35, 14) + circle(69, 35, 14), { fill: '#fff6f2' }],
  [circle(31, 35, 8.5) + circle(69, 35, 8.5), { fill: '#ffb0b8' }],
  [
    'M50 36C66 36 73 48 70 58 67 68 57 80 50 80 43 80 33 68 30 58 27 48 34 36 50 36z',
    { fill: '#fff6f2' },
  ],
  ['M39 68L20 64M40 72L23 75M61 68L80 64M60 72L77 75', { stroke: '#fff6f2', width: 2 }],
  [circle(42, 56, 3.4) + circle(58, 56, 3.4), { fill: '#2a0d12' }],
  [circle(50, 73, 4.4), { fill: '#d6334a' }],
];

/** The cubes of Catch the Mouse. Each kind differs by its drawing as well as its colour. */
export const CUBES = {
  free: new Figure(cube('#677289', '#4e586d', '#3c4558')),
  edge: new Figure([...cube('#3b4356', '#2c3343', '#222836'), hazard('#4d5770')]),
  legal: new Figure([...cube('#aab6c9', '#8290a6', '#66738a'), LEGAL_MARK]),
  legalEdge: new Figure([...cube('#aab6c9', '#8290a6', '#66738a'), hazard('#414a5e'), LEGAL_MARK]),
  cage: new Figure([
    ['M26 18V82M42 9V91M58 9V91M74 18V82', { stroke: '#0b3a20', width: 4 }],
    [OUTLINE, { stroke: '#66df90', width: 8 }],
  ]),
  snake: new Figure([...cube('#8ef0ae', '#58d283', '#3db76a'), ...SNAKE]),
  mouse: new Figure([...cube('#ff6f6f', '#e2444f', '#b92f3f'), ...MOUSE]),
  shadow: new Figure([[OUTLINE, { fill: '#000000' }]]),
  outline: new Figure([[OUTLINE, { stroke: Figure.TINT, width: 6 }]]),
} as const;
