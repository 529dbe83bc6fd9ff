import type { Sketch } from '../../model/puzzle/editor/Sketch.ts';
import type { MyBoard, MyBoards } from '../../storage/boards/MyBoards.ts';

/** Keeps a board as a draft of its own when Clear or a smaller size takes its pieces, since Undo does not outlast the editor. */
export class SpareDraft {
  /** For what such changes have left, the board before the first of them. */
  private readonly origins = new WeakMap<Sketch, Sketch>();
  private readonly copies = new Map<Sketch, MyBoard>();

  constructor(private readonly boards: MyBoards) {}

  /** For a change to the whole board. */
  note(before: Sketch, after: Sketch): void {
    const hasLost = after.pieces < before.pieces;
    const origin = this.origins.get(before) ?? (hasLost ? before : undefined);
    if (origin) this.origins.set(after, origin);
    // A drag that shrank the room may have grown it again.
    else this.release(before);
  }

  /** Called before the draft is saved. Gives whether it has made a copy. */
  cover(shown: Sketch, { rules, title }: MyBoard): boolean {
    const origin = this.origins.get(shown);
    if (!origin || this.copies.has(origin)) return false;
    this.copies.set(origin, this.boards.saveDraft(this.boards.create(rules, origin.rows, title)));
    return true;
  }

  /** Called after the draft is saved. A board that Undo has brought back no longer needs a copy. */
  release(shown: Sketch): void {
    const copy = this.copies.get(shown);
    if (copy) this.boards.dropDraft(copy);
    this.copies.delete(shown);
  }
}
