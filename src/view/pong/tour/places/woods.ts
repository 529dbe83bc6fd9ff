import { Figure } from '../../../Figure.ts';
import { Place } from './Place.ts';
import { bird, cloud, foliage, lines, pine, row, solid, stamp, stars, trunk } from './shapes.ts';

const { circle } = Figure;
const leaf = stamp('q1 -3 5 -2q-1 3 -5 2z');
const cap = stamp('m-4 -3q4 -6 8 0z');
const stalk = stamp('m-1 0l0.3 -3h1.4l0.3 3z');

/** Magpie's: a nest in the treetops. */
export const TREETOPS = new Place(
  'The treetops',
  { colour: '#206060', light: [60, 40, 55, '#58a080'] },
  [
    solid('#78b0a0', cloud(70, 30, 0.8)),
    solid(
      '#307858',
      row(7, (at) => foliage(10 + 15 * at, 62 + (at % 3) * 2, 1.2)),
    ),
    solid(
      '#185038',
      row(6, (at) => foliage(4 + 19 * at, 69 + (at % 2) * 2, 1.1)),
    ),
    solid('#583828', 'M0 0H7Q5 22 8 37Q22 39 38 32Q26 42 8 43L10 63H0z'),
    solid('#c0e8e0', 'M18 34c0 -6 4 -6 4 0zM22 34c0 -7 4.5 -6 4 0z'),
    solid('#b08040', 'M15 33H29q-1 5.5 -7 5.5t-7 -5.5z'),
    lines('#684820', 0.25, 'M14 33.5l12 3M30 33.5l-12 3.5M16 35h12'),
    solid(
      '#288848',
      foliage(6, 14, 1.5),
      foliage(25, 7, 1.1),
      foliage(96, 11, 1.4),
      foliage(79, 4, 0.9),
    ),
    solid(
      '#58c068',
      leaf(34, 34, 1),
      leaf(29, 41, 0.9),
      leaf(9, 11, 1),
      leaf(20, 5, 1),
      leaf(88, 8, 1),
    ),
    lines('#103030', 0.35, bird(78, 19, 1), bird(84, 22, 0.7)),
  ],
);

/** Master Magpie's: the northern lights over a forest. */
export const NORTHERN_LIGHTS = new Place(
  'The northern lights',
  { colour: '#081838', light: [50, 30, 55, '#105058'] },
  [
    stars(24, 41),
    ...[4, 8, 13].map((height) =>
      solid(
        '#40f0a038',
        `M0 26C20 40 34 12 56 24S86 28 100 14v${-height}C86 ${28 - height} 78 ${36 - 1.6 * height} 56 ${24 - height}S20 ${40 - 1.6 * height} 0 ${26 - height}z`,
      ),
    ),
    solid('#a060e048', 'M20 14C40 0 60 18 92 2H76C56 10 42 -4 20 14z'),
    solid('#204868', 'M0 63V48L16 40 38 51 62 43 80 50 100 44V63z'),
    solid('#287878', 'M0 54H100V63H0z'),
    lines('#58c8a0', 0.3, 'M38 56h20M44 58h18M40 60h10'),
    solid(
      '#041018',
      'M0 63V56Q22 55 36 63zM66 63Q78 55 100 56V63z',
      row(
        4,
        (at) =>
          pine(4 + 7.5 * at, 59 + at, 2.3 - 0.45 * at) +
          pine(96 - 7.5 * at, 59 + at, 2 - 0.35 * at),
      ),
    ),
  ],
);

/** Vixen's: a path through an autumn wood. */
export const AUTUMN_WOOD = new Place(
  'The autumn wood',
  { colour: '#683018', light: [50, 42, 48, '#c88038'] },
  [
    solid('#804420', trunk(32, 54, 1.8), trunk(68, 54, 1.6)),
    solid('#a85820', foliage(32, 29, 1.1), foliage(69, 31, 1)),
    solid('#603018', 'M0 63V51Q26 48 50 53T100 50V63z'),
    solid('#a87040', 'M34 63Q52 57 49 53h4Q62 58 58 63z'),
    solid('#281410', trunk(12, 62, 3), trunk(88, 62, 3)),
    solid('#b83818', foliage(10, 19, 1.9), foliage(91, 18, 1.8)),
    solid(
      '#e07820',
      foliage(23, 10, 1.3),
      foliage(2, 10, 1.1),
      foliage(78, 8, 1.2),
      foliage(100, 9, 1),
    ),
    solid(
      '#c86020',
      row(9, (at) => leaf(3 + 11 * at, 58 + ((at * 2) % 5), 0.6)),
    ),
    solid('#e0c8a0', stalk(24, 60, 1), stalk(76, 60, 0.8)),
    solid('#f04030', cap(24, 60, 1), cap(76, 60, 0.8)),
  ],
);

/** Master Vixen's: her den in winter, under a full moon. */
export const WINTER_WOOD = new Place(
  'The winter wood',
  { colour: '#283060', light: [76, 24, 45, '#6878b0'] },
  [
    stars(12, 29),
    solid('#c8d0f0', circle(76, 23, 12)),
    solid('#a8b0d8', 'M68 19q2 -5 6 -3t-2 5q-3 1 -4 -2zM78 26q3 -4 6 -1t-3 5q-3 0 -3 -4z'),
    solid('#6070a8', 'M0 63V48Q20 42 46 52L62 46Q78 36 100 44V63z'),
    solid(
      '#402038',
      'M72 41.5q-1 -5 2 -8l-3.5 -2 3 -1.2 0.2 -3 1.6 2 1.5 -1.7 0.4 4q3 4 2.8 8q3 -1 3.5 -6q4 7 -3.5 8z',
    ),
    solid('#182040', trunk(14, 56, 2.2), trunk(31, 52, 1.1), pine(94, 52, 1.3)),
    solid('#8898c8', 'M0 63V55Q24 51 50 58T100 55V63z'),
    solid('#281830', 'M76 53a5 5.5 0 0 1 10 0z'),
    solid('#f09040', 'M78.5 53a2.5 3.2 0 0 1 5 0z'),
  ],
);
