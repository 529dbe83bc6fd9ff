import type { DrumLine } from './drums.ts';

/**
 * A tune of two parts, each of eight bars. A bar has eight steps: a digit is that degree of the scale, with 8 for the
 * octave, a dash holds the note before it, and a dot is a rest. `chords` has a degree for each bar.
 */
export interface Theme {
  readonly beatsAMinute: number;
  /** In semitones from middle C. */
  readonly key: number;
  readonly scale: readonly number[];
  readonly parts: readonly [Part, Part];
  /** One bar each. The digits are the notes of the chord: 1, 3, 5 and 8. */
  readonly bass: string;
  readonly ripple: string;
  /** How reedy the tune is, from 0 to 1. */
  readonly edge: number;
  readonly band?: Band;
}

/** Players who join a theme as its intensity rises. At 0 even the bass rests. */
export interface Band {
  /** The intensity where none is asked for, as on a title. */
  readonly usual: number;
  readonly drums: readonly DrumLine[];
  /** The intensity from which the tune is played brightly. */
  readonly brightFrom: number;
  /** A bar like `ripple`, an octave above it. */
  readonly sparkle: string;
  readonly sparkleFrom: number;
}

interface Part {
  readonly tune: string;
  readonly chords: string;
}

/** What is to be played. */
export interface Music {
  readonly theme: Theme;
  /** From 1, for a world. */
  readonly variation?: number | undefined;
  /** At match point it is faster and higher. */
  readonly isTense?: boolean;
  /** How much of a band plays. It keeps to the highest that it has been given, until 0 drops it. */
  readonly intensity?: number;
}

export const SCALES = {
  major: [0, 2, 4, 5, 7, 9, 11],
  minor: [0, 2, 3, 5, 7, 8, 10],
  dorian: [0, 2, 3, 5, 7, 9, 10],
  lydian: [0, 2, 4, 6, 7, 9, 11],
  mixolydian: [0, 2, 4, 5, 7, 9, 10],
  phrygian: [0, 1, 3, 5, 7, 8, 10],
} as const;

export const HOME_THEME: Theme = {
  beatsAMinute: 88,
  key: 0,
  scale: SCALES.major,
  edge: 0.1,
  bass: '1---5---',
  ripple: '1.5.8.5.',
  parts: [
    {
      tune: '3--5--8- 7-5-2--- 1--3--6- 6-4-1--- 3--5--8- 9-7-5--- 6-8-6-4- 5-----..',
      chords: '15641545',
    },
    {
      tune: '6--68-6- 5--3---. 4--46-4- 3--1---. 2-4-6-9- 8-6-3--- 2-5-7-9- 8-----..',
      chords: '43212651',
    },
  ],
};

/** What each world changes in its game's theme, in the order of the worlds. */
export const VARIATIONS: readonly (Partial<Theme> & {
  readonly pace: number;
  readonly shift: number;
})[] = [
  { pace: 0.9, shift: 7, scale: SCALES.lydian, edge: 0, ripple: '8.5.8538' },
  { pace: 1, shift: -2, scale: SCALES.mixolydian, edge: 0.5, ripple: '1..3..5.' },
  { pace: 1.05, shift: -4, scale: SCALES.major, edge: 0.6, bass: '1.5.1.5.' },
  { pace: 1.02, shift: 1, scale: SCALES.phrygian, edge: 0.8, bass: '1.1.5.1.', ripple: '...8...5' },
  { pace: 0.95, shift: -7, scale: SCALES.dorian, edge: 0.4, ripple: '13585313' },
];
