import { Failure } from '../../model/Failure.ts';
import { Sketch } from '../../model/puzzle/editor/Sketch.ts';
import type { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import { BoardReader } from '../../model/puzzle/reader/BoardReader.ts';
import { TextGrid } from '../../model/puzzle/reader/TextGrid.ts';
import { MAX_WORDS } from '../../model/text.ts';
import type { FileFormat } from '../files/DataFolder.ts';

export interface BoardFile {
  readonly rules: PuzzleRules;
  readonly title: string;
  readonly board: readonly string[];
  /** The comment lines that mean nothing here, which are written back as they are. */
  readonly comments: readonly string[];
  /** In a draft, the stamp of the kept board that it began from. */
  readonly basis?: string | undefined;
  /** In a draft, the level of a pack that it began from, as `MyPacks.keyOf` names it, or the region of the pack that it is meant for. */
  readonly level?: string | undefined;
}

/** The board files that the editor writes. Only a draft may lack a piece that its game needs. */
export class BoardFormat implements FileFormat<BoardFile> {
  constructor(
    private readonly puzzles: readonly PuzzleRules[],
    private readonly isDraft: boolean,
  ) {}

  pieces({ rules, title, board, comments, basis, level }: BoardFile): string[] {
    const head = [`# title: ${title}`, `# game: ${rules.name}`];
    if (this.isDraft && basis) head.push(`# basis: ${basis}`);
    if (this.isDraft && level) head.push(`# draft of: ${level}`);
    return [[...head, ...comments, ...board, ''].join('\n')];
  }

  parse(bytes: Uint8Array): BoardFile {
    const text = TextGrid.decode(bytes);
    const named = this.puzzles.find(({ name }) => name === BoardReader.comment(text, 'game'));
    const { rules, board } =
      (named && this.unfinished(text, named)) ?? new BoardReader(this.puzzles).read(text);
    return {
      rules,
      board,
      title: BoardReader.titleIn(text, MAX_WORDS) ?? '',
      comments: text.match(/^#(?! (title|game|basis|draft of): ).*$/gm) ?? [],
      basis: BoardReader.comment(text, 'basis'),
      level: BoardReader.comment(text, 'draft of'),
    };
  }

  /** A draft whose only fault is one that the editor allows. */
  private unfinished(
    text: string,
    rules: PuzzleRules,
  ): Pick<BoardFile, 'rules' | 'board'> | undefined {
    const { blueprint } = rules;
    if (!this.isDraft || !blueprint) return undefined;
    const [minSize, maxSize] = [Math.min(...blueprint.sizes), Math.max(...blueprint.sizes)];
    try {
      const board = new TextGrid(text, {
        symbols: `${rules.pieces}${rules.worldPieces}.`,
        minSize,
        maxSize,
      }).lines;
      return Sketch.from(blueprint, board).rows.join() === board.join()
        ? { rules, board }
        : undefined;
    } catch (error) {
      if (error instanceof Failure) return undefined;
      throw error;
    }
  }
}
