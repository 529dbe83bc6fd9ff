import { Failure } from '../../model/Failure.ts';
import type { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import type { FoundBoard } from '../../model/puzzle/reader/BoardReader.ts';
import { TextGrid } from '../../model/puzzle/reader/TextGrid.ts';
import type { DataFolder } from '../files/DataFolder.ts';
import { shortHash, uniqueName } from '../files/names.ts';
import { type BoardFile, BoardFormat } from './BoardFormat.ts';

type Place = 'boards' | 'drafts';

/** A board of the player's own. */
export interface MyBoard extends BoardFile {
  /** Its file's name, without the folder. It never comes from the title. */
  readonly id: string;
  /** Whether it has changes that are not kept yet. A draft may be incomplete. */
  readonly isDraft: boolean;
  /** The stamp of its draft as it was last read or written here, if it has one. */
  readonly draftStamp?: string | undefined;
}

/**
 * The editor's work, as ordinary board files: those that were kept in `boards`, and work in progress in
 * `drafts`. A file that someone else has changed is never written over: the work goes on under a new name.
 */
export class MyBoards {
  private readonly formats: Record<Place, BoardFormat>;

  constructor(
    private readonly folder: DataFolder,
    puzzles: readonly PuzzleRules[],
    private readonly now: () => Date,
  ) {
    this.formats = {
      boards: new BoardFormat(puzzles, false),
      drafts: new BoardFormat(puzzles, true),
    };
  }

  /** The newest first. It reads no file. */
  ids(): string[] {
    return [...new Set([...this.folder.namesIn('drafts'), ...this.folder.namesIn('boards')])]
      .sort()
      .reverse();
  }

  /** A board that has a draft is given as that draft. A file with a slip in it gives the reader's complaint. */
  read(id: string): MyBoard | Failure | undefined {
    const [draft, kept] = [this.inspect('drafts', id), this.inspect('boards', id)];
    const isDraft = draft !== undefined && !(draft instanceof Failure);
    const file = isDraft ? draft : (kept ?? draft);
    if (!file || file instanceof Failure) return file;
    const basis = (isDraft ? file.basis : undefined) ?? this.stampOf(kept);
    const title = file.title || 'Untitled';
    return {
      ...file,
      id,
      isDraft,
      title,
      basis,
      draftStamp: isDraft ? this.stampOf(draft) : undefined,
    };
  }

  create(rules: PuzzleRules, board: readonly string[], title = ''): MyBoard {
    return {
      id: this.newId(rules),
      rules,
      board,
      title: title || `My board ${this.ids().length + 1}`,
      comments: [],
      isDraft: true,
    };
  }

  /** A new board from this one. With none, it is the draft that was changed last, or else a blank board. */
  open(rules: PuzzleRules, from?: FoundBoard): MyBoard {
    const latest = from ? undefined : this.drafts().find((work) => work.rules === rules);
    return latest ?? this.create(rules, from?.board ?? rules.blueprint?.blank ?? [], from?.title);
  }

  /** Those that can be read, the last changed first. */
  drafts(): MyBoard[] {
    return this.folder
      .namesIn('drafts')
      .sort()
      .reverse()
      .map((id) => ({ id, at: this.folder.changedAt(`drafts/${id}`) }))
      .sort((a, b) => b.at - a.at)
      .map(({ id }) => this.read(id))
      .filter((work): work is MyBoard => !(work instanceof Failure) && work?.isDraft === true);
  }

  /** Gives the work as it now stands. */
  saveDraft(work: MyBoard): MyBoard {
    const own = this.ownsDraft(work) ? work : this.copyOf(work);
    this.folder.write(`drafts/${own.id}`, this.formats.drafts, own);
    return { ...own, isDraft: true, draftStamp: this.stampOf(own) };
  }

  /** Gives the work as it now stands. */
  keep(work: MyBoard): MyBoard {
    const kept = this.inspect('boards', work.id);
    // A spreadsheet's file stays a spreadsheet's.
    const isText = work.id.toLowerCase().endsWith('.txt');
    const isOurs =
      !kept || (isText && !(kept instanceof Failure) && this.stampOf(kept) === work.basis);
    const own = isOurs ? work : this.copyOf(work);
    this.folder.write(`boards/${own.id}`, this.formats.boards, { ...own, level: undefined });
    this.dropDraft(work);
    return { ...own, isDraft: false, basis: this.stampOf(own), draftStamp: undefined };
  }

  /** For a draft whose work is stored elsewhere now. It stays until that is safe, or if someone else has changed it. */
  dropDraft(work: MyBoard): void {
    if (this.ownsDraft(work))
      this.folder.remove(`drafts/${work.id}`, this.formats.drafts, { comesLast: true });
  }

  /** Discarding the draft of a kept board goes back to the board as it was kept. */
  discard({ id, isDraft }: MyBoard): void {
    const place = isDraft ? 'drafts' : 'boards';
    this.folder.remove(`${place}/${id}`, this.formats[place]);
  }

  private inspect(place: Place, id: string): BoardFile | Failure | undefined {
    return this.folder.inspect(`${place}/${id}`, this.formats[place], TextGrid.MAX_BYTES);
  }

  private ownsDraft({ id, draftStamp }: MyBoard): boolean {
    return this.stampOf(this.inspect('drafts', id)) === draftStamp;
  }

  /** Tells one state of a file from another. */
  private stampOf(file: BoardFile | Failure | undefined): string | undefined {
    if (file instanceof Failure) return 'unreadable';
    return file && shortHash([file.title, file.board, file.comments]);
  }

  private copyOf(work: MyBoard): MyBoard {
    return { ...work, id: this.newId(work.rules), basis: undefined };
  }

  private newId({ name }: PuzzleRules): string {
    return `${this.now().toISOString().replace(/\D/g, '')}-${uniqueName().slice(0, 4)}-${name}.txt`;
  }
}
