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
  /** The whole window, in pixels. */
  readonly window: Rect;
  /** In whole pixels, centred, and never empty. */
  readonly picture: Rect;

  private readonly size: WindowSize;

  constructor(size: WindowSize) {
    const [pixelWidth, pixelHeight] = [Math.max(1, size.pixelWidth), Math.max(1, size.pixelHeight)];
    this.size = { width: size.width, height: size.height, pixelWidth, pixelHeight };
    this.window = new Rect(0, 0, pixelWidth, pixelHeight);
    this.scale = Math.min(pixelWidth / SCREEN.width, pixelHeight / SCREEN.height);
    const width = Math.round(SCREEN.width * this.scale);
    const height = Math.round(SCREEN.height * this.scale);
    this.picture = new Rect((pixelWidth - width) >> 1, (pixelHeight - height) >> 1, width, height);
  }

  isFor(size: WindowSize): boolean {
    return Object.entries(this.size).every(
      ([name, value]) => size[name as keyof WindowSize] === value,
    );
  }

  toPicture(x: number, y: number): Point {
    const { width, height, pixelWidth, pixelHeight } = this.size;
    const pixel = new Point((x * pixelWidth) / width, (y * pixelHeight) / height);
    return pixel.minus(this.picture.at(0, 0)).times(1 / this.scale);
  }
}
