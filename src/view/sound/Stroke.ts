import { type Drum, DRUMS } from './drums.ts';
import { Synthesiser } from './Synthesiser.ts';
import type { Block, Placing, Voice } from './Voice.ts';

/** A stroke of a drum. Each drum's samples are made once, so playing one is only adding them. */
export class Stroke implements Voice {
  private static readonly ATTACK = 48;
  private static readonly made = new Map<Drum, Float32Array>();

  private readonly samples: Float32Array;

  constructor(
    drum: Drum,
    private readonly placing: Placing,
  ) {
    this.samples = Stroke.made.get(drum) ?? Stroke.samplesOf(drum);
    Stroke.made.set(drum, this.samples);
  }

  addTo({ middle, sides, from, to }: Block): void {
    const { samples } = this;
    const { start, level, pan } = this.placing;
    const [first, end] = [Math.max(0, from - start) | 0, Math.min(samples.length, to - start) | 0];
    for (let age = first, at = (start + first - from) | 0; age < end; age++, at++) {
      const value = (samples[age] as number) * level;
      (middle[at] as number) += value;
      if (pan !== 0) (sides[at] as number) += value * pan;
    }
  }

  private static samplesOf(drum: Drum): Float32Array {
    const { seconds, skin, pitch, to, hiss, thinness } = DRUMS[drum];
    const rate = Synthesiser.SAMPLE_RATE;
    const samples = new Float32Array(Math.round(seconds * rate));
    for (let at = 0, phase = 0, noise = 0, low = 0, bits = 1; at < samples.length; at++) {
      const left = 1 - at / samples.length;
      if (skin > 0) phase += (2 * Math.PI * (to + (pitch - to) * left ** 8)) / rate;
      // `Random` is too slow for a drum that is first heard in the middle of a rally.
      bits = (Math.imul(bits, 1_664_525) + 1_013_904_223) | 0;
      // The noise loses its harshest top, and then its lows.
      noise += 0.7 * (bits / 2 ** 31 - noise);
      low += thinness * (noise - low);
      const wave = skin * Math.sin(phase) + hiss * (noise - low) * left;
      samples[at] = wave * left * left * Math.min(1, at / Stroke.ATTACK);
    }
    return samples;
  }
}
