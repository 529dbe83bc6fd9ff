import { SCALES, type Theme } from '../sound/themes.ts';

export const PONG_THEME: Theme = {
  beatsAMinute: 120,
  key: -3,
  scale: SCALES.minor,
  edge: 0.7,
  bass: '1.1.1.58',
  ripple: '.5.8.5.3',
  parts: [
    {
      tune: '5.5.8-5. 3.5.1--. 6.6.8-6. 7.5.2--. 5.5.8-9. 8.5.3--. 4.6.8.6. 7-5-7-9-',
      chords: '11671145',
    },
    {
      tune: '8--6--3- 9--7--4- 8-5-3-5- 8---.... 6--4--1- 3-5-7-5- 6.8.6.3. 2-4-7--.',
      chords: '67114367',
    },
  ],
};
