import type { Devices } from '../input/Devices.ts';
import type { PlayerNumber } from '../input/Input.ts';
import { clamp } from '../model/numbers.ts';
import type { Point } from '../model/Point.ts';
import { Random } from '../model/Random.ts';
import type { Settings } from '../storage/Settings.ts';
import { Volume } from '../storage/Volume.ts';
import type { Feedback } from '../view/GameView.ts';
import type { Sound } from '../view/sound/sounds.ts';
import { SCREEN } from '../view/theme.ts';
import type { Machine } from './Machine.ts';

/** Sounds, rumbles and notices, as the settings allow them. */
export class PlayerFeedback implements Feedback {
  private readonly random = new Random(0, 'sounds');

  constructor(
    private readonly settings: Settings,
    private readonly devices: Devices,
    private readonly outputs: Pick<Machine, 'mixer' | 'notices' | 'display'>,
  ) {}

  get isMotionReduced(): boolean {
    return this.settings.current.reducedMotion;
  }

  /** A sound that has a place is never quite the same twice. */
  play(effect: Sound, at?: Point, semitones = 0): void {
    const { current } = this.settings;
    this.outputs.mixer.play(effect, {
      volume: current.sound ? Volume.ofEffects(current).gain : 0,
      pan: at ? 0.8 * clamp(at.x / SCREEN.centre.x - 1, -1, 1) : 0,
      semitones: at ? semitones + this.random.between(-0.3, 0.3) : semitones,
    });
  }

  toggleSound(): void {
    this.settings.change({ sound: !this.settings.current.sound });
    this.outputs.mixer.stop();
  }

  /** Shakes the pad of a player, or of whoever plays alone. */
  rumble(player?: PlayerNumber): void {
    if (!this.settings.current.rumble) return;
    for (const pad of this.devices.padsOf(player)) this.outputs.display.rumble(pad);
  }

  notify(message: string): void {
    this.outputs.notices.flash(message);
  }
}
