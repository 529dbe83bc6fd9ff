import { SCALES, type Theme } from '../sound/themes.ts';

export const MAZE_THEME: Theme = {
  beatsAMinute: 76,
  key: -5,
  scale: SCALES.minor,
  edge: 0.2,
  bass: '1-----5-',
  ripple: '158.358.',
  parts: [
    {
      tune: '5---8-7- 6---3--- 5---7-5- 4--2---. 5---8-9- 8---6--- 4-6-5-2- 1-----..',
      chords: '16371651',
    },
    {
      tune: '3-4-5--- 7-9-7--- 8--6--4- 5-----.. 6-7-8--- 9--7--4- 6-4-2-5- 5---2-..',
      chords: '37416745',
    },
  ],
};
