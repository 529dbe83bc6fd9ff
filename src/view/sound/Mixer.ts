import { clamp } from '../../model/numbers.ts';
import type { Sound } from './sounds.ts';
import { Synthesiser } from './Synthesiser.ts';

/** A device that plays a queue of samples. */
export interface Speaker {
  /** How many samples it has not played yet. */
  readonly unplayed: number;
  /** Called before each new sound, in case the device has to be opened. */
  connect?(): void;
  /** Plays these in place of the queue. */
  replace(samples: Float32Array): void;
}

/** Makes sounds overlap on a device that only queues: each is added onto what is still to be played. */
export class Mixer {
  private readonly synthesiser = new Synthesiser();
  private queued = new Float32Array(0);
  private fresh: (readonly [samples: Float32Array, volume: number])[] = [];

  constructor(private readonly speaker: Speaker) {}

  /** The sound starts at the next `flush`. `volume` is from 0 to 1. */
  play(sound: Sound, volume: number): void {
    if (volume > 0) this.fresh.push([this.synthesiser.samples(sound), volume]);
  }

  /** Called once a frame, so that its sounds start together however long each took to make. */
  flush(): void {
    if (this.fresh.length === 0) return;
    this.speaker.connect?.();
    let [unplayed, mixed] = [-1, this.queued];
    // If the device takes some samples during the mixing, they must not be queued a second time.
    while (unplayed !== this.speaker.unplayed) {
      unplayed = this.speaker.unplayed;
      mixed = this.mix(unplayed);
    }
    this.fresh = [];
    this.queued = mixed;
    this.speaker.replace(mixed);
  }

  stop(): void {
    this.fresh = [];
    this.queued = new Float32Array(0);
    this.speaker.replace(this.queued);
  }

  private mix(unplayed: number): Float32Array<ArrayBuffer> {
    const tail = this.queued.subarray(Math.max(0, this.queued.length - unplayed));
    const mixed = new Float32Array(
      Math.max(tail.length, ...this.fresh.map(([{ length }]) => length)),
    );
    mixed.set(tail);
    for (const [sound, volume] of this.fresh)
      for (let index = 0; index < sound.length; index++)
        mixed[index] = clamp((mixed[index] as number) + (sound[index] as number) * volume, -1, 1);
    return mixed;
  }
}
