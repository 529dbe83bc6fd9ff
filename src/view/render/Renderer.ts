import { createCanvas } from '@napi-rs/canvas';
import { Rect } from '../../model/Rect.ts';
import type { Display } from '../Display.ts';
import { registerFonts } from '../fonts.ts';
import { Frame } from './Frame.ts';
import type { GarbageCollector } from './GarbageCollector.ts';
import { LaidShapes } from './LaidShapes.ts';
import { Painter } from '../Painter.ts';
import { SpriteCache } from './SpriteCache.ts';
import { SpritePainter } from './SpritePainter.ts';
import { COLOUR, SCREEN } from '../theme.ts';
import type { Viewport } from '../Viewport.ts';

export type Layer = 'still' | 'moving';

/** A picture in two layers, so that a frame need draw only what moves. */
export interface Picture {
  readonly isMoving: boolean;
  readonly hasStillChanged: boolean;
  /** During a change of screen: how far this frame goes from the previous one to the still layer, up to 1. */
  readonly fade: number | undefined;
  drawStill(painter: Painter): void;
  drawMoving(painter: Painter): void;
}

interface Surface {
  readonly viewport: Viewport;
  readonly frame: Frame;
  readonly still: Painter;
  readonly moving: SpritePainter;
  readonly laid: LaidShapes;
}

/**
 * Turns a picture into a frame at the window's pixel size. The still layer is drawn on a canvas, and only
 * when it changes. The moving layer is laid over it from sprites.
 */
export class Renderer {
  /** The canvas is read in strips of about this size, which stay in the processor's cache while they are converted. */
  private static readonly STRIP_PIXELS = 65_536;

  private surface: Surface | undefined;
  private bytesRead = 0;

  constructor(
    private readonly display: Display,
    private readonly collector?: GarbageCollector,
  ) {
    registerFonts();
  }

  render(picture: Picture): void {
    const { viewport } = this.display;
    const isNew = this.surface?.viewport !== viewport;
    if (!this.surface || isNew) this.surface = this.createSurface(viewport);
    const { frame, still, moving, laid } = this.surface;

    if (picture.hasStillChanged || isNew) {
      still.erase();
      still.fill(SCREEN.grown(1 / viewport.scale), COLOUR.ground);
      picture.drawStill(still);
      const dropped = still.dropIdleSprites();
      this.collector?.afterDropping(dropped);
    }
    if (picture.hasStillChanged || isNew || picture.fade !== undefined) {
      laid.clear();
      this.copyStill(this.surface, isNew ? 1 : (picture.fade ?? 1));
    }
    picture.drawMoving(moving);
    laid.endFrame();
    this.display.present(frame);
    this.collector?.afterReading(this.bytesRead);
    this.bytesRead = 0;
    if (!picture.isMoving) this.collector?.atRest();
  }

  private copyStill({ viewport: { picture }, frame, still }: Surface, share: number): void {
    const rows = Math.ceil(Renderer.STRIP_PIXELS / picture.width);
    for (let top = 0; top < picture.height; top += rows) {
      const strip = new Rect(0, top, picture.width, Math.min(rows, picture.height - top));
      const pixels = Frame.pixelsOf(still.read(strip));
      frame.setStill(
        picture.part(0, top, strip.width, strip.height),
        pixels,
        Math.round(256 * share),
      );
      this.bytesRead += pixels.byteLength;
    }
    frame.fillMargins(picture, parseInt(COLOUR.ground.slice(1), 16));
  }

  private createSurface(viewport: Viewport): Surface {
    const { scale, picture, window } = viewport;
    const frame = new Frame(window.width, window.height);
    const sprites = new SpriteCache(scale, (bytes) => (this.bytesRead += bytes));
    const laid = new LaidShapes(frame);
    return {
      viewport,
      laid,
      frame,
      still: new Painter(createCanvas(picture.width, picture.height), scale),
      moving: new SpritePainter(frame, picture, scale, sprites, laid),
    };
  }
}
