import type { KeyBindings } from '../../input/KeyBindings.ts';
import type { Preferences } from '../../storage/settings/Settings.ts';
import { Painter } from '../../view/Painter.ts';
import type { PictureRenderer } from '../../view/Picture.ts';
import { Tween } from '../../view/Tween.ts';
import { KeyCaps } from '../../view/widgets/KeyCaps.ts';
import { Notices } from '../../view/widgets/Notices.ts';
import type { Scene } from '../Scene.ts';

/** What a frame shows besides the screen's own state. */
interface Surroundings {
  readonly notice: string | undefined;
  readonly isNoticeKept: boolean;
  readonly keys: KeyBindings;
  readonly settings: Preferences;
}

/**
 * Has the front screen drawn, but only when there is something new to see. A new screen is wiped in from
 * the top. That is only a matter of pixels: the new screen has had the input from the first moment.
 */
export class SceneDrawer {
  private readonly transition = new Tween(0.16);
  /** How far the transition had come in the latest frame. */
  private revealed = 1;
  private scene: Scene | undefined;
  private shown: Surroundings | undefined;
  private wasMoving = false;

  constructor(private readonly renderer: PictureRenderer) {}

  get isWiping(): boolean {
    return this.revealed < 1;
  }

  /** The next frame is drawn, even if the screen has not changed. */
  invalidate(): void {
    this.shown = undefined;
  }

  tick(): void {
    this.transition.tick();
  }

  draw(scene: Scene, blend: number, surroundings: Surroundings): void {
    const { notice, isNoticeKept, keys, settings } = surroundings;
    const { isMoving } = scene;
    Painter.isTextLarge = settings.largeText;
    const reported = scene.takeChange();
    const change = scene === this.scene ? reported : 'wipe';
    if (change === 'wipe' && this.scene && !settings.reducedMotion) {
      this.transition.start();
      this.revealed = 0;
    }
    const hasStillChanged =
      change === 'still' ||
      change === 'wipe' ||
      keys !== this.shown?.keys ||
      settings !== this.shown.settings ||
      notice !== this.shown.notice;
    // One more frame after a motion ends shows where it ended.
    if (!hasStillChanged && !change && !isMoving && !this.wasMoving && !this.isWiping) return;
    [this.scene, this.shown, this.wasMoving] = [scene, surroundings, isMoving];
    // Two ticks ahead, so that the first frame already shows some of a new screen. A screen that asks for
    // a wipe has just done its own slow work, so there the painting starts a frame later.
    if (this.isWiping && reported !== 'wipe') this.revealed = this.transition.progress(2);
    this.renderer.render({
      revealed: this.revealed,
      // A full collection in the middle of a search would be slow, and would free little.
      isMoving: isMoving || this.isWiping || scene.jobs.isBusy,
      hasStillChanged,
      drawStill: (painter) => {
        scene.drawStill(painter);
        if (notice)
          Notices.draw(painter, notice, isNoticeKept ? new KeyCaps(painter, keys) : undefined);
      },
      drawMoving: (painter) => scene.drawMoving(painter, blend),
    });
  }
}
