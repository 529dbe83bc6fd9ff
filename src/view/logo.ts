import type { Canvas } from '@napi-rs/canvas';
import { Point } from '../model/Point.ts';
import { createCanvas } from './canvas.ts';
import { LOGO } from './icons.ts';
import { CanvasPainter } from './render/CanvasPainter.ts';

/** The logo on a clear square, as the icon of the window and of the downloads. */
export function logoAt(size: number): Canvas {
  const painter = new CanvasPainter(createCanvas(size, size), 1);
  LOGO.draw(painter, new Point(size / 2, size / 2), size);
  return painter.canvas;
}
