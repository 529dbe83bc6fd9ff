import { Rect } from '../../model/Rect.ts';
import type { Sprite } from './Frame.ts';
import type { Rasteriser } from './Rasteriser.ts';
import type { Shape } from './ShapePainter.ts';

/** Has the canvas draw each sprite once, and keeps the pixels. */
export class SpriteCache {
  /** At one pixel to a unit. An animation's sprites are small, and its many sizes come and go. */
  private static readonly MAX_PIXELS = 300_000;

  private readonly sprites = new Map<string, Sprite>();
  private kept = 0;

  constructor(private readonly rasteriser: Rasteriser) {}

  spriteOf(shape: Shape): Sprite {
    return this.sprites.get(shape.key) ?? this.keep(shape.key, this.draw(shape));
  }

  private keep(key: string, sprite: Sprite): Sprite {
    const limit = SpriteCache.MAX_PIXELS * this.rasteriser.scale ** 2;
    for (const [oldest, { pixels }] of this.sprites) {
      if (this.kept + sprite.pixels.length <= limit) break;
      this.sprites.delete(oldest);
      this.kept -= pixels.length;
    }
    this.sprites.set(key, sprite);
    this.kept += sprite.pixels.length;
    return sprite;
  }

  private draw({ bounds, spill, draw }: Shape): Sprite {
    const { scale } = this.rasteriser;
    const margin = Math.ceil(spill * scale) + 1;
    const width = Math.ceil(bounds.width * scale) + 2 * margin;
    const height = Math.ceil(bounds.height * scale) + 2 * margin;
    const area = new Rect(-margin, -margin, width, height);
    const pixels = this.rasteriser.pixelsOf(area, (painter) =>
      painter.movedFrom(bounds.at(0, 0), draw),
    );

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
