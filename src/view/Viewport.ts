import { Point } from '../model/Point.ts';
import { Rect } from '../model/Rect.ts';
import { SCREEN } from './theme.ts';

/** A window's size in the units of its mouse positions, and in pixels. They differ on HiDPI. */
export interface WindowSize {
  readonly width: number;
  readonly height: number;
  readonly pixelWidth: number;
  readonly pixelHeight: number;
}

/** Where the picture sits in a window of any shape. Drawing and pointing both go through it. */
export class Viewport {
  /** Pixels for each unit of the picture. */
  readonly scale: number;
  /** In whole pixels, centred, and never empty. */
  readonly picture: Rect;

  constructor(private readonly size: WindowSize) {
    const { pixelWidth, pixelHeight } = size;
    this.scale = Math.max(
      1 / SCREEN.height,
      Math.min(pixelWidth / SCREEN.width, pixelHeight / SCREEN.height),
    );
    const width = Math.round(SCREEN.width * this.scale);
    const height = Math.round(SCREEN.height * this.scale);
    this.picture = new Rect((pixelWidth - width) >> 1, (pixelHeight - height) >> 1, width, height);
  }

  toPicture(x: number, y: number): Point {
    const { width, height, pixelWidth, pixelHeight } = this.size;
    const pixel = new Point((x * pixelWidth) / width, (y * pixelHeight) / height);
    return pixel.minus(this.picture.at(0, 0)).times(1 / this.scale);
  }
}
