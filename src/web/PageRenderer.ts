import type { Canvas } from '@napi-rs/canvas';
import type { Painter } from '../view/Painter.ts';
import type { Picture, PictureRenderer } from '../view/Picture.ts';
import { CanvasPainter } from '../view/render/CanvasPainter.ts';
import { COLOUR, SCREEN } from '../view/theme.ts';
import { Viewport } from '../view/Viewport.ts';

/** Views draw straight on two canvases, the moving layer over the still one, and the browser lays them together. */
export class PageRenderer implements PictureRenderer {
  /** An offscreen canvas sends its frames past the page's own painting, which is a fifth of a frame's cost. */
  private readonly layers = ['still', 'moving'].map((id) => {
    const element = document.getElementById(id) as HTMLCanvasElement;
    return { element, canvas: element.transferControlToOffscreen() };
  });
  private fitted: { viewport: Viewport; painters: Painter[] } | undefined;
  private shown: Viewport | undefined;

  /** It has one pixel of the canvas to each of the display's, so it is sharp at any zoom. */
  get viewport(): Viewport {
    return this.fit().viewport;
  }

  render(picture: Picture): void {
    const { viewport, painters } = this.fit();
    const [still, moving] = painters as [Painter, Painter];
    if (picture.hasStillChanged || viewport !== this.shown) {
      still.fill(SCREEN.grown(1), COLOUR.ground);
      picture.drawStill(still);
    }
    this.shown = viewport;
    this.layers[1]?.canvas.getContext('2d')?.clearRect(0, 0, SCREEN.width + 1, SCREEN.height + 1);
    picture.drawMoving(moving);
  }

  private fit(): NonNullable<PageRenderer['fitted']> {
    const [width, height, density] = [innerWidth, innerHeight, devicePixelRatio];
    const size = {
      width,
      height,
      pixelWidth: Math.round(width * density),
      pixelHeight: Math.round(height * density),
    };
    if (this.fitted?.viewport.isFor(size)) return this.fitted;
    const viewport = new Viewport(size);
    const { picture, scale } = viewport;
    const painters = this.layers.map(({ element, canvas }) => {
      Object.assign(canvas, { width: picture.width, height: picture.height });
      for (const side of ['left', 'top', 'width', 'height'] as const)
        element.style[side] = `${picture[side] / density}px`;
      return new CanvasPainter(canvas as unknown as Canvas, scale);
    });
    return (this.fitted = { viewport, painters });
  }
}
