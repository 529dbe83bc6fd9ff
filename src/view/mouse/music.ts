import { SCALES, type Theme } from '../sound/themes.ts';

export const MOUSE_THEME: Theme = {
  beatsAMinute: 104,
  key: 2,
  scale: SCALES.dorian,
  edge: 0.35,
  bass: '1...5...',
  ripple: '..3...8.',
  parts: [
    {
      tune: '1.3.5.43 4.6.4... 1.3.5.78 7.4.2... 3.5.7.65 4.6.8... 7.5.2.32 1...5.1.',
      chords: '14173451',
    },
    {
      tune: '8787.5.. 6565.4.. 7676.3.. 5.4.2... 8787.5.. 9.8.6.4. 5.7.9.7. 8.5.1...',
      chords: '14351451',
    },
  ],
};
