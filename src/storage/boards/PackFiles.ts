import { Failure } from '../../model/Failure.ts';
import { commonest } from '../../model/numbers.ts';
import {
  isBoard,
  type Pack,
  PACK_LIMITS,
  type PackEntry,
  packText,
  withRepeatsRefused,
} from '../../model/puzzle/packs/Pack.ts';
import { PackReader } from '../../model/puzzle/packs/PackReader.ts';
import type { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import { TextGrid } from '../../model/puzzle/reader/TextGrid.ts';
import type { DataFolder, FileFormat } from '../files/DataFolder.ts';
import { inOrder, stemOf } from '../files/names.ts';

/** Reads a file or a folder of the data folder as a pack. */
export class PackFiles {
  /** A file that is no pack is read as an empty object. */
  readonly format: FileFormat<Pack | Record<string, never>>;
  private readonly packs: PackReader;

  constructor(
    private readonly folder: DataFolder,
    puzzles: readonly PuzzleRules[],
  ) {
    this.packs = new PackReader(puzzles);
    this.format = {
      pieces: (pack) => [packText(pack as Pack)],
      parse: (bytes) => this.packs.read(TextGrid.decode(bytes)) ?? {},
    };
  }

  /** Undefined for a file that is no pack. */
  read(name: string): Pack | Failure | undefined {
    const found = this.folder.isFolder(name)
      ? this.readFolder(name)
      : this.folder.inspect(name, this.format, PACK_LIMITS.bytes);
    if (found instanceof Failure) return found;
    return found && 'entries' in found ? (found as Pack) : undefined;
  }

  /** Whether a file is just what writing this pack makes, which is far quicker to tell than to read it. */
  holds(name: string, pack: Pack): boolean {
    const parse = (bytes: Uint8Array): object =>
      TextGrid.decode(bytes) === packText(pack) ? pack : {};
    return this.folder.inspect(name, { parse }, PACK_LIMITS.bytes) === pack;
  }

  /** It changes whenever what `read` gives may have. */
  stampOf(name: string): string {
    const inner = this.folder.isFolder(name) ? this.folder.namesIn(name) : [];
    return [name, ...inner.map((one) => `${name}/${one}`)]
      .map((one) => `${one} ${this.folder.changedAt(one)}`)
      .join();
  }

  /** Its files in the order of their names. Most of them tell the game. */
  private readFolder(name: string): Pack | Failure {
    const names = inOrder(this.folder.namesIn(name));
    if (names.length > PACK_LIMITS.boards) return Failure.badInput({ reason: 'too-many-boards' });
    const parts = names.map((one) => [one, this.readPart(`${name}/${one}`)] as const);
    const games = parts.flatMap(([, part]) => (part instanceof Failure ? [] : part.rules));
    const rules = commonest(games);
    const entries = parts.flatMap(([file, part]): readonly PackEntry[] => {
      const bad = (failure: Failure): PackEntry[] => [
        { title: file, failure: failure.within(file), text: '' },
      ];
      if (part instanceof Failure) return bad(part);
      if (rules && part.rules !== rules)
        return bad(
          Failure.badInput({ reason: 'stray-board', found: part.rules.name, wanted: rules.name }),
        );
      return part.entries.map((entry) =>
        isBoard(entry)
          ? { ...entry, line: undefined }
          : { ...entry, failure: entry.failure.within(file) },
      );
    });
    if (entries.length > PACK_LIMITS.boards) return Failure.badInput({ reason: 'too-many-boards' });
    if (rules)
      return { rules, title: '', author: '', comments: [], entries: withRepeatsRefused(entries) };
    const [first] = entries;
    return first && !isBoard(first) ? first.failure : Failure.badInput('this folder is empty');
  }

  private readPart(name: string): Pick<Pack, 'rules' | 'entries'> | Failure {
    const parse = (bytes: Uint8Array): Pick<Pack, 'rules' | 'entries'> => {
      const { rules, entries } = this.packs.readAsPack(TextGrid.decode(bytes));
      const fallback = entries.length === 1 ? stemOf(name) : '';
      return {
        rules,
        entries: entries.map((entry) => ({ ...entry, title: entry.title || fallback })),
      };
    };
    if (this.folder.isFolder(name))
      return Failure.badInput('a folder inside a pack is not read; move it up into boards');
    return (
      this.folder.inspect(name, { parse }, PACK_LIMITS.bytes) ??
      Failure.badInput('there is no such file')
    );
  }
}
