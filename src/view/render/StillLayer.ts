import { Rect } from '../../model/Rect.ts';
import { COLOUR, SCREEN } from '../theme.ts';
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
  private paintedRows = 0;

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

  get isStale(): boolean {
    return this.paintedRows < StillLayer.ROWS;
  }

  /** The top of the picture, as far down as it shows the drawing. */
  get upToDate(): Rect {
    return SCREEN.part(0, 0, SCREEN.width, (SCREEN.height * this.paintedRows) / StillLayer.ROWS);
  }

  show(drawing: Drawing): void {
    const { wanted } = this;
    const { COLUMNS, ROWS } = StillLayer;
    const { scale } = this.rasteriser;
    // A thin line can tint the pixel beside it.
    const tileAt = (units: number, pixels: number): number =>
      Math.floor((units * scale + pixels) / this.tileSize);
    this.drawing = drawing;
    this.paintedRows = 0;
    wanted.fill(0);
    drawing.survey(({ left, top, right, bottom }, hash) => {
      const lastRow = Math.min(ROWS - 1, tileAt(bottom, 1));
      const lastColumn = Math.min(COLUMNS - 1, tileAt(right, 1));
      for (let row = Math.max(0, tileAt(top, -1)); row <= lastRow; row++)
        for (let column = Math.max(0, tileAt(left, -1)); column <= lastColumn; column++)
          wanted[row * COLUMNS + column] = mixed(wanted[row * COLUMNS + column] as number, hash);
    });
  }

  /** Brings this share of the picture up to date, from the top. Short of all of it, the next row is a soft edge. */
  repaint(share: number): void {
    this.paintedRows = Math.floor(share * StillLayer.ROWS);
    for (let row = 0; row <= this.paintedRows && row < StillLayer.ROWS; row++)
      this.repaintRow(row, row === this.paintedRows);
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
    const pixels = rasteriser.pixelsOf(area, (painter) => {
      painter.fill(inUnits, COLOUR.ground);
      this.drawing.draw(painter, inUnits);
    });
    const inFrame = picture.part(left, top, width, height);
    if (isSoftEdge) frame.fadeInStill(inFrame, pixels);
    else frame.setStill(inFrame, pixels);
    if (left === 0 || right === picture.width)
      frame.fillMargins(picture.part(0, top, picture.width, height), StillLayer.GROUND);
  }
}
