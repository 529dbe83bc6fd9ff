import { Random } from '../../../model/Random.ts';
import { Figure, type Stroke } from '../../Figure.ts';
import { block, Landmark, lines, solid, spots } from './Landmark.ts';

const COASTS = [
  [8, 61, 'q0-10 18-12q22-5 44-1q22 2 22 12q-2 9-22 9q-10 5-26 3q-34 2-36-11'],
  [10, 60, 'q4-11 22-10q14-6 30-1q24-1 28 11q0 9-20 10q-18 5-34 0q-24 0-26-10'],
  [7, 62, 'q3-9 17-11q18-7 36-2q28 0 33 11q-5 10-26 9q-22 7-40 1q-18 0-20-8'],
] as const;
const GROUNDS = [
  { top: '#d9c08a', side: '#8a6c45' },
  { top: '#79a866', side: '#5a4632' },
  { top: '#9aa7bd', side: '#556179' },
  { top: '#c98f63', side: '#77492f' },
] as const;
const CLOTHS = ['#ff6b6b', '#55d8f8', '#bba4ff', '#ff9f45', '#ff8fb1', '#3fbf8f'] as const;

const pennant = (x: number, y: number, cloth: string): Stroke[] => [
  lines('#e8e2d4', 1.2, `M${x} ${y}v12`),
  solid(cloth, `M${x} ${y}l10 3-10 3z`),
];
const palm = (x: number): Stroke[] => [
  lines('#7a5636', 2.4, `M${x} 61q3-10 0-20`),
  lines('#3f9150', 3, `M${x} 41q-6-5-11 1M${x} 41q6-6 11 0M${x} 41q-2-7-7-7M${x} 41q2-7 7-8`),
];

/** A tent, a tower and a house on stilts. */
const BUILDINGS: readonly ((cloth: string) => Stroke[])[] = [
  (cloth) => [
    ...pennant(45, 17, cloth),
    solid('#f3ead7', block(29, 43, 32, 18)),
    solid(cloth, 'M25 44q14-6 20-17q6 11 20 17z', block(29, 43, 5, 18), block(56, 43, 5, 18)),
    solid('#3a2a22', 'M39 61l6-14 6 14z'),
    ...palm(76),
  ],
  (cloth) => [
    ...pennant(56, 16, cloth),
    solid('#d8dce8', 'M46 62l2-26h16l2 26z'),
    solid(cloth, 'M44 37l12-12 12 12z', 'M47.2 46h17.6l.4 5h-18.4z'),
    solid('#3a2a22', 'M53 62v-6a3 3 0 0 1 6 0v6z'),
    solid('#ffc657', spots(2, 56, 41)),
    ...palm(27),
  ],
  (cloth) => [
    ...pennant(44, 16, cloth),
    lines('#6b4a2e', 2.2, 'M33 62V50M55 62V50M44 64V50'),
    solid('#c99a63', block(30, 37, 28, 14)),
    solid(cloth, 'M24 39l20-13 20 13z'),
    solid('#ffc657', block(34, 41, 6, 5), block(48, 41, 6, 5)),
    ...palm(75),
  ],
];

const made = new Map<string, Landmark>();

/** The island of a player's pack. Its name on the map decides how it looks, so it stays the same when the pack is sent again. */
export function packLandmark(region: string): Landmark {
  const random = new Random(0, region);
  const landmark =
    made.get(region) ??
    new Landmark(
      { coast: random.pick(COASTS), ...random.pick(GROUNDS) },
      random.pick(BUILDINGS)(random.pick(CLOTHS)),
    );
  made.set(region, landmark);
  return landmark;
}

/** It sails between the campaign and the packs. */
export const BOAT = new Figure([
  lines('#16304d', 4, 'M16 72q9-5 17 0t17 0 17 0 17 0'),
  lines('#e8e2d4', 1.6, 'M50 60V20'),
  solid('#f3ead7', 'M53 24q20 14 20 32H53z'),
  solid('#c9d4e8', 'M47 32q-14 10-16 24h16z'),
  solid('#ff6b6b', 'M50 18l-10 3 10 3z'),
  solid('#94643c', 'M24 59h54l-9 11H32z'),
  lines('#c99a63', 1.4, 'M27 62h47'),
]);
