import { clamp } from '../../model/numbers.ts';
import type { SoundName } from './sounds.ts';
import { Synthesiser } from './Synthesiser.ts';

/** A device that plays a queue of samples. */
export interface Speaker {
  /** How many samples it has not played yet. */
  readonly unplayed: number;
  /** Plays these in place of the queue. */
  replace(samples: Float32Array): void;
}

/** Makes sounds overlap on a device that only queues: each is added onto what is still to be played. */
export class Mixer {
  private readonly synthesiser = new Synthesiser();
  private queued = new Float32Array(0);

  /** With no speaker it is silent. */
  constructor(private readonly speaker?: Speaker) {}

  /** `volume` is from 0 to 1. */
  play(name: SoundName, volume: number): void {
    if (!this.speaker || volume === 0) return;
    const sound = this.synthesiser.samples(name);
    let [unplayed, mixed] = [-1, this.queued];
    // If the device takes some samples during the mixing, they must not be queued a second time.
    while (unplayed !== this.speaker.unplayed) {
      unplayed = this.speaker.unplayed;
      mixed = this.mix(sound, volume, unplayed);
    }
    this.queued = mixed;
    this.speaker.replace(mixed);
  }

  stop(): void {
    this.queued = new Float32Array(0);
    this.speaker?.replace(this.queued);
  }

  private mix(sound: Float32Array, volume: number, unplayed: number): Float32Array<ArrayBuffer> {
    const tail = this.queued.subarray(Math.max(0, this.queued.length - unplayed));
    const mixed = new Float32Array(Math.max(tail.length, sound.length));
    mixed.set(tail);
    for (let index = 0; index < sound.length; index++) {
      mixed[index] = clamp((mixed[index] as number) + (sound[index] as number) * volume, -1, 1);
    }
    return mixed;
  }
}
