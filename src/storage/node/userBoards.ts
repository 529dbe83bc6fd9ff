import { Failure } from '../../model/Failure.ts';
import { type Pack, PACK_LIMITS } from '../../model/puzzle/packs/Pack.ts';
import { PackReader } from '../../model/puzzle/packs/PackReader.ts';
import type { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import { BoardReader, type FoundBoard } from '../../model/puzzle/reader/BoardReader.ts';
import { TextGrid } from '../../model/puzzle/reader/TextGrid.ts';
import { stemOf } from '../files/names.ts';
import { withUserFile } from './files.ts';

// The files of boards that a command names. The path "-" is standard input.

/** Reads a pack, or one board as a pack of one. */
export function readPack(puzzles: readonly PuzzleRules[], path: string): Pack {
  return withText(path, (text) => new PackReader(puzzles).readAsPack(text));
}

/** Reads a pack, a board file, or a file with a code in it. Any other game's than the `wanted` one's is refused. */
export function readBoardOrPack(
  puzzles: readonly PuzzleRules[],
  path: string,
  wanted: PuzzleRules,
): FoundBoard | Pack {
  return withText(path, (text) => {
    const pack = new PackReader(puzzles).read(text);
    if (!pack) return new BoardReader(puzzles).read(text, wanted);
    if (pack.rules !== wanted)
      throw Failure.badInput(`this is a pack of ${pack.rules.name}, not of ${wanted.name}`);
    return { ...pack, title: pack.title || (path === '-' ? '' : stemOf(path)) };
  });
}

/** The same, for a command that takes no pack. */
export function readBoard(
  puzzles: readonly PuzzleRules[],
  path: string,
  wanted: PuzzleRules,
): FoundBoard {
  return withText(path, (text) => {
    try {
      return new BoardReader(puzzles).read(text, wanted);
    } catch (error) {
      const isPack = error instanceof Failure && new PackReader(puzzles).read(text);
      throw isPack ? Failure.badInput({ reason: 'is-a-pack' }) : error;
    }
  });
}

function withText<Result>(path: string, interpret: (text: string) => Result): Result {
  return withUserFile(path, PACK_LIMITS.bytes, (bytes) => interpret(TextGrid.decode(bytes)));
}
