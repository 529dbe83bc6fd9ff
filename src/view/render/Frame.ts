import type { Rect } from '../../model/Rect.ts';
import { ChangedTiles } from './ChangedTiles.ts';

/**
 * The pixels that go to the window. Each is a 32-bit 0x..RRGGBB whose top byte is unused: the form that
 * windows use, so SDL converts nothing. What moves is laid straight onto them, and taken off again.
 */
export class Frame {
  readonly changes: ChangedTiles;
  /** A stack of what has been covered: each run of pixels, then where it starts and how long it is. */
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

  /** The colour that lies `share` 256ths of the way from one to the other. Red and blue go in one step. */
  static mix(from: number, to: number, share: number): number {
    const rest = 256 - share;
    const redAndBlue = Math.imul(from & 0xff00ff, rest) + Math.imul(to & 0xff00ff, share);
    const green = (from & 0xff00) * rest + (to & 0xff00) * share;
    return ((redAndBlue >>> 8) & 0xff00ff) | ((green >>> 8) & 0xff00);
  }

  /** Turns a canvas's bytes, where they lie, into 0xRRGGBBAA: the form of all that is put on a frame. */
  static pixelsOf({ buffer, byteOffset, length }: Uint8ClampedArray): Int32Array {
    Buffer.from(buffer, byteOffset, length).swap32();
    return new Int32Array(buffer, byteOffset, length / 4);
  }

  /** Puts a piece of the still picture in place. */
  setStill(area: Rect, still: Int32Array): void {
    const { left, top, width, height } = area;
    this.changes.markArea(area);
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
    this.changes.markArea(area);
    const { pixels } = this;
    for (let row = 0; row < height; row++) {
      const share = Math.round(256 * (1 - row / height));
      const [from, to] = [row * width, (top + row) * this.width + left];
      for (let x = 0; x < width; x++)
        pixels[to + x] = Frame.mix(
          pixels[to + x] as number,
          (still[from + x] as number) >> 8,
          share,
        );
    }
  }

  /** Carries the ends of a band of the picture out to the sides of a wider window, fading to `ground`. */
  fillMargins(band: Rect, ground: number): void {
    const { pixels, width } = this;
    const reach = band.width / 10;
    const fade = (edge: number, distance: number): number =>
      Frame.mix(
        pixels[edge] as number,
        ground,
        Math.min(256, Math.round((256 * distance) / reach)),
      );
    for (let y = band.top; y < band.bottom; y++) {
      const row = y * width;
      if (band.width < width) this.changes.markRun(row, width);
      for (let x = 0; x < band.left; x++) pixels[row + x] = fade(row + band.left, band.left - x);
      for (let x = band.right; x < width; x++)
        pixels[row + x] = fade(row + band.right - 1, x - band.right);
    }
  }

  /** Lays `length` of a sprite's pixels over the frame's. `opacity` is in 256ths. */
  cover(start: number, length: number, sprite: Int32Array, from: number, opacity: number): void {
    if (this.top + length + 2 > this.covered.length) this.makeRoom(length);
    const { pixels, covered, top } = this;
    this.changes.markRun(start, length);
    for (let index = 0; index < length; index++) {
      const under = (covered[top + index] = pixels[start + index] as number);
      const over = sprite[from + index] as number;
      const share = (((over & 0xff) + ((over >> 7) & 1)) * opacity) >> 8;
      if (share > 0)
        pixels[start + index] = share === 256 ? over >> 8 : Frame.mix(under, over >> 8, share);
    }
    covered[top + length] = start;
    covered[top + length + 1] = length;
    this.top += length + 2;
  }

  /** Takes off all that was laid on since it had this depth, the latest first. */
  uncover(depth: number): void {
    const { pixels, covered } = this;
    while (this.top > depth) {
      const start = covered[this.top - 2] as number;
      const length = covered[this.top - 1] as number;
      const from = (this.top -= length + 2);
      this.changes.markRun(start, length);
      for (let index = 0; index < length; index++)
        pixels[start + index] = covered[from + index] as number;
    }
  }

  private makeRoom(length: number): void {
    const larger = new Int32Array(2 * (this.covered.length + length));
    larger.set(this.covered);
    this.covered = larger;
  }
}
