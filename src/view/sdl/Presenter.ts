import type { Sdl } from '@kmamal/sdl';
import type { Rect } from '../../model/Rect.ts';
import type { Frame } from '../render/Frame.ts';
import type { SdlCalls } from './SdlCalls.ts';

/**
 * Puts frames in the window. The binding's `render` clears and sends the whole window, however little has changed. So
 * where SDL has the window's pixels in memory, frames are drawn straight on them, and only the changed tiles are sent.
 */
export class Presenter {
  private static readonly DRIVERS_WITH_A_SURFACE = ['x11', 'windows'];

  private readonly calls: SdlCalls | undefined;
  private surface: { readonly address: bigint; readonly pixels: Int32Array } | undefined;
  /** Whether the desktop shows all of the frame before. */
  private isWhole = false;

  constructor(
    private readonly window: Sdl.Video.Window,
    driver: string | null,
    calls: SdlCalls | undefined,
  ) {
    this.calls =
      !window.accelerated && Presenter.DRIVERS_WITH_A_SURFACE.includes(driver ?? '')
        ? calls
        : undefined;
    for (const type of ['expose', 'restore', 'maximize'] as const)
      window.on(type as 'expose', () => (this.isWhole = false));
    // SDL then makes a blank surface, which can lie where the old one did.
    window.on('resize', () => (this.surface = undefined));
  }

  /**
   * The window's own pixels, if it has them in this size, which in the middle of a resize it has not. SDL frees them
   * when the size changes, and says so only later. So they must be asked for before each frame.
   */
  pixelsFor({ width, height }: Rect): Int32Array | undefined {
    const { calls } = this;
    const address = calls?.surfaceOf(this.window.id, width, height);
    if (!calls || address === undefined) this.surface = undefined;
    else if (address !== this.surface?.address || width * height !== this.surface.pixels.length)
      this.surface = { address, pixels: calls.pixelsAt(address, width * height) };
    return this.surface?.pixels;
  }

  present({ width, height, pixels, changes }: Frame): void {
    const { window } = this;
    if (!this.isWhole) changes.markAll();
    if (pixels === this.surface?.pixels)
      this.isWhole = this.calls?.showSurface(window.id, changes.take()) ?? false;
    else window.render(width, height, width * 4, 'rgb888', Buffer.from(pixels.buffer));
  }
}
