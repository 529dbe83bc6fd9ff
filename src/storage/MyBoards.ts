import { BoardReader, type FoundBoard } from '../model/puzzle/BoardReader.ts';
import type { PuzzleRules } from '../model/puzzle/PuzzleRules.ts';
import { Sketch } from '../model/puzzle/Sketch.ts';
import { TextGrid } from '../model/puzzle/TextGrid.ts';
import { Failure } from '../model/Failure.ts';
import type { DataFolder, FileFormat } from './DataFolder.ts';
import { uniqueName } from './files.ts';

/** A board of the player's own. */
export interface MyBoard {
  /** Its file's name, without the folder. It never comes from the title. */
  readonly id: string;
  readonly rules: PuzzleRules;
  readonly title: string;
  readonly board: readonly string[];
  /** Whether it has changes that are not kept yet. A draft may be incomplete. */
  readonly isDraft: boolean;
}

type Content = Pick<MyBoard, 'rules' | 'title' | 'board'>;

/** The editor's work, as ordinary board files: those that were kept in `boards`, and work in progress in `drafts`. */
export class MyBoards {
  private readonly format: FileFormat<Content> = {
    pieces: ({ rules, title, board }) => [
      [`# title: ${title}`, `# game: ${rules.name}`, ...board, ''].join('\n'),
    ],
    parse: (bytes) => this.parse(TextGrid.decode(bytes)),
  };

  constructor(
    private readonly folder: DataFolder,
    private readonly puzzles: readonly PuzzleRules[],
    private readonly now: () => Date,
  ) {}

  /** The newest first. A board that has a draft is listed once, as that draft. */
  list(): MyBoard[] {
    const ids = ['drafts', 'boards'].flatMap((place) =>
      this.folder.list(place, '.txt').map((name) => name.slice(place.length + 1)),
    );
    return [...new Set(ids)]
      .sort()
      .reverse()
      .flatMap((id) => this.read(id, true) ?? this.read(id, false) ?? []);
  }

  create(rules: PuzzleRules, board: readonly string[], title = ''): MyBoard {
    const id = `${this.now().toISOString().replace(/\D/g, '')}-${uniqueName().slice(0, 4)}-${rules.name}.txt`;
    return {
      id,
      rules,
      board,
      title: title || `My board ${this.list().length + 1}`,
      isDraft: true,
    };
  }

  /** A new board from this one. With none, it is the game's latest work in progress, or else a blank board. */
  open(rules: PuzzleRules, from?: FoundBoard): MyBoard {
    const draft = from
      ? undefined
      : this.list().find((work) => work.isDraft && work.rules.name === rules.name);
    return draft ?? this.create(rules, from?.board ?? rules.blueprint?.blank ?? [], from?.title);
  }

  saveDraft(board: MyBoard): void {
    this.folder.write(`drafts/${board.id}`, this.format, board);
  }

  keep(board: MyBoard): void {
    this.folder.write(`boards/${board.id}`, this.format, board);
    this.folder.remove(`drafts/${board.id}`, this.format, { comesLast: true });
  }

  /** Discarding the draft of a kept board goes back to the board as it was kept. */
  discard({ id, isDraft }: MyBoard): void {
    this.folder.remove(`${isDraft ? 'drafts' : 'boards'}/${id}`, this.format);
  }

  private read(id: string, isDraft: boolean): MyBoard | undefined {
    const content = this.folder.read(`${isDraft ? 'drafts' : 'boards'}/${id}`, this.format);
    return content && { ...content, id, isDraft, title: content.title || 'Untitled' };
  }

  private parse(text: string): Content {
    try {
      const { rules, board, title = '' } = new BoardReader(this.puzzles).read(text);
      return { rules, board, title };
    } catch (error) {
      // An incomplete board is refused by the reader, and names its game instead.
      const rules = this.puzzles.find(({ name }) => name === BoardReader.comment(text, 'game'));
      if (!(error instanceof Failure) || !rules?.blueprint || text.length > TextGrid.MAX_BYTES)
        throw error;
      const rows = text.split(/\r?\n/).filter((line) => /^[A-Z.]{1,32}$/.test(line));
      return {
        rules,
        board: Sketch.from(rules.blueprint, rows.slice(0, 32)).rows,
        title: BoardReader.titleIn(text) ?? '',
      };
    }
  }
}
