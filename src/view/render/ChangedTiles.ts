import { Rect } from '../../model/Rect.ts';

/** Which parts of a frame have been written to since it was last shown, to the nearest square tile. */
export class ChangedTiles {
  /** A tile is 16 pixels wide. */
  private static readonly SHIFT = 4;

  private readonly columns: number;
  private readonly marks: Uint8Array;

  constructor(
    private readonly width: number,
    private readonly height: number,
  ) {
    this.columns = ((width - 1) >> ChangedTiles.SHIFT) + 1;
    this.marks = new Uint8Array(this.columns * (((height - 1) >> ChangedTiles.SHIFT) + 1)).fill(1);
  }

  /** The area is not empty, and ends before `right` and `bottom`. */
  mark(left: number, top: number, right: number, bottom: number): void {
    const { SHIFT } = ChangedTiles;
    for (let row = top >> SHIFT; row <= (bottom - 1) >> SHIFT; row++)
      for (let column = left >> SHIFT; column <= (right - 1) >> SHIFT; column++)
        this.marks[row * this.columns + column] = 1;
  }

  markAll(): void {
    this.marks.fill(1);
  }

  /** Gives them as rectangles, and forgets them. Tiles side by side are joined, and so are equal runs of them in rows that touch. */
  take(): Rect[] {
    const { marks, columns, width, height } = this;
    const size = 1 << ChangedTiles.SHIFT;
    const rects: Rect[] = [];
    for (let tile = marks.indexOf(1); tile >= 0; tile = marks.indexOf(1, tile)) {
      const [left, top] = [(tile % columns) * size, Math.floor(tile / columns) * size];
      let right = left;
      do right += size;
      while (++tile % columns !== 0 && marks[tile] === 1);
      const run = new Rect(left, top, Math.min(right, width) - left, Math.min(size, height - top));
      const above = rects.findIndex(
        (one) => one.bottom === top && one.left === left && one.width === run.width,
      );
      if (above < 0) rects.push(run);
      else rects[above] = run.joined(rects[above] as Rect);
    }
    marks.fill(0);
    return rects;
  }
}
