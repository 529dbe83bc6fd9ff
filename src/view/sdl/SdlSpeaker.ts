import type { Sdl } from '@kmamal/sdl';
import type { Speaker } from '../sound/Mixer.ts';
import { Synthesiser } from '../sound/Synthesiser.ts';
import type { SdlLibrary } from './setup/SdlLoader.ts';

/** The default sound device. If it is unplugged, play goes on in silence. */
export class SdlSpeaker implements Speaker {
  /** About 11 ms. SDL's default of 4096 would delay every sound by several frames. */
  private static readonly BUFFER_SAMPLES = 512;

  private constructor(private readonly device: Sdl.Audio.AudioPlaybackInstance) {}

  static open(sdl: SdlLibrary): SdlSpeaker | undefined {
    // Opening a device that is not there makes ALSA print a page of errors, so look first.
    const hasDevice = sdl.audio.devices.some(({ type }) => type === 'playback');
    if (!hasDevice || sdl.info.drivers.audio.current === 'dummy') return undefined;
    try {
      const device = sdl.audio.openDevice(
        { type: 'playback' },
        {
          channels: 1,
          format: 'f32',
          frequency: Synthesiser.SAMPLE_RATE,
          buffered: SdlSpeaker.BUFFER_SAMPLES,
        },
      );
      device.play();
      return new SdlSpeaker(device);
    } catch {
      return undefined;
    }
  }

  get unplayed(): number {
    return this.device.closed ? 0 : this.device.queued / Float32Array.BYTES_PER_ELEMENT;
  }

  replace(samples: Float32Array): void {
    if (this.device.closed) return;
    this.device.clearQueue();
    if (samples.length > 0)
      this.device.enqueue(Buffer.from(samples.buffer, samples.byteOffset, samples.byteLength));
  }

  close(): void {
    if (!this.device.closed) this.device.close();
  }
}
