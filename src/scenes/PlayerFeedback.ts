import type { Devices } from '../input/Devices.ts';
import type { PlayerNumber } from '../input/Input.ts';
import type { Settings } from '../storage/Settings.ts';
import type { Feedback } from '../view/GameView.ts';
import type { Sound } from '../view/sound/sounds.ts';
import type { Machine } from './Machine.ts';

/** Sounds, rumbles and notices, as the settings allow them. */
export class PlayerFeedback implements Feedback {
  constructor(
    private readonly settings: Settings,
    private readonly devices: Devices,
    private readonly outputs: Pick<Machine, 'mixer' | 'notices' | 'display'>,
  ) {}

  get isMotionReduced(): boolean {
    return this.settings.current.reducedMotion;
  }

  play(effect: Sound): void {
    const { sound, volume } = this.settings.current;
    this.outputs.mixer.play(effect, sound ? volume / 10 : 0);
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
