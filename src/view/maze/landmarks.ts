import type { Region } from '../../model/puzzle/campaign/Level.ts';
import { block, Landmark, lines, oval, solid, spots } from '../puzzle/campaign/Landmark.ts';
import { CLOCK_TOWER } from './clockTower.ts';

const COTTAGE = new Landmark(
  {
    coast: [8, 61, 'q0-10 18-12q22-5 44-1q22 2 22 12q-2 9-22 9q-10 5-26 3q-34 2-36-11'],
    top: '#8aa35c',
    side: '#6b5340',
  },
  [
    solid('#c9ad82', 'M44 58h10q0 7 10 12l-16 2q-6-6-4-14z'),
    solid('#7d6a5c', block(58, 24, 6, 12)),
    solid('#aab4c8', spots(2, 63, 20.5), spots(1.4, 67, 18)),
    solid('#ecd9b4', block(30, 40, 38, 19)),
    solid('#b5533c', 'M25 42l10-16h27l11 16z'),
    lines('#8f3f2e', 1, 'M31 36h36M34 31h30'),
    solid('#3a2a22', 'M44 59v-9a5 5 0 0 1 10 0v9z'),
    solid('#ffc657', block(34, 46, 6, 6), block(58, 46, 6, 6)),
    solid('#9aa3b5', block(43, 59, 12, 2), block(42, 62, 14, 2)),
    solid('#94643c', 'M73 62q-2-5 0-10h8q2 5 0 10z'),
    lines('#4a3426', 1, 'M72.5 55h9M72.5 59h9'),
    solid('#4f8344', spots(5, 21, 56), spots(4, 27, 59, 16, 60)),
    solid('#ffd9e4', spots(1, 20, 54, 26, 58, 16, 59, 33, 67, 76, 66)),
  ],
);

const ORCHARD = new Landmark(
  {
    coast: [5, 60, 'q2-10 20-10q12-7 28-3q16-4 30 2q14 4 12 12q-4 8-24 7q-20 8-38 2q-26 2-28-10'],
    top: '#6fae5e',
    side: '#5a4632',
  },
  [
    lines('#6b4a2e', 3.5, 'M23 59V44M51 55V36M77 60V46'),
    solid('#2f7440', spots(10, 23, 40, 77, 42), spots(11, 46, 32, 56, 32)),
    solid('#489650', spots(7, 20, 37, 74, 39), spots(9, 49, 26)),
    solid(
      '#ff5d66',
      spots(
        1.9,
        18,
        42,
        27,
        36,
        27,
        45,
        43,
        34,
        52,
        24,
        59,
        30,
        53,
        37,
        73,
        45,
        82,
        42,
        76,
        36,
        36,
        61,
        66,
        61,
      ),
    ),
    lines('#e2c48c', 1.1, 'M57 58l3-19M62 58l2-19M58 54h4M58.5 49h4M59 44h4'),
    lines('#f3ead6', 1.4, 'M28 68v-6M35 70v-6M42 71v-6M49 71v-6M56 71v-6M27 64q14 4 30 3'),
  ],
);

const TOLL_GATE = new Landmark(
  {
    coast: [6, 58, 'l12-8 22 1 10-3 30 2 14 9-6 8-20 1-8 5-24-2-8-4-16-1'],
    top: '#766aa6',
    side: '#3f3760',
  },
  [
    solid('#a79bd0', 'M43 50h14l5 21-24-1z'),
    solid('#4d4472', block(26, 32, 13, 27), block(61, 32, 13, 27), 'M38 34h24v12q-12-14-24 0z'),
    solid('#b49cf0', 'M23 33l9.5-15 9.5 15z', 'M58 33l9.5-15 9.5 15z'),
    solid('#ffc657', block(31, 39, 3, 6), block(66, 39, 3, 6)),
    lines('#f0f4fb', 3, 'M36 55l28-4'),
    lines('#e2525c', 2.6, 'M41 54.3l2-.3M50 53l2-.3M59 51.7l2-.3'),
    solid('#dfe4f0', 'M11 61l3-9 3 9 3-9 3 9z', 'M74 65l3-9 3 9 3-9 3 9z'),
    solid('#c98f2a', spots(4, 50, 64)),
    solid('#ffc657', spots(2.8, 50, 64)),
  ],
);

const MOUNTAIN = new Landmark(
  {
    coast: [7, 63, 'q4-11 26-12h36q22 2 25 11q-10 10-34 9q-14 4-30 0q-20 0-23-8'],
    top: '#5f8f86',
    side: '#34505e',
  },
  [
    solid('#456d8e', 'M56 60l18-29 17 30z'),
    solid('#dcf3ff', 'M69 39l5-8 5 9-5-2z'),
    solid('#6f9cc0', 'M16 62L46 17l32 46q-30 8-62-1z'),
    solid('#527ea3', 'M46 17l32 46q-12 3-24 3z'),
    solid('#f2faff', 'M37 30l9-13 10 14-6-2-4 4-4-5z'),
    lines('#f0d9a0', 2, 'M44 70q26-5 22-9T30 56q-6-3 10-5t17-5-18-4q-3-3 9-5'),
    solid('#24523f', 'M9 64l5-14 5 14z', 'M17 68l5-13 5 13z', 'M78 67l5-13 5 13z'),
  ],
);

const VOLCANO = new Landmark(
  {
    coast: [5, 62, 'l10-9 16-3h40l16 4 8 8-12 4-4 5-20-2-12 4-14-4-18 0'],
    top: '#6d545a',
    side: '#38282e',
  },
  [
    solid('#6f6878', spots(4, 52, 24), spots(5, 60, 22), spots(3, 68, 20)),
    solid('#58414a', 'M20 61q16-12 21-30h18q5 18 21 30q-30 8-60 0z'),
    solid('#44313a', 'M53 31h6q5 18 21 30l-18 3z'),
    solid('#ff6e3c', oval(50, 31, 9, 2.6), 'M44 32q2 10-3 17t2 14l-9 7 14 2 3-9q-7-6-4-13t3-18z'),
    lines('#ff6e3c', 2, 'M56 33q1 9 6 13'),
    lines('#ffd166', 1.2, 'M46 31h8M47 35q0 9-3 15t3 13l-3 6'),
    solid('#ffb04a', spots(1.3, 42, 24, 37, 28, 46, 19)),
    solid('#c3c9d9', 'M70 57h18q-2 4-7 4v3l3 3H73l3-3v-3q-5 0-6-4z'),
  ],
);

const ICE_PALACE = new Landmark(
  {
    coast: [6, 60, 'l14-10 26-2 30 1 18 9-4 7-16 1-6 6-26 1-8-5-20 0'],
    top: '#e8f1fc',
    side: '#7fb2dc',
  },
  [
    solid('#a8dcf5', oval(52, 66, 17, 3.5)),
    solid('#7cc0ea', block(27, 42, 46, 17), 'M21 59V38l6-11 6 11v21z', 'M67 59V38l6-11 6 11v21z'),
    solid('#a9defa', 'M39 60V35l11-19 11 19v25z'),
    solid('#e6f8ff', 'M39 35l11-19v19z', 'M21 38l6-11v11z', 'M67 38l6-11v11z'),
    solid('#2d5f92', 'M45 60V50l5-6 5 6v10z', block(25.5, 43, 3, 7), block(71.5, 43, 3, 7)),
    lines('#ffffff', 1.1, 'M44 67l5-2M53 67l5-2M13 32v6M10 35h6M85 26v6M82 29h6'),
    solid('#9bd4f2', 'M80 61l2-12 4 7 3-3v8z'),
  ],
);

const RUINS = new Landmark(
  {
    coast: [6, 59, 'l8-8 30-3 36 1 14 8-2 9-22 4-6-7-4 9-30-1-2-5-4 3-16-3'],
    top: '#cf9157',
    side: '#84492a',
  },
  [
    solid('#b9a582', block(20, 55, 46, 5)),
    solid(
      '#f0dfba',
      block(24, 34, 6, 21),
      block(38, 34, 6, 21),
      'M53 55V42l3 2 3-5v16z',
      'M21 35v-4l20-11 5 4-3 3 5 3-2 5z',
    ),
    lines('#b9a582', 1, 'M28 37v17M42 37v17M57 46v8M24 31h20'),
    solid('#f0dfba', 'M70 54l14 3-1 6-14-3z'),
    solid('#b9a582', oval(83.5, 60, 2, 3)),
    lines('#55301c', 1.3, 'M64 63l-4-2M32 66l6-3 6 3 5-2M14 60l4 3M70 50l6 2 4-2'),
    lines('#5f9a4c', 1.6, 'M24 32q4 5 0 9t2 9'),
    solid('#7dbb5e', spots(1.6, 22, 38, 27, 42, 23, 47)),
  ],
);

const WHARF = new Landmark({ coast: [8, 52, 'h80l6 18h-90'], top: '#a07c52', side: '#4f3a28' }, [
  lines('#7c5c3a', 0.8, 'M7 58h83M6 64h86'),
  lines('#33251a', 3, 'M8 71v7M36 71v7M62 71v7M90 71v7'),
  solid('#54878a', 'M14 58V38l20-12 20 12v20z'),
  lines('#2c4a4e', 3.5, 'M12 39l22-14 22 14'),
  solid('#1b2e31', block(26, 44, 16, 14)),
  solid('#ffe2a0', spots(2.6, 34, 36)),
  lines('#d9a441', 1.4, 'M80 50L66 20l19 27M77 43l3-3-6-4 1-4'),
  solid('#e2725b', block(77, 46, 13, 12)),
  solid('#ffe2a0', block(79, 48, 5, 4)),
  lines('#c3c9d9', 0.9, 'M66 20v11'),
  solid(
    '#d9a05e',
    block(61, 31, 10, 9),
    block(54, 57, 11, 10),
    block(66, 57, 11, 10),
    block(60, 47, 11, 10),
    block(29, 51, 8, 7),
  ),
  lines(
    '#7a4e26',
    1,
    'M61 31h10v9H61zl10 9M54 57h11v10H54zl11 10M66 57h11v10H66zl11 10M60 47h11v10H60zl11 10',
  ),
]);

const WATCHTOWER = new Landmark(
  {
    coast: [9, 62, 'q2-10 20-12h44q16 2 19 11l-10 7-22 1-12 4-22-3'],
    top: '#7d4152',
    side: '#3f202b',
  },
  [
    solid('#f3ecc8', 'M20 19a7 7 0 1 0 7 10 6 6 0 0 1-7-10z'),
    solid('#6c6448', 'M52 33l42-9v19z'),
    solid('#6a7184', 'M18 62V47h5v3h5v-3h5v3h34v-3h5v3h5v-3h5v15z'),
    solid('#9aa1b5', 'M40 64l2-26-3-3v-8h22v8l-3 3 2 26z'),
    solid(
      '#c8404f',
      'M36 28l14-12 14 12z',
      'M24 53h7v11l-3.5-3-3.5 3z',
      'M69 53h7v11l-3.5-3-3.5 3z',
    ),
    solid('#ffd36b', block(45, 30, 10, 5)),
    solid('#2e313c', 'M46 64v-8a4 4 0 0 1 8 0v8z', block(49, 42, 2, 6)),
    solid('#f0f4fb', spots(0.8, 32, 20, 11, 38, 74, 19)),
  ],
);

const KEEP = new Landmark(
  {
    coast: [4, 61, 'l8-8 18-4h40l18 4 8 8-8 7-22 2-6 3h-20l-6-3-22-2'],
    top: '#4a5380',
    side: '#262b48',
  },
  [
    solid('#3fbfae', oval(50, 63, 38, 6)),
    solid('#7d6a3a', block(22, 44, 56, 18)),
    solid(
      '#a98a3a',
      block(16, 38, 12, 25),
      block(72, 38, 12, 25),
      'M36 63V32h28v31z',
      block(45, 24, 10, 9),
    ),
    solid(
      '#f3d67c',
      'M14 39l8-13 8 13z',
      'M70 39l8-13 8 13z',
      'M42 25l8-9 8 9z',
      'M35 35v-6h4v3h4v-3h4v3h6v-3h4v3h4v-3h4v6z',
    ),
    solid(
      '#7dffd9',
      'M44 63V53a6 6 0 0 1 12 0v10z',
      block(20.5, 44, 3, 6),
      block(76.5, 44, 3, 6),
      spots(2, 50, 41),
    ),
    lines('#372b10', 0.9, 'M47 48v15M50 47v16M53 48v15M44 55h12'),
    solid('#94643c', 'M44 63h12l2 9H42z'),
  ],
);

/** The places on MazeRunner's map. */
export const MAZE_LANDMARKS: Readonly<Record<Region, Landmark>> = {
  1: COTTAGE,
  2: ORCHARD,
  3: TOLL_GATE,
  4: MOUNTAIN,
  5: VOLCANO,
  ice: ICE_PALACE,
  cracks: RUINS,
  crates: WHARF,
  guard: WATCHTOWER,
  mixed: KEEP,
  tower: CLOCK_TOWER,
};
