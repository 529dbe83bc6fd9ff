import { createCanvas } from '@napi-rs/canvas';
import { Rect } from '../model/Rect.ts';
import type { GarbageCollector } from './GarbageCollector.ts';
import { Damage } from './Damage.ts';
import type { Display } from './Display.ts';
import { registerFonts } from './fonts.ts';
import { Frame } from './Frame.ts';
import { Painter } from './Painter.ts';
import { COLOUR, SCREEN } from './theme.ts';

/** A picture in two layers, so that a frame need draw only what moves. */
export interface Picture {
  readonly isMoving: boolean;
  drawStill(painter: Painter): void;
  drawMoving(painter: Painter): void;
}

/**
 * Turns a picture into a frame at the window's pixel size. The still layer is drawn only when it
 * changes. The moving layer is drawn on a clear canvas, and only the parts it touched are read back.
 */
export class Renderer {
  private surface: { scale: number; painter: Painter; damage: Damage; frame: Frame } | undefined;

  constructor(
    private readonly display: Display,
    private readonly collector?: GarbageCollector,
  ) {
    registerFonts();
  }

  render(picture: Picture, hasStillChanged: boolean): void {
    const isResized = this.surface?.scale !== this.display.viewport.scale;
    if (!this.surface || isResized) this.surface = this.createSurface();
    const { scale, painter, damage, frame } = this.surface;

    let bytesRead = 0;
    if (hasStillChanged || isResized) {
      painter.fill(SCREEN.grown(1 / scale), COLOUR.ground);
      picture.drawStill(painter);
      frame.setStill(painter.canvas.data());
      painter.erase(damage.take());
      bytesRead += frame.pixels.byteLength;
    }

    picture.drawMoving(painter);
    const areas = damage.take();
    const patches = areas.map((area) => ({ area, rgba: painter.read(area) }));
    painter.erase(areas);
    frame.setMoving(patches);
    this.display.present(frame);

    for (const { rgba } of patches) bytesRead += rgba.length;
    this.collector?.afterReading(bytesRead);
    if (!picture.isMoving) this.collector?.atRest();
  }

  private createSurface(): NonNullable<Renderer['surface']> {
    const { scale, picture } = this.display.viewport;
    const { width, height } = picture;
    const damage = new Damage(new Rect(0, 0, width, height));
    return {
      scale,
      damage,
      painter: new Painter(createCanvas(width, height), scale, damage),
      frame: new Frame(width, height),
    };
  }
}
