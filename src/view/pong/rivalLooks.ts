import { Figure, type Stroke } from '../Figure.ts';
import { COLOUR } from '../theme.ts';

const { TINT, circle } = Figure;
const { ink: INK, text: WHITE } = COLOUR;

/** How a rival looks, and what is said of it before a match. */
export interface RivalLook {
  readonly colour: string;
  readonly portrait: Figure;
  /** Repeated over the floor of its court. */
  readonly motif: Figure;
  readonly habit: string;
  readonly weakness: string;
  /** The option that its match brings in, and what that does. */
  readonly brings: readonly [name: string, meaning: string];
}

const body = (path: string): Stroke => [path, { fill: TINT, stroke: TINT, width: 3 }];
const solid = (path: string, fill: string = INK): Stroke => [path, { fill }];
const lines = (path: string, stroke: string = INK, width = 3.5): Stroke => [
  path,
  { stroke, width },
];
const motif = (path: string): Figure => new Figure([lines(path, TINT, 4)]);

/** In the order of `RIVALS`. */
export const RIVAL_LOOKS: readonly RivalLook[] = [
  {
    colour: '#ffc2dd',
    portrait: new Figure([
      body('M18 32Q18 18 48 18T78 32V76Q78 90 48 90T18 76z'),
      solid('M24 30Q24 22 48 22T72 30 48 38 24 30z', '#ffe9f3'),
      solid(circle(29, 68, 5) + circle(67, 68, 5), '#ff94c2'),
      lines('M28 56q7 7 14 0M54 56q7 7 14 0M44 72q4 4 8 0'),
      lines('M82 8h11l-11 12h11', WHITE, 3),
    ]),
    motif: motif('M28 62a12 12 0 0 1 4-23 18 18 0 0 1 34-2 13 13 0 0 1 6 25z'),
    habit: 'Returns everything softly',
    weakness:
      'Mallow dozes in the middle until the last moment. Hit with the end of your paddle, and find a corner.',
    brings: ['Easy ball', 'The slowest of the three speeds.'],
  },
  {
    colour: '#ff7d7d',
    portrait: new Figure([
      body('M50 94L12 44 18 8 36 28 50 6 64 28 82 8 88 44z'),
      solid('M24 42l21 9-15 6zM76 42l-21 9 15 6z'),
      solid('M33 64h34L50 84z'),
      solid('M36 64l5 7 4-7 5 8 5-8 4 7 5-7z', WHITE),
    ]),
    motif: motif('M14 66L32 34 50 66 68 34 86 66'),
    habit: 'Goes for sharp angles',
    weakness:
      'Razor hits with the very tip, and has no room for a misread. Send a steep ball straight back.',
    brings: ['Normal ball', 'It starts faster, and gains more with each hit.'],
  },
  {
    colour: '#ffab5e',
    portrait: new Figure([
      solid('M96 4L80 34 96 30 66 78 22 34 66 6 62 22z', '#ffe08a'),
      body(circle(42, 60, 31)),
      lines('M11 54H73', INK, 5),
      solid(circle(29, 54, 11) + circle(54, 54, 11)),
      solid(circle(29, 54, 7) + circle(54, 54, 7), '#bfefff'),
      lines('M30 74q12 10 24 0'),
    ]),
    motif: motif('M10 36H62M30 50H90M18 64H70'),
    habit: 'Races after the ball',
    weakness:
      'Comet chases where the ball is pointing and forgets the walls. Bounce it off one, close to Comet.',
    brings: ['Accelerating paddles', 'They start slowly, and end faster than usual.'],
  },
  {
    colour: '#c9a8ff',
    portrait: new Figure([
      lines('M50 6V24', WHITE, 7),
      body('M8 46Q14 22 50 22T92 46Q78 70 50 95 22 70 8 46z'),
      lines(
        'M35 46a3 3 0 0 1 6 0 6 6 0 0 1-12 0 9 9 0 0 1 16-6M62 46a3 3 0 0 1 6 0 6 6 0 0 1-12 0 9 9 0 0 1 16-6',
        INK,
        3,
      ),
      lines('M41 65q9 9 18 0'),
      lines('M10 70q6 12 18 17M90 70q-6 12-18 17', TINT, 3),
    ]),
    motif: motif('M50 50a5 5 0 0 1 10 0 11 11 0 0 1-22 0 17 17 0 0 1 34 0 23 23 0 0 1-46 0'),
    habit: 'Lives on spin',
    weakness:
      'Twirl waits above the ball and sweeps down through it. There is no room for that at the top.',
    brings: ['Spin', 'A moving paddle drags the ball its way.'],
  },
  {
    colour: '#7fe6b4',
    portrait: new Figure([
      body('M12 92Q4 50 20 28L14 10 32 19 34 5 46 17Q72 20 70 50 60 66 68 92z'),
      solid('M34 92Q36 66 62 62 61 76 68 93z', WHITE),
      solid('M66 36L97 48 66 56z', '#ffd166'),
      solid(circle(50, 39, 8)),
      solid(circle(52, 37, 2.5), WHITE),
      solid('M79 58h12l5 7-11 14-11-14z', '#ff9ad5'),
    ]),
    motif: motif('M36 32h28l12 15-26 28-26-28zM24 47h52'),
    habit: 'Hunts power-ups',
    weakness:
      'Magpie shoots at every prize, however risky the angle. Watch the prizes to see where the ball will go.',
    brings: ['Power-ups', 'Hit the ball through one to win it.'],
  },
  {
    colour: '#e0b48c',
    portrait: new Figure([
      body('M16 40h68v50h-68z'),
      solid('M18 36Q20 8 50 8T82 36h10v8H8v-8z', '#ffd166'),
      lines('M42 12V30M58 12V30M16 82h22M62 82h22', '#a9793f', 3),
      solid(circle(36, 56, 4.5) + circle(64, 56, 4.5)),
      solid('M50 66Q34 60 26 78 42 80 50 73 58 80 74 78 66 60 50 66z', '#5b3b23'),
    ]),
    motif: motif('M14 32h72v36h-72zM14 50h72M50 32v18M32 50v18M68 50v18'),
    habit: 'Banks off the blocks',
    weakness:
      'Mason lines up the blocks but never expects them. Wait for the bounce, and use the blocks yourself.',
    brings: ['Obstacles', 'Solid blocks, the same for both sides.'],
  },
  {
    colour: '#ff9455',
    portrait: new Figure([
      body('M14 8L38 28H62L86 8 86 46 95 60 50 92 5 60 14 46z'),
      solid('M20 21l11 10-11 8zM80 21l-11 10 11 8z'),
      solid('M5 60Q34 54 50 86 66 54 95 60L50 94z', WHITE),
      lines('M27 48l14 6M73 48l-14 6', INK, 4.5),
      solid(circle(50, 85, 5.5)),
    ]),
    motif: motif(circle(50, 62, 12) + circle(30, 44, 5) + circle(50, 34, 5) + circle(70, 44, 5)),
    habit: 'Shoots where you are not',
    weakness:
      'Vixen picks the corner furthest from you, and picks it early. Lean one way, then go the other.',
    brings: ['The right side', 'You play on the right this time.'],
  },
  {
    colour: '#ffe27a',
    portrait: new Figure([
      lines('M50 40V90M30 52H70M14 64Q18 90 50 90T86 64', TINT, 10),
      solid('M3 72L12 52 27 68zM97 72L88 52 73 68z', TINT),
      body(circle(50, 24, 19)),
      lines('M38 18l9 4M62 18l-9 4M44 34h12', INK, 3),
      solid(circle(43, 26, 2.5) + circle(57, 26, 2.5)),
    ]),
    motif: motif('M8 42q10-12 21 0t21 0 21 0 21 0M8 62q10-12 21 0t21 0 21 0 21 0'),
    habit: 'Hardly ever misreads',
    weakness:
      'Anchor stays wherever it last hit the ball. Draw it into one corner, then shoot for the other.',
    brings: ['Hard ball', 'The fastest of the three speeds.'],
  },
];
