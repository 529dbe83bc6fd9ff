import { Figure } from '../../../Figure.ts';
import { Place } from './Place.ts';
import { bird, cloud, crescent, lines, pine, row, solid, stamp, stars } from './shapes.ts';

const { circle } = Figure;
const turret = stamp('m-2 0v-10h-1l3 -6l3 6h-1v10z');
const rocket = stamp('m-2 -1l-3 1q0 -4 2.5 -6q-1.5 -9 2.5 -15q4 6 2.5 15q2.5 2 2.5 6l-3 -1z');

/** Mallow's: a rainbow and a balloon at dawn. */
export const CLOUDS = new Place(
  'The clouds',
  { colour: '#503478', light: [30, 62, 62, '#c06898'] },
  [
    ...['#f0709a', '#f0a878', '#88c8a8', '#8090f0'].map((colour, band) =>
      lines(
        colour,
        2,
        `M${2 + 2 * band} 58a${26 - 2 * band} ${26 - 2 * band} 0 0 1 ${52 - 4 * band} 0`,
      ),
    ),
    solid('#a878c0', cloud(16, 15, 0.9), cloud(66, 36, 0.6), cloud(93, 32, 0.7)),
    lines('#e8b8d0', 0.2, 'M79 21l1.8 4M85 21l-1.8 4'),
    solid('#f080a8', 'M79 21c-9 -8 -4 -15 3 -15s12 7 3 15z'),
    solid('#ffd0c0', 'M81 21c-4 -8 -2 -15 1 -15s5 7 1 15z', 'M80.3 25h3.4l-0.5 2.2h-2.4z'),
    solid('#9868b0', cloud(4, 60, 1.6), cloud(54, 61, 1.4), cloud(88, 60, 2.1)),
    solid('#c898c8', cloud(16, 66, 1.5), cloud(40, 66, 1), cloud(72, 66, 1.4), cloud(100, 66, 1.3)),
  ],
);

/** Master Mallow's: a castle above the clouds, by moonlight. */
export const CLOUD_CASTLE = new Place(
  'The castle in the air',
  { colour: '#22286e', light: [18, 14, 45, '#5560c0'] },
  [
    stars(22, 37),
    solid('#fff0c0', crescent(18, 15, 1.6)),
    solid('#6058b0', turret(72, 46, 1.5), turret(84, 46, 1.7), turret(78, 40, 1.9)),
    solid(
      '#8878d0',
      turret(66, 49, 1.1),
      turret(90, 49, 1.2),
      'M66 49V39',
      row(6, () => 'h2v-1.4h2v1.4'),
      'V49z',
    ),
    solid('#f080b8', 'M78 10V6l4.5 1.3l-4.2 1.3V10z'),
    solid(
      '#ffd890',
      'M75.5 48v-3a2.5 2.5 0 0 1 5 0v3z',
      row(3, (at) => `M${71.5 + 6 * at} ${at === 1 ? 27 : 35}v-2q0.5 -1.4 1 0v2z`),
    ),
    solid(
      '#7078c8',
      cloud(68, 54, 1.1),
      cloud(88, 54, 1.1),
      cloud(78, 56, 1.1),
      cloud(25, 24, 0.7),
    ),
    solid('#4850a8', cloud(8, 64, 1.8), cloud(36, 65, 1.2), cloud(58, 66, 0.8)),
  ],
);

/** Razor's: snowy peaks at sunset. */
export const PEAKS = new Place('The peaks', { colour: '#602848', light: [56, 48, 60, '#e86858'] }, [
  solid('#ffb070', circle(60, 47, 10)),
  solid('#8a4068', 'M0 63V36L17 12 27 28 32 24 52 52 66 48 84 20 100 42V63z'),
  solid(
    '#602c58',
    'M17 12L27 28 32 24 52 52 30 63 17 36 20 28z',
    'M84 20L100 42V63H90L83 42 86 34z',
  ),
  solid(
    '#f8c8d8',
    'M17 12l7.5 12 -4 -2 -2.5 4.5 -3 -4.5 -7 2.7z',
    'M84 20l7.3 10 -4.3 -1.5 -2.5 4 -2.5 -4 -5 2.4z',
  ),
  solid('#381c40', 'M0 63V50L10 44 24 55 36 48 50 58 70 51 82 57 100 49V63z'),
  solid('#180c24', ...[4, 10, 16, 86, 93, 98].map((x) => pine(x, 64, 0.8 + (x % 4) / 6))),
  lines('#e89090', 0.3, bird(70, 15, 1), bird(75, 11, 0.7)),
]);

/** Master Razor's: the peak is a volcano. */
export const VOLCANO = new Place(
  'The volcano',
  { colour: '#280c18', light: [74, 24, 55, '#b02818'] },
  [
    solid('#582838', cloud(62, 12, 1.4), cloud(36, 9, 1), cloud(86, 10, 1.3)),
    solid('#884040', cloud(75, 19, 1), cloud(69, 15, 0.8)),
    solid('#481828', 'M0 63V40L9 30 16 42 24 36 40 56V63z'),
    solid('#200c18', 'M30 63Q60 50 67 25l5 1.5 4 -1 5 -0.5Q86 42 100 50V63z'),
    solid(
      '#ff6820',
      'M67 25l5 1.5 4 -1 5 -0.5l1.5 6q-2 1 -3 -2q-1 9 -3 1q-2 -2 -3 3q-2 3 -3 -3q-2 -1 -5.5 2z',
    ),
    lines('#e04818', 0.9, 'M72 33q-1 8 -6 12t-7 13M78 33q1 7 5 11t2 14M67 44q5 5 4 14'),
    solid('#e85018', 'M0 63V59Q25 55 50 58T100 57V63z'),
    solid(
      '#100810',
      'M0 63V52L6 47 13 57 19 54 28 63z',
      'M40 63l5 -3 9 1 3 2z',
      'M84 63l8 -9 8 3v6z',
    ),
  ],
);

/** Comet's: a rocket on its launch pad. */
export const LAUNCH_PAD = new Place(
  'The launch pad',
  { colour: '#183078', light: [30, 68, 65, '#d88860'] },
  [
    stars(14, 23),
    solid('#6878c8', 'M70 18L94 4 82 15 91 11 72 21q-3 0 -2 -3z'),
    solid('#484080', 'M0 63V52Q20 47 42 53T100 49V63z'),
    lines(
      '#d06850',
      0.4,
      'M9 56V18h4V56M9 18',
      row(5, () => 'l4 3.8l-4 3.8'),
      'M13 27h5M13 38h5M11 18v-5',
    ),
    solid('#c8d0f0', rocket(22, 55, 1.9)),
    solid(
      '#f06040',
      'M22 15.1q3 4.5 4.3 9.4h-8.6q1.3 -4.9 4.3 -9.4z',
      'M17.3 43.6q-4.8 3.8 -4.8 11.4l5.7 -1.9z',
      'M26.7 43.6q4.8 3.8 4.8 11.4l-5.7 -1.9z',
    ),
    solid('#3860b0', circle(22, 31, 2.4)),
    solid('#8890c8', 'M76 42q2 11 13 7z', 'M78 57l2.5 -9h2l2.5 9z'),
    lines('#8890c8', 0.3, 'M82 46l3 -6'),
    solid('#181838', 'M0 63V57H6l2 -2H36l2 2H100V63z'),
  ],
);

/** Master Comet's: the rocket has landed, under a ringed planet. */
export const OUTER_SPACE = new Place(
  'The far planet',
  { colour: '#100828', light: [24, 22, 50, '#502890'] },
  [
    stars(40, 47),
    lines('#b890c8', 1.2, 'M5 28C-2 22 40 7 43 15'),
    solid('#d08050', circle(23, 21, 11)),
    lines('#a05048', 1.2, 'M14 18l14 -5.5M13.5 23l18 -6.5'),
    lines('#b890c8', 1.2, 'M5 28C12 33 47 21 43 15'),
    solid('#686098', 'M0 63V58Q55 43 100 54V63z'),
    solid(
      '#403870',
      ...[
        [20, 58, 5],
        [46, 54, 4],
        [62, 59, 6],
        [90, 58, 4],
      ].map(([x, y, r = 0]) => `M${x} ${y}a${r} ${r / 4} 0 1 0 0.01 0z`),
    ),
    solid('#b8c0e8', rocket(82, 53, 0.9)),
    solid('#f06040', 'M82 34.1q1.4 2 2 4.4h-4q0.6 -2.4 2 -4.4z', 'M71 51V43l4.5 1.5l-4.2 1.5V51z'),
    lines('#3860b0', 0.5, 'M80.5 42h3'),
  ],
);
