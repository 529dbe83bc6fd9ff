import { range } from '../../../model/numbers.ts';
import type { Note } from '../../sound/sounds.ts';

/** The tips crackle as they burn, a step higher each time. */
export const CRACKLES = range(8).map((step): Note[] => {
  const pitch = 220 * 2 ** (step / 4);
  return [
    { pitch, to: 1.19 * pitch, length: 0.16, edge: 1, gain: 0.35 },
    { pitch: 9 * pitch, to: 6 * pitch, length: 0.02, edge: 1, gain: 0.15 },
  ];
});

/** From the lightest smash to the heaviest: lower, longer and louder, under a crack that small speakers can play. */
export const THUDS = range(5).map((step): Note[] => {
  const weight = step / 4;
  return [
    {
      pitch: 170 - 60 * weight,
      to: 70 - 32 * weight,
      length: 0.12 + 0.3 * weight,
      edge: 1,
      gain: 0.7 + 0.7 * weight,
    },
    { pitch: 620 + 950 * weight, to: 392, length: 0.08 + 0.05 * weight, edge: 1, gain: 0.6 },
  ];
});
