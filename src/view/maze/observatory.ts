import { block, Landmark, lines, oval, solid, spots } from '../puzzle/campaign/Landmark.ts';

/** The last place on MazeRunner's map. */
export const OBSERVATORY = new Landmark(
  {
    coast: [8, 62, 'l9-9 20-4h28l19 5 8 8-9 6-20 2-9 4-18-3-20-2'],
    top: '#5a5f9c',
    side: '#2d2f5a',
  },
  [
    solid('#7a80bd', oval(50, 62, 30, 6)),
    lines('#d9a441', 4.5, 'M54 33l17-11'),
    lines('#ffe2a0', 6.5, 'M70 22.6l3-2'),
    solid('#d7dcf2', 'M31 43h38v19q-19 5-38 0z'),
    solid('#aab1d6', 'M60 43h9v19l-9 2z'),
    solid('#4fb8b0', 'M31 43a19 19 0 0 1 38 0z'),
    solid('#1d2447', 'M51 43q2-11 0-19l7 2q4 8 2 17z'),
    lines('#d9a441', 4, 'M55 32.4l8-5.2'),
    lines('#8fe3d8', 1.2, 'M36 39q1-8 9-11'),
    lines('#f3d67c', 2.2, 'M30 43h40'),
    solid('#2a2d55', 'M45 64v-9a5 5 0 0 1 10 0v9z'),
    solid('#ffc657', block(36, 49, 3.5, 6), block(62, 49, 3.5, 6)),
    solid('#d7dcf2', block(43, 65, 14, 2), block(41, 68, 18, 2)),
    solid('#2f6f6a', 'M15 62l4.5-14 4.5 14z', 'M77 63l4-12 4 12z'),
    lines('#5f6cae', 0.7, 'M10 36l6-9 8 2 5-9'),
    solid('#fff3c4', spots(1.3, 10, 36, 16, 27, 24, 29, 29, 20), spots(1, 86, 20, 82, 35)),
  ],
);
