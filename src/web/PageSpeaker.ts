import type { Speaker } from '../view/sound/Mixer.ts';
import { Synthesiser } from '../view/sound/Synthesiser.ts';

const { SAMPLE_RATE } = Synthesiser;

/** A queue of samples, on Web Audio. Times are counted in pairs of samples, so that pieces join exactly. */
export class PageSpeaker implements Speaker {
  /** What is this near to being heard counts as played, since it can no longer be taken back. */
  private static readonly LEAD = Math.round(0.025 * SAMPLE_RATE);

  private context: AudioContext | undefined;
  private readonly sources = new Set<AudioBufferSourceNode>();
  private end = 0;

  get isOpen(): boolean {
    return this.context?.state === 'running';
  }

  get unplayed(): number {
    return 2 * Math.max(0, this.end - this.position);
  }

  /** A browser allows sound only once the player has pressed something. */
  connect(): void {
    if (this.isOpen || !navigator.userActivation.hasBeenActive) return;
    this.context ??= new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: 'interactive' });
    void this.context.resume();
  }

  retry(): void {
    this.connect();
  }

  replace(samples: Float32Array, queued: number): void {
    const { position } = this;
    const played = Math.max(0, queued - 2 * Math.max(0, this.end - position));
    for (const source of this.sources) source.stop(position / SAMPLE_RATE);
    this.sources.clear();
    this.schedule(samples.subarray(played), position);
  }

  append(samples: Float32Array): void {
    this.schedule(samples, Math.max(this.end, this.position));
  }

  close(): void {
    void this.context?.suspend();
  }

  private get position(): number {
    return Math.round((this.context?.currentTime ?? 0) * SAMPLE_RATE) + PageSpeaker.LEAD;
  }

  private schedule(samples: Float32Array, start: number): void {
    const { context } = this;
    const length = samples.length / 2;
    this.end = start + length;
    if (!context || length === 0) return;
    const buffer = context.createBuffer(2, length, SAMPLE_RATE);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let at = 0; at < length; at++) channel[at] = samples[2 * at + side] as number;
    }
    const source = new AudioBufferSourceNode(context, { buffer });
    source.onended = () => this.sources.delete(source);
    source.connect(context.destination);
    source.start(start / SAMPLE_RATE);
    this.sources.add(source);
  }
}
