import { Failure } from '../../Failure.ts';
import type { PuzzleRules } from '../PuzzleRules.ts';
import { BoardReader, type FoundBoard } from '../reader/BoardReader.ts';
import { type Pack, type PackEntry, withRepeatsRefused } from './Pack.ts';

/** Reads the text of a pack: boards with empty lines between them. */
export class PackReader {
  private readonly boards: BoardReader;

  constructor(puzzles: readonly PuzzleRules[]) {
    this.boards = new BoardReader(puzzles);
  }

  /** For whatever a player hands over: a pack, a board file, or a message with a code in it. */
  readAny(text: string): Pack | FoundBoard {
    return this.read(text) ?? this.boards.read(text);
  }

  /** Undefined for a text that is no pack, such as one board. */
  read(text: string): Pack | undefined {
    const blocks = [...text.matchAll(/(?:.+(?:\r?\n|$))+/g)].filter(([block]) =>
      /^[^#\r\n]/m.test(block),
    );
    const title = /^# pack:(.*)$/m.exec(text)?.[1]?.trim();
    if (title === undefined && blocks.length < 2) return undefined;
    let rules: PuzzleRules | undefined;
    const entries = blocks.map(({ 0: block, index }): PackEntry => {
      const line = text.slice(0, index).split('\n').length;
      const said = { title: BoardReader.titleIn(block) ?? '', line };
      try {
        const found = this.boards.read('\n'.repeat(line - 1) + block, rules);
        rules = found.rules;
        const comments = block.match(/^#(?! (title|idea|pack|author):).*$/gm) ?? [];
        return {
          ...said,
          idea: BoardReader.comment(block, 'idea') ?? '',
          board: found.board,
          comments,
        };
      } catch (failure) {
        if (!(failure instanceof Failure)) throw failure;
        return { ...said, failure, text: block.trimEnd() };
      }
    });
    const author = BoardReader.comment(text, 'author') ?? '';
    return (
      rules && {
        rules,
        title: title ?? '',
        author,
        comments: [],
        entries: withRepeatsRefused(entries),
      }
    );
  }
}
