import { createCanvas } from '@napi-rs/canvas';
import { Point } from '../../model/Point.ts';
import { Rect } from '../../model/Rect.ts';
import { Frame } from './Frame.ts';
import { Painter } from '../Painter.ts';

/** A drawing as ready pixels. */
export interface Sprite {
  readonly width: number;
  readonly height: number;
  /** The pixels on each side beyond the drawing's bounds, which outlines spill into. */
  readonly margin: number;
  readonly pixels: Int32Array;
  /** For each row, where its visible pixels begin and end. */
  readonly spans: Uint16Array;
}

/** Has the canvas draw each sprite once, and keeps the pixels. */
export class SpriteCache {
  /** At one pixel to a unit. An animation's sprites are small, and its many sizes come and go. */
  private static readonly MAX_PIXELS = 300_000;

  private readonly sprites = new Map<string, Sprite>();
  private kept = 0;
  private painter: Painter;

  /** `onRead` is told how many bytes have been read from a canvas. */
  constructor(
    private readonly scale: number,
    private readonly onRead: (bytes: number) => void,
  ) {
    this.painter = new Painter(createCanvas(128, 128), scale);
  }

  get(key: string): Sprite | undefined {
    return this.sprites.get(key);
  }

  add(key: string, bounds: Rect, spill: number, draw: (painter: Painter) => void): Sprite {
    const sprite = this.draw(bounds, Math.ceil(spill * this.scale) + 1, draw);
    for (const [oldest, { pixels }] of this.sprites) {
      if (this.kept + sprite.pixels.length <= SpriteCache.MAX_PIXELS * this.scale ** 2) break;
      this.sprites.delete(oldest);
      this.kept -= pixels.length;
    }
    this.sprites.set(key, sprite);
    this.kept += sprite.pixels.length;
    return sprite;
  }

  private draw(bounds: Rect, margin: number, draw: (painter: Painter) => void): Sprite {
    const { scale } = this;
    const width = Math.ceil(bounds.width * scale) + 2 * margin;
    const height = Math.ceil(bounds.height * scale) + 2 * margin;
    const { canvas } = this.painter;
    if (width > canvas.width || height > canvas.height)
      this.painter = new Painter(
        createCanvas(Math.max(width, canvas.width), Math.max(height, canvas.height)),
        scale,
      );
    const { painter } = this;
    painter.erase();
    painter.shifted(new Point(margin / scale - bounds.left, margin / scale - bounds.top), () =>
      draw(painter),
    );
    const pixels = Frame.pixelsOf(painter.read(new Rect(0, 0, width, height)));
    this.onRead(pixels.byteLength);

    const spans = new Uint16Array(2 * height);
    for (let row = 0; row < height; row++) {
      let [from, to] = [0, width];
      while (from < to && pixels[row * width + from] === 0) from++;
      while (to > from && pixels[row * width + to - 1] === 0) to--;
      spans.set([from, to], 2 * row);
    }
    return { width, height, margin, pixels, spans };
  }
}
