import { Failure } from '../../model/Failure.ts';
import type { Level } from '../../model/puzzle/campaign/Level.ts';
import { levelsOf } from '../../model/puzzle/packs/levelsOf.ts';
import { isBoard, type Pack, packText } from '../../model/puzzle/packs/Pack.ts';
import type { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import type { Rules } from '../../model/Rules.ts';
import type { DataFolder } from '../files/DataFolder.ts';
import { inOrder, shortHash, stemOf, uniqueName } from '../files/names.ts';
import { RecordingFormat } from '../replays/RecordingFormat.ts';
import { PackFiles } from './PackFiles.ts';

/** A pack in the `boards` folder. One with no title has its file's name for one. */
export interface MyPack extends Pack {
  /** Its file's name, or its folder's. It never comes from the title. */
  readonly id: string;
  /** Its place on the map. */
  readonly region: string;
  readonly isFolder: boolean;
  readonly levels: readonly Level[];
}

/** The player's packs: every folder in `boards`, and every file there that holds a pack. */
export class MyPacks {
  private readonly files: PackFiles;
  private known: Map<string, { stamp: string; found: MyPack | Failure | undefined }> | undefined;

  constructor(
    private readonly folder: DataFolder,
    puzzles: readonly PuzzleRules[],
    private readonly now: () => Date,
  ) {
    this.files = new PackFiles(folder, puzzles);
  }

  /** Names a level for as long as its board stays the same, wherever it moves in its pack. */
  static keyOf({ region, id }: Level): string {
    return `${region} ${id}`;
  }

  /** As they were at the latest `refresh`, in the order of their names. */
  get all(): MyPack[] {
    return [...(this.known ?? this.refresh()).values()].flatMap(({ found }) =>
      found instanceof Failure ? [] : (found ?? []),
    );
  }

  of({ name }: Pick<Rules, 'name'>): MyPack[] {
    return this.all.filter(({ rules }) => rules.name === name);
  }

  has(id: string): boolean {
    const found = this.known?.get(id)?.found;
    return found !== undefined && !(found instanceof Failure);
  }

  /** Of a folder or a file of which nothing can be read. */
  failureOf(id: string): Failure | undefined {
    const found = this.known?.get(id)?.found;
    return found instanceof Failure ? found : undefined;
  }

  /** Looks at the folder again, and reads whatever has changed in it. */
  refresh(): NonNullable<MyPacks['known']> {
    const entries = inOrder(this.folder.namesIn('boards')).map((id) => {
      const [before, stamp] = [this.known?.get(id), this.files.stampOf(`boards/${id}`)];
      return [id, before?.stamp === stamp ? before : { stamp, found: this.read(id) }] as const;
    });
    return (this.known = new Map(entries));
  }

  /** A pack with the title and a board of an earlier one is that one, sent again, and takes its place. */
  add(pack: Pack): MyPack {
    this.refresh();
    const boards = new Set(pack.entries.filter(isBoard).map(({ board }) => board.join()));
    const earlier = this.of(pack.rules).find(
      ({ title, levels, isFolder }) =>
        !isFolder && title === pack.title && levels.some(({ board }) => boards.has(board.join())),
    );
    if (earlier && packText(earlier) === packText(pack)) return earlier;
    if (earlier) this.keepCopy(earlier);
    return earlier ? this.write(earlier.id, pack) : this.create(pack);
  }

  /** In a file of its own, whatever else there is. */
  create(pack: Pack): MyPack {
    const time = this.now().toISOString().replace(/\D/g, '');
    return this.write(`${time}-${uniqueName().slice(0, 4)}-pack.txt`, pack);
  }

  /** Changes a pack's file as it now stands, so that no change from elsewhere is lost. Undefined if it has gone. */
  change(known: MyPack, change: (pack: Pack) => Pack): MyPack | undefined {
    const { id, isFolder } = known;
    const pack = !isFolder && this.files.holds(`boards/${id}`, known) ? known : this.read(id);
    if (!pack || pack instanceof Failure || pack.isFolder) return undefined;
    return this.write(id, change(pack));
  }

  /** It goes to the `removed` folder. Gives whether it could. */
  remove(pack: MyPack): boolean {
    const name = `boards/${pack.id}`;
    if (pack.isFolder && !this.folder.move(name, `removed/${uniqueName()}/${pack.id}`))
      return false;
    if (!pack.isFolder) {
      this.keepCopy(pack);
      this.folder.remove(name, this.files.format, { comesLast: true });
    }
    this.known?.delete(pack.id);
    return true;
  }

  /** Writes it as one file in `exports`, and gives that file's path. */
  export(pack: MyPack): string {
    const name = `exports/${pack.rules.name}-${pack.region}.txt`;
    this.folder.write(name, this.files.format, pack);
    return this.folder.pathOf(name);
  }

  private keepCopy({ id }: MyPack): void {
    const pack = this.read(id);
    if (pack && !(pack instanceof Failure))
      this.folder.write(`removed/${uniqueName()}.txt`, this.files.format, pack);
  }

  private write(id: string, pack: Pack): MyPack {
    const found = this.placed(id, pack);
    this.folder.write(`boards/${id}`, this.files.format, pack);
    this.known?.set(id, { stamp: '', found });
    return found;
  }

  private read(id: string): MyPack | Failure | undefined {
    const pack = this.files.read(`boards/${id}`);
    if (!pack || pack instanceof Failure) return pack;
    const isOurs = /^\d{17}-\w{4}-pack\.txt$/.test(id);
    return this.placed(id, { ...pack, title: pack.title || (isOurs ? '' : stemOf(id)) });
  }

  private placed(id: string, pack: Pack): MyPack {
    const region = `pack-${shortHash(id)}`;
    const levels = levelsOf(pack, (place, entry) => ({
      id: RecordingFormat.boardId(pack.rules.name, entry) as string,
      place,
      region,
      opensAfter: [],
    }));
    return { ...pack, id, region, levels, isFolder: this.folder.isFolder(`boards/${id}`) };
  }
}
