import type { Sdl } from '@kmamal/sdl';
import { Point } from '../../model/Point.ts';
import { Monitor } from './Monitor.ts';
import type { SdlLibrary } from './SdlLoader.ts';

/** Where the window opens, and where the player leaves it. A place is the picture's top left corner. */
export class Placement {
  /** For `createWindow`. */
  readonly bounds: Readonly<Record<'x' | 'y' | 'width' | 'height', number>>;
  private readonly wanted: Point | undefined;
  private readonly isKnown: boolean;
  private first: Point | undefined;
  private latest: Point | undefined;

  /** `left` is where it was left, which counts only if that is still on a monitor. */
  constructor(sdl: SdlLibrary, left: Point | undefined) {
    const driver = sdl.info.drivers.video.current;
    const monitors = sdl.video.displays.map((display) => new Monitor(display));
    // Wayland neither tells a program where its window is nor lets it choose.
    this.isKnown = driver !== 'wayland';
    const former = left && this.isKnown ? monitors.find((one) => one.holds(left)) : undefined;
    const {
      left: x,
      top,
      width,
      height,
    } = (former ?? new Monitor(sdl.video.displays[0])).windowFrame;
    this.wanted = former && left;
    this.bounds = {
      x: this.wanted?.x ?? x,
      // X11 places a new window by its title bar, and the others by its picture.
      y: this.wanted?.y ?? top + (driver === 'x11' ? 0 : Monitor.TITLE_BAR_HEIGHT),
      width,
      height: height - Monitor.TITLE_BAR_HEIGHT,
    };
  }

  /** Undefined if it is where it opened. */
  get movedTo(): Point | undefined {
    return this.first && this.latest?.equals(this.first) ? undefined : this.latest;
  }

  /** Called after each poll, except in full screen. */
  follow(window: Sdl.Video.Window): void {
    if (!this.isKnown || window.maximized || window.minimized) return;
    const place = new Point(window.x, window.y);
    // Only now is the height of the title bar known, which X11 has added to the place.
    if (!this.first && this.wanted && !place.equals(this.wanted))
      window.setPosition(this.wanted.x, this.wanted.y);
    else this.latest = place;
    this.first ??= this.wanted ?? place;
  }
}
