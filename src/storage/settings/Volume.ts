import { clamp } from '../../model/numbers.ts';
import type { Preferences } from './Settings.ts';

/** A step of a volume slider, from 0 for silence to 10. The ear hears equal ratios as equal steps. */
export class Volume {
  private static readonly LOUDEST = 10;
  private static readonly DECIBELS_A_STEP = 3;

  private constructor(readonly step: number) {}

  static ofEffects({ effectsStep, volume }: Preferences): Volume {
    return new Volume(effectsStep ?? Volume.stepNearest(volume / 10));
  }

  static ofMusic({ musicStep, musicVolume }: Preferences): Volume {
    return new Volume(musicStep ?? Volume.stepNearest(musicVolume / 10));
  }

  /** What each sample is multiplied by. */
  get gain(): number {
    const decibels = (this.step - Volume.LOUDEST) * Volume.DECIBELS_A_STEP;
    return this.step === 0 ? 0 : 10 ** (decibels / 20);
  }

  private static stepNearest(gain: number): number {
    const steps = (20 * Math.log10(gain)) / Volume.DECIBELS_A_STEP;
    return clamp(Volume.LOUDEST + Math.round(steps), 0, Volume.LOUDEST);
  }
}
