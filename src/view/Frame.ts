import type { Rect } from '../model/Rect.ts';

/** A rectangle of a canvas, and its RGBA bytes. */
export interface Patch {
  readonly area: Rect;
  readonly rgba: Uint8ClampedArray;
}

/**
 * The pixels that go to the window: a still layer, with patches of what moves laid over it. Each is
 * a 32-bit 0x..RRGGBB whose top byte is unused: the form that windows use, so SDL converts nothing.
 */
export class Frame {
  readonly pixels: Uint32Array;
  private readonly still: Uint32Array;
  private patched: readonly Rect[] = [];

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Uint32Array(width * height);
    this.still = new Uint32Array(width * height);
  }

  setStill(rgba: Uint8Array): void {
    // Moved along by a byte, RGBA reads xRGB; reversed, that is the little-endian pixel. These two
    // native passes take a third of the time of a loop.
    const bytes = Buffer.from(this.still.buffer);
    bytes.set(rgba.subarray(0, -1), 1);
    bytes.swap32();
    this.pixels.set(this.still);
    this.patched = [];
  }

  /** Takes the previous patches off, and lays these on. */
  setMoving(patches: readonly Patch[]): void {
    for (const { left, top, right, bottom } of this.patched) {
      for (let row = top * this.width; row < bottom * this.width; row += this.width) {
        this.pixels.set(this.still.subarray(row + left, row + right), row + left);
      }
    }
    for (const patch of patches) this.blend(patch);
    this.patched = patches.map(({ area }) => area);
  }

  private blend({ area: { left, top, width, bottom }, rgba }: Patch): void {
    const { still, pixels } = this;
    for (let y = top, byte = 0; y < bottom; y++) {
      for (
        let index = y * this.width + left, end = index + width;
        index < end;
        index++, byte += 4
      ) {
        const alpha = (rgba[byte + 3] as number) / 255;
        if (alpha === 0) continue;
        const under = still[index] as number;
        const red = (rgba[byte] as number) * alpha + ((under >> 16) & 0xff) * (1 - alpha);
        const green = (rgba[byte + 1] as number) * alpha + ((under >> 8) & 0xff) * (1 - alpha);
        const blue = (rgba[byte + 2] as number) * alpha + (under & 0xff) * (1 - alpha);
        pixels[index] = ((red + 0.5) << 16) | ((green + 0.5) << 8) | (blue + 0.5);
      }
    }
  }
}
