import type { Level } from '../../model/puzzle/campaign/Level.ts';
import {
  entryOf,
  type PackRefusal,
  refusalOf,
  withLevelChanged,
  withLevelMoved,
  withoutLevel,
} from '../../model/puzzle/editor/packEdits.ts';
import { isBoard, type Pack } from '../../model/puzzle/packs/Pack.ts';
import type { MyPack, MyPacks } from '../../storage/boards/MyPacks.ts';
import type { OpenBoard } from './OpenBoard.ts';

/** The pack that is chosen in the editor, and what can be done between it and the open board. Each change is written at once. */
export class PackEditor {
  private chosenId: string | undefined;
  /** What is chosen when no stored pack is. It gets its file with its first level. */
  private unborn: Pack;

  constructor(
    private readonly packs: MyPacks,
    private readonly open: OpenBoard,
  ) {
    packs.refresh();
    this.chosenId = open.pack?.id;
    this.unborn = this.newPack();
  }

  get all(): MyPack[] {
    return this.packs.of(this.open.work.rules);
  }

  get stored(): MyPack | undefined {
    return this.all.find(({ id }) => id === this.chosenId);
  }

  get pack(): Pack {
    return this.stored ?? this.unborn;
  }

  get levels(): readonly Level[] {
    return this.stored?.levels ?? [];
  }

  /** The open board's, if it is in this pack. */
  get level(): Level | undefined {
    const { level } = this.open;
    return level?.region === this.stored?.region ? level : undefined;
  }

  get isWritable(): boolean {
    return this.stored?.isFolder !== true;
  }

  /** Goes round the stored packs and a new one. */
  turn(step: -1 | 1): void {
    const ids = [...this.all.map(({ id }) => id), undefined];
    this.chosenId = ids.at((ids.indexOf(this.stored?.id) + step) % ids.length);
  }

  describe(words: Partial<Pick<Pack, 'title' | 'author'>>): void {
    if (this.stored) this.change((pack) => ({ ...pack, ...words }));
    else this.unborn = { ...this.unborn, ...words };
  }

  /** Puts the open board in its level's place, or else at the end. A board that is refused stays as it is. */
  put(): PackRefusal | undefined {
    this.packs.refresh();
    const { stored, level } = this;
    const { entry } = this.open;
    const { board } = entry;
    const refusal = this.isWritable
      ? refusalOf(this.pack, board, level?.board)
      : ({ reason: 'folder' } as const);
    if (refusal) return refusal;
    const withBoard = (pack: Pack): Pack =>
      level && entryOf(pack, level.board)
        ? withLevelChanged(pack, level.board, { board })
        : { ...pack, entries: [...pack.entries, entry] };
    const pack = stored ? this.change(withBoard) : this.packs.create(withBoard(this.unborn));
    if (!pack) return { reason: 'gone' };
    this.chosenId = pack.id;
    this.unborn = this.newPack();
    this.open.becomes(pack.levels.find((one) => one.board.join() === board.join()) as Level);
    return undefined;
  }

  move(step: -1 | 1): void {
    const { level } = this;
    if (level) this.change((pack) => withLevelMoved(pack, level.board, step));
  }

  /** The board stays open, as a draft. Gives whether the pack has gone too, since a file with no level is no pack. */
  takeOut(): boolean {
    this.packs.refresh();
    const { stored, level } = this;
    this.open.detach();
    if (!stored || !level) return false;
    const rest = withoutLevel(stored, level.board);
    if (rest.entries.some(isBoard)) {
      this.change((pack) => withoutLevel(pack, level.board));
      return false;
    }
    this.unborn = rest;
    return this.packs.remove(stored);
  }

  /** Gives the path of the file, unless the pack has gone. */
  export(): string | undefined {
    this.packs.refresh();
    return this.stored && this.packs.export(this.stored);
  }

  private change(change: (pack: Pack) => Pack): MyPack | undefined {
    const { stored } = this;
    return stored && this.packs.change(stored, change);
  }

  private newPack(): Pack {
    const title = `My pack ${this.all.length + 1}`;
    return { rules: this.open.work.rules, title, author: '', comments: [], entries: [] };
  }
}
