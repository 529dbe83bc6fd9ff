import type { MyBoard, MyBoards } from '../../storage/boards/MyBoards.ts';
import { MyPacks } from '../../storage/boards/MyPacks.ts';
import { type PackRow, PackView } from '../../view/editor/PackView.ts';
import { OpenBoard } from './OpenBoard.ts';
import type { PackEditor } from './PackEditor.ts';

export interface ListedBoard extends PackRow {
  readonly work: () => MyBoard;
}

/** The Pack tab's list, in pages: the chosen pack's levels, and then the drafts that are meant for it. */
export class PackList {
  #first = 0;
  /** All but the open board's, which changes. */
  private drafts: readonly MyBoard[] = [];

  constructor(
    private readonly boards: MyBoards,
    private readonly editor: PackEditor,
    private readonly open: OpenBoard,
  ) {
    this.follow();
  }

  /** How many rows lie before the page. */
  get first(): number {
    return this.#first;
  }

  get page(): ListedBoard[] {
    return this.rows.slice(this.#first, this.#first + PackView.ROWS);
  }

  get rows(): ListedBoard[] {
    const { stored } = this.editor;
    const { work, isAsInPack } = this.open;
    if (!stored) return [];
    const levels = stored.levels.map((level) => {
      const key = MyPacks.keyOf(level);
      const isOpen = key === work.level;
      const hasDraft = isOpen ? !isAsInPack : this.drafts.some((draft) => draft.level === key);
      const { place, title } = level;
      return {
        place,
        title,
        isOpen,
        hasDraft,
        work: () => OpenBoard.of(this.boards, stored.rules, level),
      };
    });
    const waiting = [...this.drafts, work]
      .filter(({ level }) => level === stored.region)
      .sort((a, b) => (a.id < b.id ? -1 : 1))
      .map((draft) => ({
        title: draft.title,
        isOpen: draft === work,
        hasDraft: true,
        work: () => draft,
      }));
    return [...levels, ...waiting];
  }

  /** A board that is not in the list counts as coming after its end. */
  neighbour(step: -1 | 1): ListedBoard | undefined {
    const { rows } = this;
    const index = rows.findIndex(({ isOpen }) => isOpen);
    return rows[(index < 0 ? rows.length : index) + step];
  }

  canTurn(step: -1 | 1): boolean {
    return this.#first + step * PackView.ROWS in this.rows;
  }

  turn(step: -1 | 1): void {
    this.#first += step * PackView.ROWS;
  }

  /** Looks at the drafts again, and turns to the open board's page, or else to the last. */
  follow(): void {
    this.drafts = this.boards.drafts().filter(({ id }) => id !== this.open.work.id);
    const { rows } = this;
    const open = rows.findIndex(({ isOpen }) => isOpen);
    const index = open < 0 ? Math.max(0, rows.length - 1) : open;
    this.#first = index - (index % PackView.ROWS);
  }
}
