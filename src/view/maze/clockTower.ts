import { block, Landmark, lines, oval, solid, spots } from '../puzzle/campaign/Landmark.ts';

/** The last place on MazeRunner's map. */
export const CLOCK_TOWER = new Landmark(
  {
    coast: [8, 62, 'l9-9 20-4h28l19 5 8 8-9 6-20 2-9 4-18-3-20-2'],
    top: '#5f8a7c',
    side: '#2f4744',
  },
  [
    solid('#7fa899', oval(50, 63, 28, 5.5)),
    lines('#d9a441', 3.5, 'M29 40v26M16 53h26M20 44l18 18M38 44L20 62'),
    solid('#d9a441', spots(10, 29, 53)),
    solid('#6b4a1e', spots(4, 29, 53)),
    lines('#c9784a', 3, 'M70 46v20M60 56h20M63 49l14 14M77 49L63 63'),
    solid('#c9784a', spots(7.5, 70, 56)),
    solid('#5c3220', spots(3, 70, 56)),
    solid('#c8b48e', block(40, 46, 20, 19)),
    solid('#ecd9b4', block(38, 27, 24, 21)),
    solid('#3fa79c', 'M35 28l15-12 15 12z'),
    solid('#6b4a1e', spots(8.5, 50, 37.5)),
    solid('#fff6dc', spots(7, 50, 37.5)),
    lines('#3a2a22', 1.3, 'M50 32.5v5l3.5 2'),
    solid('#3a2a22', 'M46 65v-8a4 4 0 0 1 8 0v8z'),
    solid('#ecd9b4', block(43, 65, 14, 2), block(41, 68, 18, 2)),
  ],
);
