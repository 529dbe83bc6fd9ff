import type { Region } from '../../model/puzzle/campaign/Level.ts';
import { block, Landmark, lines, oval, solid, spots } from '../puzzle/campaign/Landmark.ts';

const CUBE_YARD = new Landmark(
  {
    coast: [8, 56, 'l14-6 14 3 14-5 14 5 14-3 14 6v8l-14 6-14-2-14 5-14-5-14 2-14-6'],
    top: '#7f8ba6',
    side: '#3b4458',
  },
  [
    solid('#c2cbe0', 'M26 43l12-6 12 6-12 6z', 'M50 43l12-6 12 6-12 6z'),
    solid('#5d6883', 'M26 43l12 6v13l-12-6z', 'M50 43l12 6v13l-12-6z'),
    solid('#49536b', 'M38 49l12-6v13l-12 6z', 'M62 49l12-6v13l-12 6z'),
    solid('#ff8f8f', 'M38 33l12-6 12 6-12 6z'),
    solid('#e2525c', 'M38 33l12 6v10l-12-6z'),
    solid('#b63c48', 'M50 39l12-6v10l-12 6z'),
    solid('#f0f4fb', spots(3.8, 44.5, 21, 55.5, 21), oval(50, 27.5, 6, 5.5)),
    solid('#ffb3c1', spots(2.1, 44.5, 21, 55.5, 21), spots(1, 50, 30)),
    solid('#1b2233', spots(0.9, 47.6, 27, 52.4, 27)),
    lines('#3fbf6e', 3.6, 'M34 65q6 4 12 0t12 0 14-1q9-2 8-11'),
    solid('#66df90', oval(79, 50, 4.4, 3.4)),
    solid('#1b2233', spots(0.9, 78, 49)),
    lines('#ff5d66', 0.9, 'M74.5 50l-3-1'),
  ],
);

const MEADOW = new Landmark(
  {
    coast: [6, 61, 'q4-9 20-11q14-9 34-4q30 2 34 14q-2 10-30 11q-22 4-40-1q-18-1-18-9'],
    top: '#7fbf6a',
    side: '#55683a',
  },
  [
    solid('#f0e2c0', 'M24 58l4-24h10l4 24z'),
    solid('#b5533c', 'M26 35l7-8 7 8z', 'M30.5 58v-6a2.5 2.5 0 0 1 5 0v6z'),
    lines('#7a5536', 1.3, 'M21 21l24 24M45 21L21 45'),
    solid(
      '#ffffff',
      'M21 21l9 9 3-4-8-8z',
      'M45 21l-9 9 4 3 8-8z',
      'M45 45l-9-9-3 4 8 8z',
      'M21 45l9-9-4-3-8 8z',
    ),
    solid('#65a555', oval(67, 60, 18, 7)),
    lines('#8a6238', 1.2, oval(67, 57, 18, 7)),
    solid('#ecc75c', 'M59 60q0-16 8-17 8 1 8 17z'),
    lines('#c79a36', 0.9, 'M64 50l-1 7M69 49l1 8'),
    lines('#8a6238', 1.6, 'M49 60v-6M54 65v-6M62 67v-6M72 67v-6M80 65v-6M85 60v-6'),
    solid('#fff3b0', spots(1.1, 15, 61, 22, 65, 32, 67, 41, 64)),
  ],
);

const LIGHTHOUSE = new Landmark(
  {
    coast: [6, 60, 'q2-11 28-12q40-3 56 6q8 6-2 9q-12-5-26-3q-12 3-8 10q-10 5-28 1q-20-2-20-11'],
    top: '#ecd9a4',
    side: '#a88a58',
  },
  [
    solid('#6c6a50', 'M34 27L6 19v15z'),
    solid('#76829b', oval(34, 59, 14, 5)),
    solid('#f7f7f2', 'M27 59l3-28h8l3 28z'),
    solid('#e2525c', 'M27.7 53l.6-6h11.4l.6 6z', 'M29 41l.6-5h8.8l.6 5z', 'M28 24l6-7 6 7z'),
    solid('#ffe28a', block(30, 24, 8, 6)),
    lines('#34405a', 1.6, 'M28 31h12'),
    solid('#9a5f38', 'M64 71h22l-4 5H68z'),
    solid('#ffffff', 'M76 69V50l10 19z'),
    solid('#62b3d9', 'M74 69V55l-8 14z'),
    lines('#e6eefc', 1.1, 'M56 32q3-3 5 0q2-3 5 0M70 25q3-3 5 0q2-3 5 0'),
    solid('#f08a5d', spots(1.6, 20, 65, 53, 54)),
  ],
);

const AUTUMN_WOOD = new Landmark(
  {
    coast: [4, 60, 'q4-9 18-9q20-7 40-2q26-3 33 8q3 9-18 10q-12 7-30 4q-12-4-24-2q-18 0-19-9'],
    top: '#a9793f',
    side: '#5b3a24',
  },
  [
    lines('#e2c48c', 3, 'M12 62q14 3 22-1t18 2 22-2 16-2'),
    lines('#4a2e1c', 3, 'M20 56V42M39 54V34M61 56V36M80 55V44'),
    solid('#c2452f', oval(39, 32, 11, 14), oval(80, 41, 8, 9)),
    solid('#e8862f', oval(20, 39, 9, 11), oval(61, 33, 12, 12)),
    solid('#f6b94a', oval(58, 29, 7, 6), oval(18, 35, 5, 5)),
    solid('#de6240', oval(37, 27, 6, 7), oval(78, 38, 4, 4)),
    lines('#f7ecd8', 2.2, 'M66 68v-4M27 68v-3'),
    solid('#e2404c', 'M60.5 64a5.5 5 0 0 1 11 0z', 'M23 65a4 4 0 0 1 8 0z'),
    solid('#ffffff', spots(0.8, 64, 62, 68, 61.5, 27, 63)),
    solid('#f6b94a', oval(50, 47, 1.8, 1), oval(89, 49, 1.8, 1), oval(45, 68, 1.8, 1)),
  ],
);

const OBSERVATORY = new Landmark(
  {
    coast: [10, 63, 'l8-9 14-5h36l14 5 8 9-12 6-14-1-14 5-16-5-12 2'],
    top: '#6f62b4',
    side: '#352d57',
  },
  [
    solid('#f3ecc8', 'M18 20a7 7 0 1 0 7 10 6 6 0 0 1-7-10z'),
    lines('#e0b455', 4, 'M54 36l16-12'),
    lines('#f7dc92', 6, 'M69 24.7l3-2.2'),
    solid('#d8d2f5', 'M33 44a17 17 0 0 1 34 0z'),
    solid('#352d57', 'M52 27l6 2q4 6 4 15h-6q0-10-4-17z'),
    solid('#9d8be6', 'M33 44h34v16q-17 6-34 0z'),
    lines('#4d4288', 2, 'M32 44h36'),
    solid('#ffd36b', 'M46 63v-8a4 4 0 0 1 8 0v8z', spots(1.8, 39, 52, 61, 52)),
    lines('#fff3b0', 1.1, 'M84 19v7M80.5 22.5h7M33 19v4M31 21h4M84 38v4M82 40h4'),
    solid('#2c2650', 'M18 63l5-15 5 15z', 'M73 64l5-14 5 14z'),
  ],
);

const PANTRY = new Landmark(
  { coast: [6, 60, 'a44 12 0 0 1 88 0a44 12 0 0 1-88 0'], top: '#f7e9e4', side: '#c2566f' },
  [
    lines('#e8a3b2', 2.5, 'M12 56h76M13 65h74M26 52l-5 15M50 50v20M74 52l5 15'),
    solid('#ffe08a', 'M22 41l32-18q12 5 14 18z'),
    solid('#f5bd3f', block(22, 41, 46, 21)),
    solid('#cf8f26', spots(3, 29, 48), spots(2.2, 61, 56, 56, 46), oval(50, 33, 4, 2)),
    solid('#4a2e1c', 'M38 62v-7a6 6 0 0 1 12 0v7z'),
    solid('#ffffff', spots(1, 42, 56, 46, 56)),
    solid('#b8304f', 'M73 44q-3 2-3 5v13q9 3 18 0V49q0-3-3-5z'),
    solid('#f0f4fb', block(72, 40, 14, 4), block(74, 51, 10, 7)),
    solid('#b8304f', spots(1.8, 79, 54.5)),
    solid('#8e5bc0', spots(2.3, 14, 61, 18, 62, 16, 58, 20, 65)),
  ],
);

const NEST = new Landmark(
  {
    coast: [
      5,
      62,
      'q0-8 16-9q8-6 26-4q22-4 32 3q17 2 16 10q-6 6-18 5q-8 7-24 4q-16 4-26-2q-20 1-22-7',
    ],
    top: '#3f9a86',
    side: '#23504c',
  },
  [
    lines(
      '#8fd08a',
      1.4,
      'M16 60V34M22 58q0-18 4-28M12 60q0-10-5-16M82 60V32M77 58q0-12-3-18M86 61q1-12 6-17',
    ),
    lines('#8a5a34', 3.4, 'M16 39v-7M25 33l2-6M82 36v-8'),
    solid('#5b3d24', oval(50, 50, 23, 6)),
    solid('#d9f2e6', oval(39, 45, 7, 9.5), oval(61, 45, 7, 9.5)),
    solid('#fff6dc', oval(50, 41, 8.5, 13)),
    solid('#58c2b2', spots(1.2, 37, 41, 40, 46, 62, 40, 64, 45, 47, 35, 53, 44)),
    lines('#8a7648', 1, 'M43 39l4 2 3-3 3 2 4-3'),
    solid('#a9793f', 'M26 49q24 9 48 0q0 17-24 17T26 49z'),
    lines('#6b4a2e', 1.1, 'M24 52q20 10 44 4M32 60q20 4 44-9M38 64l22-5'),
    solid('#ffc0d9', spots(2, 22, 65, 78, 64)),
  ],
);

const WARREN = new Landmark(
  {
    coast: [4, 62, 'q8-11 28-12h40q20 2 24 10q-8 8-26 8q-14 7-34 3q-24 1-32-9'],
    top: '#dcc070',
    side: '#8c7038',
  },
  [
    solid('#c9a552', 'M42 56q10-30 24-27t24 29z'),
    solid('#ecd48a', 'M10 61q10-26 26-25t28 27q-26 5-54-2z'),
    solid(
      '#3a2c14',
      'M27 61v-5a7 7 0 0 1 14 0v5z',
      'M62 47v-3a5.5 5.5 0 0 1 11 0v3z',
      oval(70, 63, 8, 3),
    ),
    lines('#a8853c', 1.2, 'M45 64h2M51 66h2M57 65h2M47 55l2-1M53 52l2-1'),
    solid('#f0f4fb', spots(2.6, 66, 55, 74, 55), 'M65.5 64v-4a4.5 4.5 0 0 1 9 0v4z'),
    solid('#ffb3c1', spots(1.4, 66, 55, 74, 55)),
    solid('#1b2233', spots(0.8, 68.3, 59.5, 71.7, 59.5)),
    solid('#ffffff', spots(1, 32, 56, 36, 56)),
    lines('#4f9a58', 3, 'M34 37V21M29 25v3q0 3 5 3M39 24v2q0 3-5 3'),
    solid('#ffd36b', spots(4.5, 84, 23)),
  ],
);

const GARDEN = new Landmark(
  {
    coast: [
      6,
      60,
      'q-2-9 14-9q4-6 18-3q12-5 24 0q16-4 20 3q14 1 12 10q0 8-16 7q-10 7-24 3q-14 5-24-1q-22 2-24-10',
    ],
    top: '#5c9c58',
    side: '#452b52',
  },
  [
    solid('#a6dfe0', 'M34 60V42a16 16 0 0 1 32 0v18z'),
    solid('#3f8a55', spots(6, 41, 54, 59, 53)),
    lines(
      '#f7f7f2',
      1.2,
      'M34 60V42a16 16 0 0 1 32 0v18zM34 42h32M44 60V42q0-11 6-16q6 5 6 16v18M50 26v-5',
    ),
    lines(
      '#2f7440',
      2,
      'M20 60q-4-12 0-24M80 60q5-14 0-28M19 52l-7-4M82 50l7-4M64 60q6-10-1-16t-3-12',
    ),
    solid('#c684de', spots(3.8, 20, 29, 25, 33, 23, 39, 17, 39, 15, 33)),
    solid('#ff8fb1', spots(3.4, 80, 25, 85, 29, 83, 34, 77, 34, 75, 29)),
    solid('#ffd36b', spots(2.6, 20, 34.5, 80, 30)),
    solid('#c9c2d6', oval(50, 64, 4, 1.4), oval(46, 68, 4, 1.4)),
    solid('#ffe0f0', spots(1.3, 16, 63, 29, 65, 68, 65, 80, 63, 65, 46, 60, 34)),
  ],
);

const TEMPLE = new Landmark(
  {
    coast: [5, 62, 'q3-9 19-10q26-7 52 0q17 1 19 10q-5 7-21 7q-24 8-48 0q-17 0-21-7'],
    top: '#3d7d5a',
    side: '#4a3a2a',
  },
  [
    solid('#27603f', spots(7, 16, 52, 84, 52), spots(5, 23, 45, 77, 45)),
    solid('#d9a864', 'M22 65l3-9h50l3 9z', 'M29 56l3-9h36l3 9z', 'M36 47l3-9h22l3 9z'),
    lines('#96683a', 1.1, 'M25 56h50M32 47h36'),
    solid('#f3d79c', 'M43 67l3-29h8l3 29z'),
    lines('#b98a4c', 0.9, 'M44 62h12M44.5 57h11M45 52h10M45.5 47h9M46 42h8'),
    lines('#ffcf4a', 3.6, 'M59 36H44q-5-3 1-5h8q7-3 0-7'),
    solid('#ffe28a', oval(49, 22, 5, 3.6)),
    solid('#1b2233', spots(0.9, 48, 21)),
    lines('#ff5d66', 0.9, 'M44 22.5l-4 1'),
    solid('#ff8a3d', 'M28 55q-3-4 1-8 3 5-1 8z', 'M72 55q3-4-1-8-3 5 1 8z'),
  ],
);

/** The places on Catch the Mouse's map. */
export const MOUSE_LANDMARKS: Readonly<Record<Region, Landmark>> = {
  1: CUBE_YARD,
  2: MEADOW,
  3: LIGHTHOUSE,
  4: AUTUMN_WOOD,
  5: OBSERVATORY,
  cheese: PANTRY,
  eggs: NEST,
  burrows: WARREN,
  mixed: GARDEN,
  temple: TEMPLE,
};
