import { Rect } from '../model/Rect.ts';

/** The parts of a canvas that have been drawn on, as a few rectangles of whole pixels. */
export class Damage {
  /** Reading one more rectangle from the canvas costs about as much as this many pixels. */
  private static readonly WORTH_MERGING = 6000;

  private rects: Rect[] = [];

  constructor(private readonly canvas: Rect) {}

  /** `area` is in pixels. A margin is added for anti-aliasing. */
  add(area: Rect): void {
    const left = Math.max(0, Math.floor(area.left) - 1);
    const top = Math.max(0, Math.floor(area.top) - 1);
    const right = Math.min(this.canvas.right, Math.ceil(area.right) + 1);
    const bottom = Math.min(this.canvas.bottom, Math.ceil(area.bottom) + 1);
    if (right <= left || bottom <= top) return;

    const rect = new Rect(left, top, right - left, bottom - top);
    const size = ({ width, height }: Rect): number => width * height;
    const near = this.rects.findIndex(
      (other) => size(other.joined(rect)) <= size(other) + size(rect) + Damage.WORTH_MERGING,
    );
    if (near < 0) this.rects.push(rect);
    else this.rects[near] = rect.joined(this.rects[near] as Rect);
  }

  /** Gives the rectangles, which may overlap, and starts afresh. */
  take(): readonly Rect[] {
    const { rects } = this;
    this.rects = [];
    return rects;
  }
}
