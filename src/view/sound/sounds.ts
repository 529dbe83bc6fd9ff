/** One tone: when it starts and how long it lasts in seconds, and its pitch in hertz. */
export interface Note {
  readonly pitch: number;
  /** The pitch that it slides to. */
  readonly to?: number;
  readonly start?: number;
  readonly length: number;
  /** From 0, a pure tone, to 1, a reedy one. */
  readonly edge?: number;
  readonly gain?: number;
}

function arpeggio(pitches: readonly number[], gap: number, length: number): Note[] {
  return pitches.map((pitch, index) => ({
    pitch,
    start: index * gap,
    length,
    edge: 0.3,
    gain: 0.7,
  }));
}

/** The arcade's shared sounds, as the notes that make them. */
export const SOUNDS = {
  wall: [{ pitch: 294, length: 0.07, edge: 0.3 }],
  paddle: [{ pitch: 523, length: 0.09, edge: 0.6 }],
  plant: [{ pitch: 110, to: 90, length: 0.06, edge: 0.8, gain: 0.7 }],
  windUp: [{ pitch: 196, to: 784, length: 0.38, edge: 0.8, gain: 0.6 }],
  smash: [
    { pitch: 160, to: 50, length: 0.25, edge: 1 },
    { pitch: 1568, to: 392, length: 0.14, edge: 1, gain: 0.6 },
  ],
  winded: [{ pitch: 466, to: 233, start: 0.08, length: 0.3, gain: 0.6 }],
  call: arpeggio([784, 1047, 784, 1047], 0.14, 0.3),
  score: arpeggio([659, 988, 1319], 0.07, 0.2),
  // Between two players at one machine: as glad as `score`, but lower, reedier and in another rhythm.
  rightScores: [
    { pitch: 294, length: 0.08, edge: 1, gain: 0.8 },
    { pitch: 294, start: 0.1, length: 0.08, edge: 1, gain: 0.8 },
    { pitch: 440, start: 0.2, length: 0.3, edge: 1, gain: 0.8 },
  ],
  out: [{ pitch: 330, to: 110, length: 0.35, edge: 0.7 }],
  obstacle: [
    { pitch: 175, length: 0.08, edge: 1 },
    { pitch: 698, length: 0.04, gain: 0.4 },
  ],
  net: [{ pitch: 220, to: 660, length: 0.16, edge: 0.3 }],
  powerUp: arpeggio([659, 880, 1319], 0.05, 0.12),
  count: [{ pitch: 784, length: 0.05, gain: 0.4 }],
  heartbeat: [
    { pitch: 130, to: 80, length: 0.11, edge: 0.5 },
    { pitch: 120, to: 70, start: 0.16, length: 0.15, edge: 0.5 },
  ],
  serve: [{ pitch: 1175, length: 0.1, gain: 0.45 }],
  win: arpeggio([523, 659, 784, 1047], 0.1, 0.35),
  loss: arpeggio([392, 330, 262, 196], 0.14, 0.35),
  step: [{ pitch: 240, to: 180, length: 0.05, gain: 0.6 }],
  coin: arpeggio([1047, 1568], 0.06, 0.18),
  apple: [{ pitch: 392, to: 784, length: 0.14, edge: 0.2 }],
  trap: [{ pitch: 150, to: 70, length: 0.22, edge: 1 }],
  snake: [
    { pitch: 280, to: 420, length: 0.08, edge: 0.4 },
    { pitch: 1900, to: 2400, start: 0.07, length: 0.05, gain: 0.25 },
  ],
  refusal: [{ pitch: 140, length: 0.07, edge: 0.4, gain: 0.6 }],
  hint: arpeggio([880, 1175], 0.07, 0.14),
} as const satisfies Record<string, readonly Note[]>;

export type SoundName = keyof typeof SOUNDS;

/** A sound of this table, or one that a piece brings with it. */
export type Sound = SoundName | readonly Note[];

/** How a sound is played this time. */
export interface Voicing {
  /** From 0 to 1. */
  readonly volume: number;
  /** From -1 on the left to 1 on the right. */
  readonly pan?: number;
  readonly semitones?: number;
}
