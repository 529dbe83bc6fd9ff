import type { Voicing } from './sounds.ts';
import { Synthesiser } from './Synthesiser.ts';

/** Stereo samples that are waiting to be played. It reuses one buffer, which is silent beyond its length. */
export class Track {
  /** Longer than any sound, and than the music that is queued ahead. */
  static readonly CAPACITY = 3 * Synthesiser.SAMPLE_RATE;

  readonly samples = new Float32Array(Track.CAPACITY);
  #length = 0;

  get length(): number {
    return this.#length;
  }

  /** Takes samples off its start. */
  drop(count: number): void {
    this.samples.copyWithin(0, count, this.#length);
    this.cutTo(Math.max(0, this.#length - count));
  }

  /** Gives that many more samples at its end, to be filled. */
  extend(count: number): Float32Array {
    return this.samples.subarray(this.#length, (this.#length += count));
  }

  fadeOut(count: number): void {
    this.cutTo(Math.min(this.#length, count));
    for (let at = 0; at < this.#length; at++) (this.samples[at] as number) *= 1 - at / this.#length;
  }

  /** Adds a mono sound onto its start. */
  add(sound: Float32Array, { volume, pan = 0, semitones = 0 }: Voicing): void {
    const { samples } = this;
    const step = 2 ** (semitones / 12);
    const [left, right] = [volume * Math.min(1, 1 - pan), volume * Math.min(1, 1 + pan)];
    const count = Math.min(Math.floor((sound.length - 1) / step), Track.CAPACITY / 2);
    for (let index = 0; index < count; index++) {
      const at = Math.floor(index * step);
      const share = index * step - at;
      const value = (sound[at] as number) * (1 - share) + (sound[at + 1] as number) * share;
      (samples[2 * index] as number) += value * left;
      (samples[2 * index + 1] as number) += value * right;
    }
    this.#length = Math.max(this.#length, 2 * count);
  }

  private cutTo(length: number): void {
    this.samples.fill(0, length, this.#length);
    this.#length = length;
  }
}
