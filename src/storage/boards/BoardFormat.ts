import { Failure } from '../../model/Failure.ts';
import { BoardReader } from '../../model/puzzle/reader/BoardReader.ts';
import type { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import { Sketch } from '../../model/puzzle/editor/Sketch.ts';
import { TextGrid } from '../../model/puzzle/reader/TextGrid.ts';
import type { FileFormat } from '../files/DataFolder.ts';

export interface BoardFile {
  readonly rules: PuzzleRules;
  readonly title: string;
  readonly board: readonly string[];
  /** The comment lines that mean nothing here, which are written back as they are. */
  readonly comments: readonly string[];
  /** In a draft, the stamp of the kept board that it began from. */
  readonly basis?: string | undefined;
}

/** The board files that the editor writes. Only a draft may lack a piece that its game needs. */
export class BoardFormat implements FileFormat<BoardFile> {
  constructor(
    private readonly puzzles: readonly PuzzleRules[],
    private readonly isDraft: boolean,
  ) {}

  pieces({ rules, title, board, comments, basis }: BoardFile): string[] {
    const head = [`# title: ${title}`, `# game: ${rules.name}`];
    if (this.isDraft && basis) head.push(`# basis: ${basis}`);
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
      title: BoardReader.titleIn(text) ?? '',
      comments: text.match(/^#(?! (title|game|basis): ).*$/gm) ?? [],
      basis: BoardReader.comment(text, 'basis'),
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
