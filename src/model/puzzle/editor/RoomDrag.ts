import { clamp } from '../../numbers.ts';
import { Point } from '../../Point.ts';
import type { BoardEditor } from './BoardEditor.ts';
import type { Sketch } from './Sketch.ts';

/** One drag of a room's corner. Each size is cut from the board as the drag found it, and one Undo takes it all back. */
export class RoomDrag {
  readonly origin: Sketch;
  #room: Point;
  private latest: Sketch;

  constructor(private readonly editor: BoardEditor) {
    this.origin = this.latest = editor.sketch;
    this.#room = this.origin.room;
  }

  /** The size asked for. The sketch's own is less if the last row or column is all walls. */
  get room(): Point {
    return this.#room;
  }

  /** Whether nothing else has changed the board since. */
  isOn({ sketch }: BoardEditor): boolean {
    return sketch === this.latest;
  }

  /** Gives whether the board has changed. */
  to({ x, y }: Point): boolean {
    const { origin, latest } = this;
    this.#room = new Point(clamp(x, 1, origin.size), clamp(y, 1, origin.size));
    const next = origin.withRoom(this.#room);
    if (next.rows.join() === latest.rows.join()) return false;
    this.editor.change(next, latest !== origin);
    this.latest = next;
    return true;
  }
}
