import type { Level } from '../../model/puzzle/campaign/Level.ts';
import { withLevelChanged } from '../../model/puzzle/editor/packEdits.ts';
import type { PackBoard } from '../../model/puzzle/packs/Pack.ts';
import type { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import type { MyBoard, MyBoards } from '../../storage/boards/MyBoards.ts';
import { type MyPack, MyPacks } from '../../storage/boards/MyPacks.ts';
import type { Storage } from '../../storage/Storage.ts';

/**
 * The board that is open in the editor, stored after each change. If it is a pack's level, its title and its
 * idea go straight into the pack, and it is a draft only while it differs from that level.
 */
export class OpenBoard {
  private static readonly IDEA = '# idea: ';

  private readonly boards: MyBoards;
  private readonly packs: MyPacks;

  constructor(
    { boards, packs }: Pick<Storage, 'boards' | 'packs'>,
    public work: MyBoard,
  ) {
    this.boards = boards;
    this.packs = packs;
  }

  /** The work on a level: its draft if it has one. */
  static of(boards: MyBoards, rules: PuzzleRules, level: Level): MyBoard {
    const key = MyPacks.keyOf(level);
    return (
      boards.drafts().find((draft) => draft.level === key) ?? OpenBoard.fresh(boards, rules, level)
    );
  }

  static fresh(boards: MyBoards, rules: PuzzleRules, level: Level): MyBoard {
    const { title, idea, board } = level;
    const comments = OpenBoard.withIdea([], idea);
    return { ...boards.create(rules, board), title, comments, level: MyPacks.keyOf(level) };
  }

  /** The pack that it is a level of, or is meant for. */
  get pack(): MyPack | undefined {
    const { level: key, rules } = this.work;
    return this.packs.of(rules).find(({ region }) => key?.startsWith(region));
  }

  /** As its pack has it. */
  get level(): Level | undefined {
    return this.pack?.levels.find((level) => MyPacks.keyOf(level) === this.work.level);
  }

  get idea(): string {
    const { IDEA } = OpenBoard;
    return this.work.comments.find((line) => line.startsWith(IDEA))?.slice(IDEA.length) ?? '';
  }

  /** Whether its pack has it just as it is. */
  get isAsInPack(): boolean {
    const { level, work, idea } = this;
    return (
      level?.board.join() === work.board.join() &&
      level.title.trim() === work.title.trim() &&
      level.idea.trim() === idea.trim()
    );
  }

  /** As a new level. It leaves out the comments that would speak for the whole pack. */
  get entry(): PackBoard {
    const { title, board, comments } = this.work;
    const own = comments.filter((line) => !/^# (idea|pack|author):/.test(line));
    return { title, idea: this.idea, board, comments: own };
  }

  setBoard(board: readonly string[]): void {
    this.store({ board });
  }

  setTitle(title: string): void {
    this.tellPack({ title });
    this.store({ title });
  }

  setIdea(idea: string): void {
    this.tellPack({ idea });
    this.store({ comments: OpenBoard.withIdea(this.work.comments, idea) });
  }

  /** Gives whether it had to take a new name, since its file was changed elsewhere. */
  keep(): boolean {
    const { id } = this.work;
    this.work = this.boards.keep(this.work);
    return this.work.id !== id;
  }

  /** It has been written into a pack, so its draft can go. */
  becomes(level: Level): void {
    this.boards.dropDraft(this.work);
    this.work = OpenBoard.fresh(this.boards, this.work.rules, level);
  }

  /** Called before its level leaves the pack. If it has been changed, the level as it was is a draft too. */
  detach(): void {
    const { level, work, boards } = this;
    if (level && level.board.join() !== work.board.join())
      boards.saveDraft({ ...OpenBoard.fresh(boards, work.rules, level), level: undefined });
    this.store({ level: undefined });
  }

  private static withIdea(comments: readonly string[], idea: string): string[] {
    const others = comments.filter((line) => !line.startsWith(OpenBoard.IDEA));
    return idea ? [OpenBoard.IDEA + idea, ...others] : others;
  }

  private tellPack(words: Partial<PackBoard>): void {
    const { pack, level } = this;
    if (pack && level) this.packs.change(pack, (now) => withLevelChanged(now, level.board, words));
  }

  private store(changes: Partial<MyBoard>): void {
    const work = (this.work = { ...this.work, ...changes });
    if (this.isAsInPack) {
      this.boards.dropDraft(work);
      this.work = { ...work, draftStamp: undefined };
    } else this.work = this.boards.saveDraft(work);
  }
}
