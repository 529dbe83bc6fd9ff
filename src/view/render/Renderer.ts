import { registerFonts } from '../canvas.ts';
import type { Picture, PictureRenderer } from '../Picture.ts';
import { SCREEN } from '../theme.ts';
import type { Viewport } from '../Viewport.ts';
import { Frame } from './Frame.ts';
import type { GarbageCollector } from './GarbageCollector.ts';
import { LaidShapes } from './LaidShapes.ts';
import { Rasteriser } from './Rasteriser.ts';
import { ShapeLister } from './ShapeLister.ts';
import { SpriteCache } from './SpriteCache.ts';
import { SpritePainter } from './SpritePainter.ts';
import { StillLayer } from './StillLayer.ts';

/** A window that is handed its pixels. */
export interface FrameDisplay {
  /** A new object whenever the window's size changes. */
  readonly viewport: Viewport;
  /** The window's own pixels, if the next frame can be drawn straight on them. A new array whenever they have been lost. */
  readonly pixels?: Int32Array | undefined;
  /** Shows a frame the size of the window. */
  present(frame: Frame): void;
}

interface Surface {
  readonly viewport: Viewport;
  readonly pixels: Int32Array | undefined;
  readonly frame: Frame;
  readonly still: StillLayer;
  readonly moving: SpritePainter;
  readonly laid: LaidShapes;
}

/**
 * Turns a picture into a frame at the window's pixel size. The still layer is redrawn only where it has
 * changed, and the moving layer is laid over it from sprites.
 */
export class Renderer implements PictureRenderer {
  private readonly lister = new ShapeLister();
  private surface: Surface | undefined;

  constructor(
    private readonly display: FrameDisplay,
    private readonly collector?: GarbageCollector,
  ) {
    registerFonts();
  }

  render(picture: Picture): void {
    const { viewport, pixels } = this.display;
    const isNew = this.surface?.viewport !== viewport || this.surface.pixels !== pixels;
    if (!this.surface || isNew) this.surface = this.createSurface(viewport, pixels);
    const { frame, still, moving, laid } = this.surface;

    if (picture.hasStillChanged || isNew)
      still.show(this.lister.record((painter) => picture.drawStill(painter)));
    if (still.stale) {
      laid.clear();
      still.repaint(isNew ? 1 : picture.revealed);
    }
    moving.clipped(SCREEN, still.stale, () => picture.drawMoving(moving));
    laid.endFrame();
    this.display.present(frame);
    this.collector?.afterFrame(picture.isMoving);
  }

  private createSurface(viewport: Viewport, pixels: Int32Array | undefined): Surface {
    const { scale, picture, window } = viewport;
    const frame = new Frame(window.width, window.height, StillLayer.GROUND, pixels);
    const laid = new LaidShapes(frame);
    // Bands are wide and some sprites are tall, so one canvas for both would be large.
    const rasteriser = (): Rasteriser => new Rasteriser(scale, this.collector);
    return {
      viewport,
      pixels,
      laid,
      frame,
      still: new StillLayer(frame, picture, rasteriser()),
      moving: new SpritePainter(frame, picture, scale, new SpriteCache(rasteriser()), laid),
    };
  }
}
