import type { Sdl } from '@kmamal/sdl';
import type { Point } from '../../model/Point.ts';
import { Rect } from '../../model/Rect.ts';
import { SCREEN } from '../theme.ts';

/** What suits a monitor: the window's first place and the frame rate. */
export class Monitor {
  /** SDL cannot measure a title bar before the window exists, so this allows for a tall one. */
  static readonly TITLE_BAR_HEIGHT = 40;
  private static readonly GRIP = 200;
  private static readonly FRAMES_PER_SECOND = { min: 24, fallback: 60, max: 144 } as const;
  /** SDL drops the fraction of rates such as 59.94 and 119.88, and frames at 59 would fall behind. */
  private static readonly ROUNDED_DOWN = [23, 29, 47, 59, 74, 89, 99, 119, 143, 164, 239, 359, 479];

  /** The display is missing for a moment after it has been unplugged. */
  constructor(private readonly display: Sdl.Video.Display | undefined) {}

  /** A divisor of the refresh rate, so that every frame is shown for equally long. */
  get framesPerSecond(): number {
    const { min, fallback, max } = Monitor.FRAMES_PER_SECOND;
    const reported = this.display?.frequency ?? 0;
    const frequency = Monitor.ROUNDED_DOWN.includes(reported) ? reported + 1 : reported;
    return frequency < min ? fallback : frequency / Math.ceil(frequency / max);
  }

  /** Whether a window whose picture starts here has enough of its top on this monitor to be dragged by. */
  holds({ x, y }: Point): boolean {
    const usable = this.display?.usable;
    if (!usable) return false;
    const room = new Rect(usable.x, usable.y, usable.width, usable.height - Monitor.GRIP);
    return room.contains({ x: x + Monitor.GRIP, y });
  }

  /**
   * A window with its title bar, in the middle of the space between the panels. The picture has as much of
   * the `wanted` size as fits. With none it has its own size, or the largest of that shape that fits.
   */
  frameFor(wanted: Partial<Record<'width' | 'height', number | undefined>> = {}): Rect {
    const usable = this.display?.usable;
    if (!usable || usable.width <= 0 || usable.height <= Monitor.TITLE_BAR_HEIGHT)
      return new Rect(0, 0, SCREEN.width, SCREEN.height + Monitor.TITLE_BAR_HEIGHT);
    // Whole multiples of 4 by 3 leave no black line at an edge.
    const unit = Math.floor(
      Math.min(SCREEN.width / 4, usable.width / 4, (usable.height - Monitor.TITLE_BAR_HEIGHT) / 3),
    );
    const width = Math.min(wanted.width ?? 4 * unit, usable.width);
    const height = Math.min((wanted.height ?? 3 * unit) + Monitor.TITLE_BAR_HEIGHT, usable.height);
    const left = usable.x + ((usable.width - width) >> 1);
    return new Rect(left, usable.y + ((usable.height - height) >> 1), width, height);
  }
}
