/** A drum is a skin, whose pitch falls, and a hiss. */
interface DrumSound {
  readonly seconds: number;
  /** How loud each of the two is. */
  readonly skin: number;
  readonly hiss: number;
  /** In hertz. */
  readonly pitch: number;
  readonly to: number;
  /** From 0 to 1: how much of the hiss's low end is cut. */
  readonly thinness: number;
  readonly pan: number;
}

const CYMBAL = { skin: 0, pitch: 0, to: 0, thinness: 0.6 };

export const DRUMS = {
  kick: { seconds: 0.17, skin: 2, pitch: 170, to: 50, hiss: 0, thinness: 0, pan: 0 },
  snare: { seconds: 0.16, skin: 0.6, pitch: 260, to: 180, hiss: 1.3, thinness: 0.15, pan: 0 },
  tom: { seconds: 0.14, skin: 0.9, pitch: 230, to: 130, hiss: 0.2, thinness: 0.1, pan: -0.3 },
  hat: { ...CYMBAL, seconds: 0.07, hiss: 3, pan: 0.3 },
  openHat: { ...CYMBAL, seconds: 0.22, hiss: 1.9, pan: -0.3 },
  crash: { ...CYMBAL, seconds: 0.9, hiss: 1.4, thinness: 0.5, pan: 0 },
} as const satisfies Record<string, DrumSound>;

export type Drum = keyof typeof DRUMS;

/**
 * A drum's part, which is played from an intensity up. It has sixteen places for each bar, and repeats: `x` is a stroke,
 * `o` a light one and a dot a rest.
 */
export type DrumLine = readonly [from: number, drum: Drum, strokes: string];
