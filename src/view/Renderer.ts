import { createCanvas } from '@napi-rs/canvas';
import type { Display } from './Display.ts';
import { registerFonts } from './fonts.ts';
import { Painter } from './Painter.ts';

/** A picture in two layers, so that a frame need draw only what moves. */
export interface Picture {
  drawStill(painter: Painter): void;
  drawMoving(painter: Painter): void;
}

/** Turns a picture into a frame at the window's pixel size, and keeps its still layer for the next. */
export class Renderer {
  private layers: { scale: number; still: Painter; frame: Painter } | undefined;

  constructor(private readonly display: Display) {
    registerFonts();
  }

  render(picture: Picture, hasStillChanged: boolean): void {
    const { scale, picture: area } = this.display.viewport;
    const isResized = this.layers?.scale !== scale;
    if (!this.layers || isResized) {
      const frame = new Painter(createCanvas(area.width, area.height), scale);
      this.layers = { scale, frame, still: frame.twin() };
    }
    const { still, frame } = this.layers;
    if (hasStillChanged || isResized) {
      still.clear();
      picture.drawStill(still);
    }
    frame.copy(still);
    picture.drawMoving(frame);
    this.display.present(frame.canvas);
  }
}
