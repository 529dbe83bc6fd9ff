import { range } from '../../../../model/numbers.ts';
import { Figure } from '../../../Figure.ts';
import { Place } from './Place.ts';
import { cloud, crescent, lines, row, solid, stamp, stars, sea, bird } from './shapes.ts';

const { circle } = Figure;
const tent = stamp('m-9 0l1 -6h-2q7 -3 10 -8q3 5 10 8h-2l1 6z');
const tentStripes = stamp('m-6 0l1 -6l5 -8l-2 8l-0.5 6zm12 0l-1 -6l-5 -8l2 8l0.5 6z');
const hull = stamp('m-7 0l-3 -4h21l-4 4z');
const sails = stamp('m0 -5v-15q6 7 8 15zm-1 0v-12l-7 12z');
const cabin = stamp('m0 0l2.4 2.6q-2.4 3 -4.8 0zl-2 2.6h4z');
const drape = (edge: number, way: number): string =>
  `M${edge} 0h${17 * way}q${-way} 24 ${-12 * way} 36q${4 * way} 10 ${4 * way} 27H${edge}z`;
const onWheel = (spoke: number): [number, number] => [
  Math.round(24 + 17 * Math.cos((spoke * Math.PI) / 5)),
  Math.round(33 + 17 * Math.sin((spoke * Math.PI) / 5)),
];
const towers = (heights: readonly number[], width: number): string =>
  `M0 63${heights.map((height) => `V${63 - height}h${width}`).join('')}V63z`;

/** Twirl's: the ring of a circus, from the front row. */
export const BIG_TOP = new Place(
  'The big top',
  { colour: '#402070', light: [50, 55, 50, '#8850c0'] },
  [
    solid(
      '#ffffff18',
      row(6, (at) => `M50 -30L${-44 + 34 * at} 63h17z`),
    ),
    solid('#301850', 'M0 50Q50 44 100 50V63H0z'),
    solid('#d04878', 'M14 56a36 7 0 1 1 72 0a36 7 0 1 1 -72 0z'),
    solid('#b08868', 'M18 55.5a32 5 0 1 1 64 0a32 5 0 1 1 -64 0z'),
    lines('#c8a8e0', 0.25, 'M24 0l3 22M32 0l2 21M76 0v17M70 0v17'),
    lines('#f0c060', 0.6, 'M26 22.2l9 -1.3M69 17h8'),
    solid('#b02860', drape(0, 1), drape(100, -1)),
    lines(
      '#701848',
      0.6,
      'M5 0q0 22 -3 36l1 27M11 0q-1 22 -7.5 36M95 0q0 22 3 36l-1 27M89 0q1 22 7.5 36',
    ),
    solid(
      '#e0a050',
      row(10, (at) => `M${10 * at} 0h10v2q-5 5 -10 0z`),
    ),
    solid(
      '#b02860',
      row(10, (at) => `M${10 * at} 0h10v1q-5 5 -10 0z`),
    ),
  ],
);

/** Master Twirl's: the fair outside, at night. */
export const FAIRGROUND = new Place(
  'The fairground',
  { colour: '#181850', light: [55, 64, 60, '#9038a0'] },
  [
    stars(12, 29),
    lines(
      '#8870d8',
      0.3,
      circle(24, 33, 17),
      circle(24, 33, 11),
      row(10, (spoke) => `M24 33L${onWheel(spoke).join(' ')}`),
    ),
    lines('#a890e8', 0.8, 'M15 58L24 33 33 58'),
    solid(
      '#e868a8',
      row(10, (spoke) => cabin(...onWheel(spoke), 1)),
    ),
    lines(
      '#e8a060',
      0.25,
      row(
        10,
        (ray) =>
          `M80 14m${onWheel(ray)
            .map((at, axis) => (at - (axis ? 33 : 24)) / 7)
            .join(' ')}l${onWheel(ray)
            .map((at, axis) => (at - (axis ? 33 : 24)) / 4)
            .join(' ')}`,
      ),
    ),
    solid('#c03878', tent(78, 58, 1.8), tent(52, 58, 0.8)),
    solid(
      '#d8b8d8',
      tentStripes(78, 58, 1.8),
      tentStripes(52, 58, 0.8),
      'M78 33v-4l4 1.2l-3.7 1.2V33z',
    ),
    solid('#ffc860', 'M74.5 58q3 -3 3.5 -8q0.5 5 3.5 8z'),
    solid('#180c30', 'M0 57.5H100V63H0z'),
  ],
);

/** Mason's: a crane over a house that has no roof yet. */
export const BUILDING_SITE = new Place(
  'The building site',
  { colour: '#605848', light: [40, 58, 65, '#c09858'] },
  [
    solid('#908068', cloud(16, 16, 1), cloud(38, 28, 0.6)),
    solid('#686058', towers([18, 26, 14, 20, 11, 15, 22, 13, 28, 19], 10)),
    lines(
      '#f0b030',
      0.4,
      'M84 58V8h4V58M84 8',
      row(6, () => 'l4 4.1l-4 4.1'),
      'M58 11H97V8H61l-3 3m3 -3',
      row(6, () => 'l3 3l3 -3'),
      'M66 8L86 2 96 8',
    ),
    lines('#282020', 0.25, 'M66 11V27l-5 4m5 -4l5 4'),
    lines('#d06038', 1, 'M58 31.5H74'),
    solid('#a85038', 'M3 58V37H15v3h6v3h6v6h6v3h3v6z'),
    lines(
      '#683828',
      0.25,
      'M3 40h12M3 43h18M3 46h24M3 49h24M3 52h30M3 55h33',
      row(4, (at) => `M${6 + 6 * at} 43v3m3 0v3m-3 0v3m3 0v3m-3 0v3`),
    ),
    lines(
      '#d0b080',
      0.35,
      'M34 58l-8 -19M37 58l-8 -19',
      row(6, (at) => `M${27 + 1.15 * at} ${41.4 + 2.75 * at}h3`),
    ),
    solid('#c89858', 'M54 58q9 -14 18 0z'),
    solid('#302420', 'M0 57.5H100V63H0z'),
    solid(
      '#b08828',
      row(17, (at) => `M${6 * at} 59h3l-2 2h-3z`),
    ),
  ],
);

/** Master Mason's: the finished city and its bridge. */
export const CITY = new Place('The city', { colour: '#102840', light: [50, 52, 60, '#307890'] }, [
  stars(10, 19),
  solid('#f0e8c8', crescent(86, 11, 1.1)),
  solid(
    '#204060',
    towers([30, 42, 34, 24, 28, 19, 22, 17, 21, 26, 20, 31, 38, 27], 7.2),
    'M8 22l2.8 -9l2.8 9z',
  ),
  lines(
    '#c0a058',
    0.25,
    row(7, (at) => `M9 ${24 + 3 * at}h3.5M88 ${28 + 3 * at}h3.5M16 ${32 + 3 * at}h${1 + (at % 3)}`),
  ),
  solid('#183858', 'M0 53H100V63H0z'),
  lines('#c87048', 0.4, 'M0 47Q16 44 27 27Q50 62 73 27Q84 44 100 47'),
  lines(
    '#a06048',
    0.2,
    row(7, (at) => `M${35 + 5 * at} 50V${44.5 - 0.83 * (at - 3) ** 2}`),
  ),
  lines('#d87848', 1.2, 'M0 50H100M26 56V27M28 56V27M72 56V27M74 56V27'),
  lines('#6890a0', 0.25, 'M23 58h8M25 60h5M69 58h8M71 60h5M44 57h10M6 59h8M86 58h7'),
]);

/** Anchor's: a lighthouse and boats. */
export const HARBOUR = new Place(
  'The harbour',
  { colour: '#205080', light: [40, 46, 60, '#58a0b8'] },
  [
    solid('#6898b8', cloud(20, 13, 1), cloud(62, 30, 0.6)),
    ...range(11, 1).map((reach) =>
      solid(
        '#ffe8900c',
        `M85 16l${-3.2 * reach} ${-0.7 * reach}q-2 ${0.7 * reach} 0 ${1.4 * reach}z`,
      ),
    ),
    solid('#185888', 'M0 45H100V63H0z'),
    solid('#d0d8e0', 'M80 47l2 -28h6l2 28z'),
    solid(
      '#e04848',
      'M81.6 24h6.8l0.4 5h-7.6zM80.9 35h8.2l0.4 5h-9zM81 14l4 -4 4 4zM80.5 18h9v1.2h-9z',
    ),
    solid('#ffe070', 'M82.5 14h5v4h-5z'),
    solid('#203040', 'M68 56l7 -8 6 -2h11l8 4v6z'),
    solid('#d8d0b8', sails(21, 53, 1.2), sails(56, 46, 0.4)),
    lines('#b05838', 0.5, 'M20.4 49V28'),
    solid('#b05838', hull(21, 53, 1.2), hull(56, 46, 0.4)),
    solid('#2870a0', sea(51.5, 8, 0.8)),
    solid('#104070', sea(57, 11, 1.1)),
    lines('#c0d8e8', 0.3, bird(34, 22, 0.9), bird(39, 25, 0.6)),
  ],
);

/** Master Anchor's: a wreck on the bed of the sea. */
export const SEA_BED = new Place(
  'The sea bed',
  { colour: '#083050', light: [36, -6, 65, '#1898a8'] },
  [
    solid('#a0f0ff18', 'M22 0h6L16 63H0zM34 0h5l6 63H29zM46 0h5L80 63H63z'),
    solid(
      '#206890',
      'M60 17c0 -8 15 -7 22 -1q4 1 6 -4l3 1 -2 3 3 2q-5 2 -9 1c-8 5 -23 6 -23 -2z',
      'M69 21l5 4 -1 -4z',
    ),
    lines('#083050', 0.3, 'M60.5 18.5q4 1.5 7 -0.5M65 15.5h0.8'),
    lines('#785848', 0.9, 'M78 50l5 -21M75 33l13 3.5M68 47l2 -9'),
    solid('#608888', 'M76 34l11 3 -2 7 -3 -3 -2 2 -2 -3 -3 1z'),
    solid('#685040', 'M58 44l28 6 1 -4 9 2 -4 13H66q-7 -6 -8 -17z'),
    lines('#403028', 0.3, 'M60 49l33 7M63 54l28 6'),
    solid('#787860', 'M0 63V55Q18 51 40 58T100 57V63z'),
    lines(
      '#209868',
      0.9,
      ...[5, 9, 13, 48].map((x) => `M${x} 59q-2 -3 0 -6${'t0 -6'.repeat((x % 3) + 1)}`),
    ),
    lines('#e06878', 0.9, 'M28 58V48m0 6q-4 0 -4 -4m4 2q4 0 4 -5'),
  ],
);
