import type { Sdl } from '@kmamal/sdl';
import type { Rect } from '../../model/Rect.ts';
import type { Frame } from '../render/Frame.ts';
import type { SdlCalls, Surface } from './SdlCalls.ts';

/**
 * Puts frames in the window. The binding's `render` clears and sends the whole window, however little has changed. So
 * where SDL has the window's pixels in memory, only the changed tiles are copied there and sent.
 */
export class Presenter {
  private static readonly DRIVERS_WITH_A_SURFACE = ['x11', 'windows'];

  private readonly calls: SdlCalls | undefined;
  /** Whether the window has all of the frame before. */
  private isWhole = false;
  private surface: Surface | undefined;

  constructor(
    private readonly window: Sdl.Video.Window,
    driver: string | null,
    calls: SdlCalls | undefined,
  ) {
    this.calls =
      !window.accelerated && Presenter.DRIVERS_WITH_A_SURFACE.includes(driver ?? '')
        ? calls
        : undefined;
    // After any of these, the desktop or SDL may have thrown the window's pixels away.
    for (const type of ['expose', 'restore', 'maximize', 'resize'] as const)
      window.on(type as 'expose', () => (this.isWhole = false));
  }

  present(frame: Frame): void {
    if (!this.isWhole) {
      frame.changes.markAll();
      this.surface = this.calls?.surfaceOf(this.window.id);
    }
    this.isWhole = this.presentChanges(frame);
    if (!this.isWhole)
      this.window.render(
        frame.width,
        frame.height,
        frame.width * 4,
        'rgb888',
        Buffer.from(frame.pixels.buffer),
      );
  }

  /** In the middle of a resize, the surface and the frame can differ in size. */
  private presentChanges({ width, height, pixels, changes }: Frame): boolean {
    const { calls, window, surface } = this;
    if (!calls || surface?.width !== width || surface.height !== height) return false;
    const rects = changes.take();
    for (const rect of rects) Presenter.copy(rect, pixels, width, surface);
    return calls.showSurface(window.id, rects);
  }

  /** A rectangle's sides are fractions to V8, and the loops are several times quicker over whole numbers. */
  private static copy(
    rect: Rect,
    frame: Int32Array,
    frameWidth: number,
    { pixels, stride }: Surface,
  ): void {
    const left = rect.left | 0;
    const width = rect.width | 0;
    for (let y = rect.top | 0, bottom = rect.bottom | 0; y < bottom; y++) {
      const from = (y * frameWidth + left) | 0;
      const to = (y * stride + left) | 0;
      // A short row is quicker to copy than to make a view of.
      if (width > 128) pixels.set(frame.subarray(from, from + width), to);
      else for (let x = 0; x < width; x++) pixels[to + x] = frame[from + x] as number;
    }
  }
}
