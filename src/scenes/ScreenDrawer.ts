import type { KeyBindings } from '../input/KeyBindings.ts';
import type { Renderer } from '../view/Renderer.ts';
import { Notices } from '../view/widgets/Notices.ts';
import type { Screen } from './SceneContext.ts';

/** What a frame shows besides the screen's own state. */
interface Surroundings {
  readonly notice: string | undefined;
  readonly keys: KeyBindings;
}

/** Has the front screen drawn, but only when there is something new to see. */
export class ScreenDrawer {
  private shown: Surroundings | undefined;
  private wasMoving = false;

  constructor(private readonly renderer: Renderer) {}

  /** The next frame is drawn in full. */
  invalidate(): void {
    this.shown = undefined;
  }

  draw(screen: Screen, blend: number, surroundings: Surroundings): void {
    const { notice, keys } = surroundings;
    const { isMoving } = screen;
    const hasChanged =
      screen.takeChange() || keys !== this.shown?.keys || notice !== this.shown.notice;
    // One more frame after a motion ends shows where it ended.
    if (!hasChanged && !isMoving && !this.wasMoving) return;
    this.shown = surroundings;
    this.wasMoving = isMoving;
    this.renderer.render(
      {
        isMoving,
        drawStill: (painter) => {
          screen.drawStill(painter);
          if (notice) Notices.draw(painter, notice);
        },
        drawMoving: (painter) => screen.drawMoving(painter, blend),
      },
      hasChanged,
    );
  }
}
