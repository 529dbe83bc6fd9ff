import type { Devices } from '../../input/Devices.ts';
import type { Input, PlayerNumber } from '../../input/Input.ts';
import { clamp } from '../../model/numbers.ts';
import type { Point } from '../../model/Point.ts';
import { Random } from '../../model/Random.ts';
import type { Settings } from '../../storage/settings/Settings.ts';
import { Volume } from '../../storage/settings/Volume.ts';
import type { Feedback } from '../../view/GameView.ts';
import type { Sound } from '../../view/sound/sounds.ts';
import type { Music } from '../../view/sound/themes.ts';
import { SCREEN } from '../../view/theme.ts';
import type { GameWindow } from './GameWindow.ts';
import type { Machine } from '../director/Machine.ts';

/** Sounds, rumbles and notices, as the settings allow them. */
export class PlayerFeedback implements Feedback {
  private static readonly IDLE_MS = 60_000;

  private readonly random = new Random(0, 'sounds');
  /** The time of the latest input or sound. */
  private activeAt: number;

  constructor(
    private readonly settings: Settings,
    private readonly devices: Devices,
    private readonly outputs: Pick<Machine, 'mixer' | 'notices' | 'display' | 'clock'>,
  ) {
    this.activeAt = outputs.clock.now();
  }

  get isMotionReduced(): boolean {
    return this.settings.current.reducedMotion;
  }

  /** A sound that has a place is never quite the same twice. */
  play(effect: Sound, at?: Point, semitones = 0): void {
    const { current } = this.settings;
    this.noteActivity();
    this.outputs.mixer.play(effect, {
      volume: current.sound ? Volume.ofEffects(current).gain : 0,
      pan: at ? 0.8 * clamp(at.x / SCREEN.centre.x - 1, -1, 1) : 0,
      semitones: at ? semitones + this.random.between(-0.3, 0.3) : semitones,
    });
  }

  /** Called each frame, to start its effects and keep its music going. */
  playSounds(music: Music, window: GameWindow): void {
    const { mixer, clock } = this.outputs;
    const { current } = this.settings;
    const gain = current.sound && window.isAttended ? Volume.ofMusic(current).gain : 0;
    mixer.accompany(music, gain);
    mixer.flush();
    // A device is slow to open, so it stays open during play. But an open one keeps Windows awake.
    const isIdle = gain === 0 && clock.now() - this.activeAt >= PlayerFeedback.IDLE_MS;
    if (!current.sound || window.isMinimised || isIdle) mixer.rest();
  }

  noteActivity(): void {
    this.activeAt = this.outputs.clock.now();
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

  /** Shows the notices what the player does. Gives whether that has dismissed one. */
  dismissesNotice(inputs: readonly Input[]): boolean {
    return inputs.some((input) => this.outputs.notices.handle(input));
  }

  notify(message: string): void {
    this.outputs.notices.flash(message);
  }
}
