import * as v from 'valibot';
import { Failure } from '../model/Failure.ts';
import { TextGrid } from '../model/puzzle/reader/TextGrid.ts';
import { Day } from '../model/records/Day.ts';
import type { DataFolder } from './files/DataFolder.ts';
import { JsonFormat } from './files/JsonFormat.ts';
import { shortHash } from './files/names.ts';

/** The replays come last, since they are what is left out if there is no room. */
const FOLDERS = ['records', 'archive', 'saves', 'boards', 'drafts', 'replays', 'history'] as const;

const schema = v.object({
  settings: v.looseObject({}),
  files: v.array(
    v.object({
      folder: v.picklist(FOLDERS),
      /** Two names for a file in a folder of boards. */
      path: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(2)),
      text: v.string(),
    }),
  ),
});

export type Everything = v.InferOutput<typeof schema>;
type Packed = Everything['files'][number];

/** Packs the data folder into one file, and merges such a file into it. */
export class Backup {
  private static readonly FORMAT = new JsonFormat<Everything>('backup', [schema]);
  /** It must stay small enough to be opened again, with its settings. */
  private static readonly ROOM = JsonFormat.MAX_BYTES - 100_000;

  constructor(private readonly folder: DataFolder) {}

  /** Undefined for a JSON file of another kind. */
  static read(bytes: Uint8Array): Everything | undefined {
    if (!new TextDecoder().decode(bytes.subarray(0, 200)).includes('"arcade-backup"'))
      return undefined;
    const everything = Backup.FORMAT.parse(bytes);
    if (everything !== 'newer') return everything;
    throw Failure.badInput('this is from a newer version; update Arcade to import it');
  }

  /** Gives the file's path, and the names of the files that could not be read or had no room. */
  write(settings: object, now: Date): { path: string; leftOut: string[] } {
    const [files, leftOut]: [Packed[], string[]] = [[], []];
    let room = Backup.ROOM;
    for (const folder of FOLDERS) {
      for (const path of this.pathsIn(folder)) {
        const name = [folder, ...path].join('/');
        const text = this.textOf(name);
        const size = new TextEncoder().encode(JSON.stringify({ folder, path, text })).length + 1;
        if (text === undefined || size > room) leftOut.push(name);
        else {
          files.push({ folder, path, text });
          room -= size;
        }
      }
    }
    const name = `exports/arcade-${Day.at(now).number}.json`;
    this.folder.write(name, Backup.FORMAT, { settings: { ...settings }, files });
    return { path: this.folder.pathOf(name), leftOut };
  }

  /**
   * Nothing that is here is changed. Results count once however many files hold them, and of two saves of a game
   * the later is used, so adding the files is all that a merge takes. A board that differs from its namesake goes beside it.
   */
  merge({ files }: Everything): void {
    for (const { folder, path, text } of files) {
      const names = path.map(Backup.safe);
      const name = [folder, ...names].join('/');
      const beside = [
        folder,
        ...names.with(-1, `${shortHash(text).slice(0, 6)}-${names.at(-1)}`),
      ].join('/');
      const isBoard = folder === 'boards' || folder === 'drafts';
      const target = isBoard && this.folder.has(name) && this.textOf(name) !== text ? beside : name;
      if (!this.folder.has(target)) this.folder.bringIn(target, text);
    }
  }

  /** A name from a file stays one name, on any system. */
  private static safe(name: string): string {
    const plain = name.slice(-100).replace(/[\p{C}/\\:*?"<>|]|^\.|[. ]$/gu, '_');
    return /^($|(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i.test(plain) ? `_${plain}` : plain;
  }

  private pathsIn(folder: string): string[][] {
    return this.folder
      .namesIn(folder)
      .flatMap((name) =>
        this.folder.isFolder(`${folder}/${name}`)
          ? this.folder.namesIn(`${folder}/${name}`).map((inner) => [name, inner])
          : [[name]],
      );
  }

  private textOf(name: string): string | undefined {
    try {
      return TextGrid.decode(this.folder.bytesOf(name, JsonFormat.MAX_BYTES));
    } catch (error) {
      if (error instanceof Failure) return undefined;
      throw error;
    }
  }
}
