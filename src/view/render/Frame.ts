import type { Rect } from '../../model/Rect.ts';
import { ChangedTiles } from './ChangedTiles.ts';

/** A shape as ready pixels. */
export interface Sprite {
  readonly width: number;
  readonly height: number;
  /** The pixels on each side beyond the shape's bounds, which outlines spill into. */
  readonly margin: number;
  readonly pixels: Int32Array;
  /** For each row, where its visible pixels begin and end. A plain colour has none, and just one row of pixels. */
  readonly spans: Uint16Array | undefined;
}

/** The colour that lies `share` 256ths of the way from one to the other. Red and blue go in one step. */
const mix = (from: number, to: number, share: number): number => {
  const redAndBlue = from & 0xff00ff;
  const green = from & 0xff00;
  return (
    ((redAndBlue + (Math.imul((to & 0xff00ff) - redAndBlue, share) >> 8)) & 0xff00ff) |
    ((green + (Math.imul((to & 0xff00) - green, share) >> 8)) & 0xff00)
  );
};

/**
 * The pixels that go to the window. Each is a 32-bit 0x..RRGGBB whose top byte is unused: the form that
 * windows use, so SDL converts nothing. What moves is laid straight onto them, and taken off again.
 */
export class Frame {
  readonly changes: ChangedTiles;
  /** A stack of what has been covered: for each sprite, its runs of pixels with where they start and end, then its area and the depth before it. */
  private covered = new Int32Array(1 << 15);
  private top = 0;

  constructor(
    readonly width: number,
    readonly height: number,
    ground: number,
    readonly pixels: Int32Array = new Int32Array(width * height),
  ) {
    pixels.fill(ground);
    this.changes = new ChangedTiles(width, height);
  }

  /** How much is covered, as a mark to `uncover` back to. */
  get depth(): number {
    return this.top;
  }

  /** Turns a canvas's bytes, where they lie, into 0xRRGGBBAA: the form of all that is put on a frame. */
  static pixelsOf({ buffer, byteOffset, length }: Uint8ClampedArray): Int32Array {
    Buffer.from(buffer, byteOffset, length).swap32();
    return new Int32Array(buffer, byteOffset, length / 4);
  }

  /** Puts a piece of the still picture in place. */
  setStill(area: Rect, still: Int32Array): void {
    const { left, top, width, height } = area;
    this.changes.mark(left, top, left + width, top + height);
    // Copying from one byte along drops each pixel's alpha, at a fraction of the cost of a loop.
    const source = Buffer.from(still.buffer, still.byteOffset + 1, still.byteLength - 1);
    const target = Buffer.from(this.pixels.buffer);
    for (let row = 0; row < height; row++) {
      const to = (top + row) * this.width + left;
      source.copy(target, 4 * to, 4 * row * width, 4 * (row + 1) * width);
    }
  }

  /** The same, but the piece fades out toward its foot, where what was there shows through. */
  fadeInStill(area: Rect, still: Int32Array): void {
    const { left, top, width, height } = area;
    this.changes.mark(left, top, left + width, top + height);
    const { pixels } = this;
    for (let row = 0; row < height; row++) {
      const share = Math.round(256 * (1 - row / height));
      const [from, to] = [row * width, (top + row) * this.width + left];
      for (let x = 0; x < width; x++)
        pixels[to + x] = mix(pixels[to + x] as number, (still[from + x] as number) >> 8, share);
    }
  }

  /** Carries the ends of a band of the picture out to the sides of a wider window, fading to `ground`. */
  fillMargins(band: Rect, ground: number): void {
    const { pixels, width } = this;
    const reach = band.width / 10;
    const fade = (edge: number, distance: number): number =>
      mix(pixels[edge] as number, ground, Math.min(256, Math.round((256 * distance) / reach)));
    if (band.width < width) this.changes.mark(0, band.top, width, band.bottom);
    for (let y = band.top; y < band.bottom; y++) {
      const row = y * width;
      for (let x = 0; x < band.left; x++) pixels[row + x] = fade(row + band.left, band.left - x);
      for (let x = band.right; x < width; x++)
        pixels[row + x] = fade(row + band.right - 1, x - band.right);
    }
  }

  /**
   * Lays the part of a sprite that falls within `clip`. `opacity` is in 256ths. These loops are the
   * busiest in the program, and `| 0` keeps V8 from running them in fractions.
   */
  cover(sprite: Sprite, left: number, top: number, clip: Rect, opacity: number): void {
    const { pixels: source, spans } = sprite;
    const [minX, maxX] = [
      Math.max(left, clip.left) | 0,
      Math.min(left + sprite.width, clip.right) | 0,
    ];
    const [minY, maxY] = [
      Math.max(top, clip.top) | 0,
      Math.min(top + sprite.height, clip.bottom) | 0,
    ];
    if (minX >= maxX || minY >= maxY) return;
    this.makeRoom((maxX - minX + 2) * (maxY - minY) + 5);
    const { pixels, covered, width, top: depth } = this;
    let next = depth;
    for (let y = minY; y < maxY; y++) {
      const row = (y - top) | 0;
      const from = spans ? Math.max(minX, left + (spans[2 * row] as number)) | 0 : minX;
      const to = spans ? Math.min(maxX, left + (spans[2 * row + 1] as number)) | 0 : maxX;
      if (from >= to) continue;
      const start = (Math.imul(y, width) + from) | 0;
      const end = (start + to - from) | 0;
      const first = spans ? Math.imul(row, sprite.width) + from - left : 0;
      const toSource = (first - start) | 0;
      const toCovered = (next - start) | 0;
      for (let at = start; at < end; at = (at + 1) | 0) {
        const under = (covered[(at + toCovered) | 0] = pixels[at] as number);
        const over = source[(at + toSource) | 0] as number;
        const share = Math.imul((over & 0xff) + ((over >> 7) & 1), opacity) >> 8;
        pixels[at] = mix(under, over >> 8, share);
      }
      next = (end + toCovered) | 0;
      covered[next++] = start;
      covered[next++] = end;
    }
    covered[next++] = minX;
    covered[next++] = minY;
    covered[next++] = maxX;
    covered[next++] = maxY;
    covered[next++] = depth;
    this.top = next;
    this.changes.mark(minX, minY, maxX, maxY);
  }

  /** Takes off all that was laid on since it had this depth, the latest first. */
  uncover(depth: number): void {
    const { pixels, covered } = this;
    const pop = (): number => covered[--this.top] as number;
    while (this.top > depth) {
      const [below, maxY, maxX, minY, minX] = [pop(), pop(), pop(), pop(), pop()];
      this.changes.mark(minX, minY, maxX, maxY);
      for (let next = this.top; next > below;) {
        const end = covered[--next] as number;
        const start = covered[--next] as number;
        const toCovered = (next - end) | 0;
        for (let at = start; at < end; at = (at + 1) | 0)
          pixels[at] = covered[(at + toCovered) | 0] as number;
        next = (start + toCovered) | 0;
      }
      this.top = below;
    }
  }

  private makeRoom(length: number): void {
    if (this.top + length <= this.covered.length) return;
    const larger = new Int32Array(2 * (this.top + length));
    larger.set(this.covered);
    this.covered = larger;
  }
}
