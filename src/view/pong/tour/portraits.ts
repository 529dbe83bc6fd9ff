import { Figure, type Stroke } from '../../Figure.ts';
import { ACCENT, COLOUR } from '../../theme.ts';
import { Portrait } from './Portrait.ts';

const { TINT, circle } = Figure;
const { ink: INK, text: WHITE } = COLOUR;

const body = (path: string): Stroke => [path, { fill: TINT, stroke: TINT, width: 3 }];
const solid = (path: string, fill: string = INK): Stroke => [path, { fill }];
const lines = (path: string, stroke: string = INK, width = 3.5): Stroke => [
  path,
  { stroke, width },
];

/** What a Master wears. The middle of its rim is the middle of the figure. */
export const CROWN = new Figure([
  [
    'M34 49L30 29 41 37 50 25 59 37 70 29 66 49Q50 53 34 49z',
    { fill: ACCENT.gold, stroke: INK, width: 2 },
  ],
  lines('M36 45Q50 48 64 45', '#c9861c', 2),
  solid('M50 35l3 4-3 4-3-4z', '#e8486a'),
]);

export const PORTRAITS = {
  mallow: new Portrait(
    [
      body('M18 32Q18 18 48 18T78 32V76Q78 90 48 90T18 76z'),
      solid('M24 30Q24 22 48 22T72 30 48 38 24 30z', '#ffe9f3'),
      solid(circle(29, 68, 5) + circle(67, 68, 5), '#ff94c2'),
    ],
    [lines('M28 56q7 7 14 0M54 56q7 7 14 0M44 72q4 4 8 0'), lines('M82 8h11l-11 12h11', WHITE, 3)],
    { eyes: [35, 61], eyeY: 56, mouth: [48, 74], crown: [48, 29] },
  ),
  razor: new Portrait(
    [body('M50 94L12 44 18 8 36 28 50 6 64 28 82 8 88 44z')],
    [
      solid('M24 42l21 9-15 6zM76 42l-21 9 15 6z'),
      solid('M33 64h34L50 84z'),
      solid('M36 64l5 7 4-7 5 8 5-8 4 7 5-7z', WHITE),
    ],
    { eyes: [35, 65], eyeY: 48, mouth: [50, 67], crown: [50, 31] },
  ),
  comet: new Portrait(
    [solid('M96 4L80 34 96 30 66 78 22 34 66 6 62 22z', '#ffe08a'), body(circle(42, 60, 31))],
    [
      lines('M11 54H73', INK, 5),
      solid(circle(29, 54, 11) + circle(54, 54, 11)),
      solid(circle(29, 54, 7) + circle(54, 54, 7), '#bfefff'),
      lines('M30 74q12 10 24 0'),
    ],
    { eyes: [30, 54], eyeY: 54, mouth: [42, 73], crown: [41, 36] },
  ),
  twirl: new Portrait(
    [
      lines('M50 6V24', WHITE, 7),
      body('M8 46Q14 22 50 22T92 46Q78 70 50 95 22 70 8 46z'),
      lines('M10 70q6 12 18 17M90 70q-6 12-18 17', TINT, 3),
    ],
    [
      lines(
        'M35 46a3 3 0 0 1 6 0 6 6 0 0 1-12 0 9 9 0 0 1 16-6M62 46a3 3 0 0 1 6 0 6 6 0 0 1-12 0 9 9 0 0 1 16-6',
        INK,
        3,
      ),
      lines('M41 65q9 9 18 0'),
    ],
    { eyes: [36, 64], eyeY: 45, mouth: [50, 65], crown: [50, 28] },
  ),
  magpie: new Portrait(
    [
      body('M12 92Q4 50 20 28L14 10 32 19 34 5 46 17Q72 20 70 50 60 66 68 92z'),
      solid('M34 92Q36 66 62 62 61 76 68 93z', WHITE),
      solid('M66 36L97 48 66 56z', '#ffd166'),
    ],
    [
      solid(circle(50, 39, 8)),
      solid(circle(52, 37, 2.5), WHITE),
      solid('M79 58h12l5 7-11 14-11-14z', '#ff9ad5'),
    ],
    { eyes: [48], eyeY: 37, mouth: [52, 54], crown: [42, 25] },
  ),
  mason: new Portrait(
    [
      body('M16 40h68v50h-68z'),
      solid('M18 36Q20 8 50 8T82 36h10v8H8v-8z', '#ffd166'),
      lines('M42 12V30M58 12V30M16 82h16M68 82h16', '#a9793f', 3),
    ],
    [
      solid(circle(36, 56, 4.5) + circle(64, 56, 4.5)),
      solid('M50 66Q34 60 26 78 42 80 50 73 58 80 74 78 66 60 50 66z', '#5b3b23'),
    ],
    { eyes: [36, 64], eyeY: 56, mouth: [50, 74], crown: [50, 21] },
  ),
  vixen: new Portrait(
    [
      body('M14 8L38 28H62L86 8 86 46 95 60 50 92 5 60 14 46z'),
      solid('M20 21l11 10-11 8zM80 21l-11 10 11 8z'),
      solid('M5 60Q34 54 50 86 66 54 95 60L50 94z', WHITE),
      solid(circle(50, 85, 5.5)),
    ],
    [lines('M27 48l14 6M73 48l-14 6', INK, 4.5)],
    { eyes: [34, 66], eyeY: 48, mouth: [50, 64], crown: [50, 31] },
  ),
  anchor: new Portrait(
    [
      lines('M50 40V90M30 56H70M14 64Q18 90 50 90T86 64', TINT, 10),
      solid('M3 72L12 52 27 68zM97 72L88 52 73 68z', TINT),
      body(circle(50, 26, 22)),
    ],
    [
      lines('M38 18l9 4M62 18l-9 4M44 35h12', INK, 3),
      solid(circle(43, 26, 2.5) + circle(57, 26, 2.5)),
    ],
    { eyes: [41, 59], eyeY: 20, mouth: [50, 35], crown: [50, 13] },
  ),
} as const;
