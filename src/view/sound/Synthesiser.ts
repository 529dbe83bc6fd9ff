import { SOUNDS, type Note, type Sound } from './sounds.ts';

/** Turns notes into mono samples, once for each sound. */
export class Synthesiser {
  static readonly SAMPLE_RATE = 48_000;
  private static readonly LOUDNESS = 0.4;
  /** A tone that starts at full strength clicks. */
  private static readonly ATTACK_SECONDS = 0.002;

  private readonly made = new Map<Sound, Float32Array>();

  samples(sound: Sound): Float32Array {
    let samples = this.made.get(sound);
    if (!samples) {
      const notes: readonly Note[] = typeof sound === 'string' ? SOUNDS[sound] : sound;
      const seconds = Math.max(...notes.map(({ start = 0, length }) => start + length));
      samples = new Float32Array(Math.ceil(seconds * Synthesiser.SAMPLE_RATE));
      for (const note of notes) this.add(note, samples);
      this.made.set(sound, samples);
    }
    return samples;
  }

  private add(
    { pitch, to = pitch, start = 0, length, edge = 0, gain = 1 }: Note,
    samples: Float32Array,
  ): void {
    const rate = Synthesiser.SAMPLE_RATE;
    const span = samples.subarray(Math.floor(start * rate), Math.floor((start + length) * rate));
    let phase = 0;
    for (let index = 0; index < span.length; index++) {
      const progress = index / span.length;
      phase += (2 * Math.PI * (pitch + (to - pitch) * progress)) / rate;
      const sine = Math.sin(phase);
      // The second term is sin(3 * phase) / 3, without a second call.
      const wave = sine + edge * (sine - (4 / 3) * sine * sine * sine);
      const envelope =
        Math.min(1, index / (Synthesiser.ATTACK_SECONDS * rate)) * (1 - progress) * (1 - progress);
      (span[index] as number) += wave * envelope * gain * Synthesiser.LOUDNESS;
    }
  }
}
