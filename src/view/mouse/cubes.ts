import { Figure, type Stroke } from '../Figure.ts';
import { head, neck, skin } from './snakes/anatomy.ts';

const { circle } = Figure;

/** A cube's outline on the 100 x 100 square: a hexagon, a little small so that cubes stand apart. */
const OUTLINE = 'M50 3L90.7 26.5V73.5L50 97 9.3 73.5V26.5z';

/** The colour of the edge, where the mouse gets away. */
export const EDGE_COLOUR = '#ffc24d';

export function cube(top: string, left: string, right: string): Stroke[] {
  return [
    [OUTLINE, { fill: left }],
    ['M50 50L90.7 26.5V73.5L50 97z', { fill: right }],
    ['M50 3L90.7 26.5 50 50 9.3 26.5z', { fill: top }],
  ];
}

// The greys are close to each other and to the ground, so that only the pieces stand out.
const FREE = cube('#343c4d', '#2d3444', '#272d3c');
const LEGAL = cube('#5d6980', '#535e74', '#495367');
const GREEN = cube('#8ef0ae', '#6bdd93', '#54c87e');
const RED = cube('#ff6f6f', '#e2444f', '#b92f3f');
export const HAZARD: Stroke = [
  'M27 26l22-12M39 33l22-12M51 40l22-12',
  { stroke: `${EDGE_COLOUR}b0`, width: 3.5 },
];
const LEGAL_MARK: Stroke = ['M50 50V70M40 60H60', { stroke: '#8ef0ae', width: 5.5 }];

const [FUR, DARK] = ['#fff6f2', '#2a0d12'];

function mouse(earDrop: number, ...face: Stroke[]): Stroke[] {
  const ears = (radius: number): string =>
    circle(31 - earDrop / 2, 35 + earDrop, radius) + circle(69 + earDrop / 2, 35 + earDrop, radius);
  return [
    [ears(14 - earDrop / 4), { fill: FUR }],
    [ears(8.5 - earDrop / 4), { fill: '#ffb0b8' }],
    [
      'M50 36C66 36 73 48 70 58 67 68 57 80 50 80 43 80 33 68 30 58 27 48 34 36 50 36z',
      { fill: FUR },
    ],
    ['M39 68L20 64M40 72L23 75M61 68L80 64M60 72L77 75', { stroke: FUR, width: 2 }],
    [circle(50, 73, 4.4), { fill: '#d6334a' }],
    ...face,
  ];
}

const CALM = mouse(0, [circle(42, 56, 3.4) + circle(58, 56, 3.4), { fill: DARK }]);

/** The cubes of Catch the Mouse. Each kind differs by its drawing as well as its colour. */
export const CUBES = {
  free: new Figure(FREE),
  edge: new Figure([...cube('#4a4744', '#3a3a3f', '#313238'), HAZARD]),
  legal: new Figure([...LEGAL, LEGAL_MARK]),
  legalEdge: new Figure([...LEGAL, HAZARD, LEGAL_MARK]),
  /** The plus, for a cube whose middle is taken by a piece. */
  legalBadge: new Figure([
    [circle(50, 79, 14), { fill: '#10141f', stroke: '#8ef0ae', width: 2 }],
    ['M50 72V86M43 79H57', { stroke: '#8ef0ae', width: 5 }],
  ]),
  /** What a snake lies on. */
  green: new Figure(GREEN),
  snake: new Figure([
    ...GREEN,
    ...skin([neck(undefined, 1)], 7),
    ...head(1, neck(undefined, 1).at(1)),
  ]),
  mouse: new Figure([...RED, ...CALM]),
  /** Flat ears, wide eyes and a drop of sweat. */
  cornered: new Figure([
    ...RED,
    ...mouse(
      9,
      [circle(41, 56, 6.5) + circle(59, 56, 6.5), { fill: '#ffffff', stroke: DARK, width: 2 }],
      [circle(42, 57, 2) + circle(58, 57, 2), { fill: DARK }],
      ['M35 47l9-4M65 47l-9-4', { stroke: DARK, width: 2.5 }],
      ['M62 14q9 12 6 16t-9 1 3-17z', { fill: '#bfefff' }],
    ),
  ]),
  caught: new Figure([
    ...RED,
    ...mouse(9, ['M37 52l8 4-8 4M63 52l-8 4 8 4', { stroke: DARK, width: 3 }]),
  ]),
  /** Where it was last seen: paw prints. */
  escaped: new Figure([
    ...RED,
    ...[
      [38, 64],
      [62, 42],
    ].map(([x = 0, y = 0]): Stroke => [
      circle(x, y, 7.5) +
        circle(x - 10, y - 9, 3.5) +
        circle(x, y - 14, 3.5) +
        circle(x + 10, y - 9, 3.5),
      { fill: FUR },
    ]),
  ]),
  bolting: new Figure(CALM),
  cage: new Figure([
    [
      'M24 19V81M50 5V40M50 84V95M76 19V81M37 12V40M63 12V40M37 80V88M63 80V88',
      { stroke: '#0b3a20', width: 4 },
    ],
    [OUTLINE, { stroke: '#66df90', width: 8 }],
  ]),
  solid: new Figure([[OUTLINE, { fill: Figure.TINT }]]),
  outline: new Figure([[OUTLINE, { stroke: Figure.TINT, width: 6 }]]),
} as const;
