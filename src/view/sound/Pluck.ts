import { Synthesiser } from './Synthesiser.ts';
import type { Block, Placing, Voice } from './Voice.ts';

/** A note of the music, which dies away. It reads one cycle of its wave from a table. */
export class Pluck implements Voice {
  private static readonly TABLE_BITS = 10;
  /** It fades in and out over this many samples, or it would click. */
  private static readonly RAMP = 300;

  /** Its pitch is in semitones from middle C. */
  constructor(
    private readonly wave: Float32Array,
    private readonly semitones: number,
    private readonly length: number,
    private readonly placing: Placing,
  ) {}

  /** The table of a wave whose harmonics have these strengths. */
  static waveOf(harmonics: readonly number[]): Float32Array {
    const wave = new Float32Array(2 ** Pluck.TABLE_BITS);
    for (const [index, strength] of harmonics.entries())
      for (let at = 0; at < wave.length; at++)
        (wave[at] as number) += strength * Math.sin((2 * Math.PI * (index + 1) * at) / wave.length);
    return wave;
  }

  addTo({ middle, sides, from, to }: Block): void {
    const { wave, length } = this;
    const { start, pan } = this.placing;
    const [first, end] = [Math.max(0, from - start) | 0, Math.min(length, to - start) | 0];
    if (first >= end) return;
    const { RAMP, TABLE_BITS } = Pluck;
    // A cycle is all the 32-bit numbers, so the phase wraps round by itself.
    const step = ((261.63 * 2 ** (this.semitones / 12 + 32)) / Synthesiser.SAMPLE_RATE) | 0;
    const decay = 0.06 ** (1 / length);
    let level = this.placing.level * decay ** first;
    for (let age = first, at = (start + first - from) | 0; age < end; age++, at++) {
      let value = (wave[Math.imul(age, step) >>> (32 - TABLE_BITS)] as number) * level;
      if (age < RAMP || length - age < RAMP) value *= Math.min(age, length - age) / RAMP;
      (middle[at] as number) += value;
      if (pan !== 0) (sides[at] as number) += value * pan;
      level *= decay;
    }
  }
}
