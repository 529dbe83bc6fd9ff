import type { Sdl } from '@kmamal/sdl';
import type { Clock } from '../../loop/Clock.ts';
import type { Speaker } from '../sound/Mixer.ts';
import { Synthesiser } from '../sound/Synthesiser.ts';
import type { SdlCalls } from './SdlCalls.ts';
import type { SdlLibrary } from './SdlLoader.ts';

/**
 * The default sound device. It is opened again by the next sound after it has gone, or after the devices
 * have changed, so sound comes back by itself.
 */
export class SdlSpeaker implements Speaker {
  /** About 11 ms. SDL's default of 4096 would delay every sound by several frames. */
  private static readonly BUFFER_SAMPLES = 512;
  /** A device that will not open can be slow to say so. */
  private static readonly RETRY_MS = 5000;
  private static readonly SERVERS = ['pulseaudio', 'pipewire'];

  private device: Sdl.Audio.AudioPlaybackInstance | undefined;
  /** The devices that there were at the latest attempt to open one, and its time. */
  private tried = { names: '', at: -Infinity };

  constructor(
    private readonly sdl: SdlLibrary,
    private readonly clock: Pick<Clock, 'now'>,
    private readonly calls: SdlCalls | undefined,
  ) {
    this.connect();
  }

  get isOpen(): boolean {
    return this.device?.closed === false;
  }

  get unplayed(): number {
    return this.device?.closed === false ? this.device.queued / Float32Array.BYTES_PER_ELEMENT : 0;
  }

  connect(): void {
    const { names } = this;
    if (names === this.tried.names && (this.isOpen || (!this.device && this.isWaiting))) return;
    this.close();
    this.tried = { names, at: this.clock.now() };
    this.device = this.open() ?? this.openOnNewServer();
  }

  retry(): void {
    if (!this.isOpen && !this.isWaiting) this.connect();
  }

  /** Unlocked, SDL's thread could find the queue empty and play silence, or play some samples twice. */
  replace(samples: Float32Array, queued: number): void {
    const { device, calls } = this;
    if (device?.closed !== false) return;
    const swap = (): void => {
      const played = Math.max(0, queued - this.unplayed);
      device.clearQueue();
      this.append(samples.subarray(played));
    };
    if (calls) calls.withAudioLocked(device.id, swap);
    else swap();
  }

  append(samples: Float32Array): void {
    if (this.isOpen && samples.length > 0)
      this.device?.enqueue(Buffer.from(samples.buffer, samples.byteOffset, samples.byteLength));
  }

  close(): void {
    if (this.device?.closed === false) this.device.close();
  }

  private get names(): string {
    return this.sdl.audio.devices
      .flatMap(({ type, name }) => (type === 'playback' ? `${name}\n` : []))
      .join('');
  }

  private get isWaiting(): boolean {
    return this.clock.now() - this.tried.at < SdlSpeaker.RETRY_MS;
  }

  /** SDL connects to a sound server only when its driver starts, so it loses one that has restarted. */
  private openOnNewServer(): Sdl.Audio.AudioPlaybackInstance | undefined {
    const driver = this.sdl.info.drivers.audio.current;
    if (!SdlSpeaker.SERVERS.includes(driver) || !this.calls?.restartAudio(driver)) return undefined;
    this.tried.names = this.names;
    return this.open();
  }

  private open(): Sdl.Audio.AudioPlaybackInstance | undefined {
    // Opening a device that is not there makes ALSA print a page of errors.
    if (!this.tried.names || this.sdl.info.drivers.audio.current === 'dummy') return undefined;
    try {
      const device = this.sdl.audio.openDevice(
        { type: 'playback' },
        {
          channels: 2,
          format: 'f32',
          frequency: Synthesiser.SAMPLE_RATE,
          buffered: SdlSpeaker.BUFFER_SAMPLES,
        },
      );
      device.play();
      return device;
    } catch {
      return undefined;
    }
  }
}
