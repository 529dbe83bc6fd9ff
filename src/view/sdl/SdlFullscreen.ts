import type { Sdl } from '@kmamal/sdl';
import type { WindowSize } from '../Viewport.ts';

type Size = Pick<WindowSize, 'width' | 'height'>;

/**
 * Whether a window is in full screen. SDL knows only what it was asked for, and not what the window
 * manager has done since, so the real state is read from the window's size and place.
 */
export class SdlFullscreen {
  private isReallyOn: boolean;

  constructor(
    private readonly window: Sdl.Video.Window,
    /** What SDL was last asked for. The binding's own copy is lost on a minimise. */
    private isAskedFor: boolean,
    private windowedSize: Size,
    driver: string | null,
  ) {
    this.isReallyOn = isAskedFor;
    window.on('resize', (size) => this.readSize(size));
    // On Wayland every window is said to be in the corner.
    if (driver === 'x11') window.on('move', (place) => this.readPlace(place));
  }

  get isOn(): boolean {
    return this.isReallyOn;
  }

  set isOn(isOn: boolean) {
    const { window, windowedSize } = this;
    // SDL ignores a request for the state that it believes in, so it is told the truth first.
    const isMistaken = this.isAskedFor === isOn;
    if (isMistaken) window.setFullscreen(!isOn);
    window.setFullscreen(isOn);
    // By now it has also taken the whole screen for the window's ordinary size.
    if (isMistaken && !isOn) window.setSize(windowedSize.width, windowedSize.height);
    this.isAskedFor = this.isReallyOn = isOn;
  }

  private get screen(): Sdl.Video.Display['geometry'] | undefined {
    return (this.window.display as Sdl.Video.Display | undefined)?.geometry;
  }

  private readSize({ width, height }: Size): void {
    const matches = (size?: Size): boolean => size?.width === width && size.height === height;
    // A full screen need not have the size on record: the resolution can change under it.
    const staysOn = this.isAskedFor && this.isReallyOn && !matches(this.windowedSize);
    this.isReallyOn = staysOn || matches(this.screen);
    if (!this.isReallyOn) this.windowedSize = { width, height };
  }

  /** Some window managers leave a fixed window its size, and only move it into the very corner. */
  private readPlace({ x, y }: { x: number; y: number }): void {
    if (!this.isAskedFor && !this.window.resizable)
      this.isReallyOn = x === this.screen?.x && y === this.screen.y;
  }
}
