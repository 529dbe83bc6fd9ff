import { isDeepStrictEqual } from 'node:util';
import type { Sdl } from '@kmamal/sdl';
import { Point } from '../../model/Point.ts';
import { Monitor } from './Monitor.ts';
import type { SdlLibrary } from './SdlLoader.ts';

/** The picture's top left corner. A resizable window also has its size, as it is when not maximised. */
export interface Place {
  readonly x: number;
  readonly y: number;
  readonly width?: number | undefined;
  readonly height?: number | undefined;
  readonly isMaximised?: boolean | undefined;
}

/** Where and how large the window opens, and how the player leaves it. */
export class Placement {
  /** For `createWindow`. */
  readonly bounds: Readonly<Record<'x' | 'y' | 'width' | 'height', number>>;
  private readonly wanted: Point | undefined;
  private readonly isKnown: boolean;
  private readonly opensMaximised: boolean;
  private taken: Place | undefined;
  private latest: Place | undefined;

  /** `left` is how it was left. Its corner counts only if that is still on a monitor. */
  constructor(sdl: SdlLibrary, left: Place | undefined, isResizable: boolean) {
    const driver = sdl.info.drivers.video.current;
    const monitors = sdl.video.displays.map((display) => new Monitor(display));
    const corner = left && new Point(left.x, left.y);
    // Wayland neither tells a program where its window is nor lets it choose.
    this.isKnown = driver !== 'wayland';
    const former = corner && this.isKnown ? monitors.find((one) => one.holds(corner)) : undefined;
    const monitor = former ?? new Monitor(sdl.video.displays[0]);
    const { left: x, top, width, height } = monitor.frameFor(isResizable ? left : undefined);
    this.wanted = former && corner;
    this.opensMaximised = isResizable && left?.isMaximised === true;
    this.bounds = {
      x: this.wanted?.x ?? x,
      // X11 places a new window by its title bar, and the others by its picture.
      y: this.wanted?.y ?? top + (driver === 'x11' ? 0 : Monitor.TITLE_BAR_HEIGHT),
      width,
      height: height - Monitor.TITLE_BAR_HEIGHT,
    };
  }

  /** Its place, if that has changed since it opened or this was last asked. */
  takeChange(): Place | undefined {
    if (isDeepStrictEqual(this.latest, this.taken)) return undefined;
    return (this.taken = this.latest);
  }

  /** Called after each poll, except in full screen. */
  follow(window: Sdl.Video.Window): void {
    if (window.minimized) return;
    if (!this.latest) this.latest = this.taken = this.settle(window);
    else if (window.maximized) this.latest = { ...this.latest, isMaximised: true };
    else this.latest = this.placeOf(window);
  }

  /** Only now is the height of the title bar known, which X11 has added to the place. */
  private settle(window: Sdl.Video.Window): Place {
    const { x, y } = this.wanted ?? this.placeOf(window);
    const place = { ...this.placeOf(window), x, y };
    if (this.wanted && (x !== window.x || y !== window.y)) window.setPosition(x, y);
    if (this.opensMaximised) window.maximize();
    return place;
  }

  private placeOf(window: Sdl.Video.Window): Place {
    const { x, y } = this.isKnown ? window : this.bounds;
    const { width, height, resizable } = window;
    return { x, y, ...(resizable && { width, height, isMaximised: false }) };
  }
}
