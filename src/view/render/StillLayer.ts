import { Rect } from '../../model/Rect.ts';
import type { Painter } from '../Painter.ts';
import { COLOUR } from '../theme.ts';
import { Drawing } from './Drawing.ts';
import type { Frame } from './Frame.ts';
import { mixed } from './hash.ts';
import type { Rasteriser } from './Rasteriser.ts';

/**
 * Keeps a frame showing a drawing. The picture is cut into square tiles, each with a hash of the shapes that
 * touch it, and only tiles whose hash has changed are painted again. So views need not say what they changed.
 */
export class StillLayer {
  static readonly GROUND = parseInt(COLOUR.ground.slice(1), 16);
  /** The hash of a tile whose pixels match no drawing. */
  private static readonly UNKNOWN = -1;
  private static readonly COLUMNS = 16;
  private static readonly ROWS = 12;

  /** For each tile, the hash of what it should show and of what it does. */
  private readonly wanted = new Int32Array(StillLayer.COLUMNS * StillLayer.ROWS);
  private readonly shown = this.wanted.map(() => StillLayer.UNKNOWN);
  /** In pixels. */
  private readonly tileSize: number;
  private drawing = new Drawing();
  #stale: Rect | undefined;

  /** `picture` is where the picture lies in the frame. */
  constructor(
    private readonly frame: Frame,
    private readonly picture: Rect,
    private readonly rasteriser: Rasteriser,
  ) {
    this.tileSize = Math.ceil(
      Math.max(picture.width / StillLayer.COLUMNS, picture.height / StillLayer.ROWS),
    );
  }

  /** The area round the tiles that do not show the drawing yet, if there are any. */
  get stale(): Rect | undefined {
    return this.#stale;
  }

  show(drawing: Drawing): void {
    const { wanted } = this;
    const { COLUMNS, ROWS } = StillLayer;
    const { scale } = this.rasteriser;
    // A thin line can tint the pixel beside it.
    const tileAt = (units: number, pixels: number): number =>
      Math.floor((units * scale + pixels) / this.tileSize);
    this.drawing = drawing;
    wanted.fill(0);
    drawing.survey(({ left, top, right, bottom }, hash) => {
      const lastRow = Math.min(ROWS - 1, tileAt(bottom, 1));
      const lastColumn = Math.min(COLUMNS - 1, tileAt(right, 1));
      for (let row = Math.max(0, tileAt(top, -1)); row <= lastRow; row++)
        for (let column = Math.max(0, tileAt(left, -1)); column <= lastColumn; column++)
          wanted[row * COLUMNS + column] = mixed(wanted[row * COLUMNS + column] as number, hash);
    });
    this.findStale();
  }

  /** Brings this share of the picture up to date, from the top. Short of all of it, the next row is a soft edge. */
  repaint(share: number): void {
    const edge = Math.floor(share * StillLayer.ROWS);
    for (let row = 0; row <= edge && row < StillLayer.ROWS; row++)
      this.repaintRow(row, row === edge);
    this.findStale();
  }

  private findStale(): void {
    const { COLUMNS } = StillLayer;
    let tiles: Rect | undefined;
    this.wanted.forEach((hash, tile) => {
      if (hash === this.shown[tile]) return;
      const one = new Rect(tile % COLUMNS, Math.floor(tile / COLUMNS), 1, 1);
      tiles = tiles?.joined(one) ?? one;
    });
    this.#stale = tiles?.times(this.tileSize / this.rasteriser.scale);
  }

  /** Changed tiles that lie side by side are painted together. */
  private repaintRow(row: number, isSoftEdge: boolean): void {
    const { wanted, shown, tileSize, picture } = this;
    const [first, end] = [row * StillLayer.COLUMNS, (row + 1) * StillLayer.COLUMNS];
    for (let tile = first; tile < end; tile++) {
      const from = tile;
      for (; tile < end && shown[tile] !== wanted[tile]; tile++)
        shown[tile] = isSoftEdge ? StillLayer.UNKNOWN : (wanted[tile] as number);
      const tiles = new Rect(from - first, row, tile - from, 1).times(tileSize);
      const area = tiles.within(new Rect(0, 0, picture.width, picture.height));
      if (area.width > 0 && area.height > 0) this.paint(area, isSoftEdge);
    }
  }

  private paint(area: Rect, isSoftEdge: boolean): void {
    const { frame, picture, rasteriser } = this;
    const { left, top, right, width, height } = area;
    const inUnits = area.grown(1).times(1 / rasteriser.scale);
    const draw = (painter: Painter): void => {
      painter.fill(inUnits, COLOUR.ground);
      this.drawing.draw(painter, inUnits);
    };
    // The sheet is the whole row, so that a tile's pixels do not depend on which others are painted with it.
    const pixels = rasteriser.pixelsOf(area, draw, new Rect(0, top, picture.width, height));
    const inFrame = picture.part(left, top, width, height);
    if (isSoftEdge) frame.fadeInStill(inFrame, pixels);
    else frame.setStill(inFrame, pixels);
    if (left === 0 || right === picture.width)
      frame.fillMargins(picture.part(0, top, picture.width, height), StillLayer.GROUND);
  }
}
