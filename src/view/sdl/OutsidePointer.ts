import type { Sdl } from '@kmamal/sdl';
import { Point } from '../../model/Point.ts';
import type { SdlLibrary } from './SdlLoader.ts';

/**
 * Follows the pointer beyond a window's edge, where no events come, by asking the desktop where it
 * is. Capturing the mouse instead would swallow a click on another window.
 */
export class OutsidePointer {
  isWanted = false;
  private latest: Point | 'inside' | undefined;

  constructor(
    private readonly sdl: SdlLibrary,
    private readonly window: Sdl.Video.Window,
  ) {}

  /** Where it has moved to since the last call, from the window's corner, if that is outside. */
  takeMove(): Point | undefined {
    const { window, latest: before } = this;
    const now = (this.latest = this.locate());
    if (!before || !now || now === 'inside') return undefined;
    if (before !== 'inside' && now.equals(before)) return undefined;
    const at = now.shifted(-window.x, -window.y);
    // Within these bounds either events come, or another window lies on top and has the pointer.
    return at.x < 0 || at.y < 0 || at.x >= window.width || at.y >= window.height ? at : undefined;
  }

  private locate(): Point | 'inside' | undefined {
    const { sdl, window } = this;
    // Wayland tells a program neither where the pointer is nor where its own window is.
    if (!this.isWanted || !window.focused || sdl.info.drivers.video.current === 'wayland')
      return undefined;
    // Asking waits for the desktop's answer, which is too dear to do each frame for nothing.
    if (window.hovered) return 'inside';
    const { x, y } = sdl.mouse.position;
    return new Point(x, y);
  }
}
