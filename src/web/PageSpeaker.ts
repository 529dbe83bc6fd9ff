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

  /** The slow part comes before the time is read, or the join could be past before it is made. */
  replace(samples: Float32Array, queued: number): void {
    const [old, source] = [[...this.sources], this.sourceOf(samples)];
    const { position } = this;
    const played = Math.max(0, queued / 2 - Math.max(0, this.end - position));
    this.sources.clear();
    this.start(source, position, played);
    for (const one of old) one.stop(position / SAMPLE_RATE);
  }

  append(samples: Float32Array): void {
    const source = this.sourceOf(samples);
    this.start(source, Math.max(this.end, this.position), 0);
  }

  close(): void {
    void this.context?.suspend();
  }

  private get position(): number {
    return Math.round((this.context?.currentTime ?? 0) * SAMPLE_RATE) + PageSpeaker.LEAD;
  }

  private sourceOf(samples: Float32Array): AudioBufferSourceNode | undefined {
    const { context } = this;
    const length = samples.length / 2;
    if (!context || length === 0) return undefined;
    const buffer = context.createBuffer(2, length, SAMPLE_RATE);
    for (const side of [0, 1]) {
      const channel = buffer.getChannelData(side);
      for (let at = 0; at < length; at++) channel[at] = samples[2 * at + side] as number;
    }
    return new AudioBufferSourceNode(context, { buffer });
  }

  private start(source: AudioBufferSourceNode | undefined, at: number, skipped: number): void {
    this.end = at + Math.max(0, (source?.buffer?.length ?? 0) - skipped);
    if (!source || this.end === at) return;
    source.onended = () => this.sources.delete(source);
    source.connect(source.context.destination);
    source.start(at / SAMPLE_RATE, skipped / SAMPLE_RATE);
    this.sources.add(source);
  }
}
