import type { Painter } from './Painter.ts';

/** A picture in two layers, so that a frame need draw only what moves. */
export interface Picture {
  readonly isMoving: boolean;
  readonly hasStillChanged: boolean;
  /** The share of it, from the top, that shows. Below that, the previous picture is still being wiped away. */
  readonly revealed: number;
  drawStill(painter: Painter): void;
  drawMoving(painter: Painter): void;
}

/** Each platform has its own way to put a picture on the screen. */
export interface PictureRenderer {
  render(picture: Picture): void;
}
