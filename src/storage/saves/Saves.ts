import { Failure } from '../../model/Failure.ts';
import type { Job } from '../../model/Job.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { PuzzleSetup } from '../../model/puzzle/PuzzleGame.ts';
import type { Challenge } from '../../model/puzzle/sharing/Challenge.ts';
import { BoardTrail } from '../../model/records/BoardTrail.ts';
import type { DataFolder } from '../files/DataFolder.ts';
import { shortHash, uniqueName } from '../files/names.ts';
import { RecordingFormat } from '../replays/RecordingFormat.ts';
import type { Save, SavedPlaythrough, SaveFile } from './SaveFormat.ts';
import { SaveIndex } from './SaveIndex.ts';
import { SaveMigration } from './SaveMigration.ts';

/** The unfinished games: one file for each board, and one for each game that has no board. */
export class Saves {
  private readonly ids = new WeakMap<Playthrough, string>();
  /** What each was restored from, for the fields of it that are unknown here. */
  private readonly origins = new WeakMap<Playthrough, readonly [SaveFile, SavedPlaythrough]>();
  private readonly index: SaveIndex;

  constructor(
    folder: DataFolder,
    private readonly recordings: RecordingFormat,
    private readonly now: () => Date,
  ) {
    this.index = new SaveIndex(folder, recordings, new SaveMigration(recordings));
  }

  get count(): number {
    return this.index.ids().length;
  }

  /** The latest first. A file is read only when the list gets to it. */
  *list(game?: string, skip = 0, except?: ReadonlySet<string>): Generator<Save, void> {
    const ids = this.index.ids(game).filter((id) => !except?.has(id));
    for (const id of ids.slice(skip)) {
      const save = this.find(id);
      if (save) yield save;
    }
  }

  /** Files have come from elsewhere, so the folder is listed again. */
  forget(): void {
    this.index.forget();
  }

  /** The unfinished games on a setup's board. */
  onBoard(game: string, setup: object): Save[] {
    return this.idsFor(game, setup).flatMap((id) => this.find(id) ?? []);
  }

  put({ all, index: current, current: playthrough }: BoardTrail, challenge: Challenge): void {
    const playthroughs = all.map((one) => ({
      ...this.origins.get(one)?.[1],
      ...RecordingFormat.of(one),
      id: this.idOf(one),
      position: one.position,
      assisted: one.isAssisted,
      joins: one.midTurn,
      memo: Object.fromEntries(one.memo),
    }));
    this.index.write(this.idOf(playthrough), {
      ...this.origins.get(playthrough)?.[0],
      challenge: { title: challenge.title, toBeat: challenge.toBeat },
      savedAt: this.now().getTime(),
      current,
      playthroughs,
    });
  }

  /** Removes the save of a finished game, once its result and its replay are stored. */
  retire(playthrough: Playthrough): void {
    this.index.remove(this.idOf(playthrough), { comesLast: true });
  }

  /** Plays a save's commands again. One that the rules refuse is damaged, and is set aside. */
  *restore({ id }: Save): Job<BoardTrail | undefined> {
    const file = this.index.read(id);
    if (!file) return undefined;
    const all: Playthrough[] = [];
    let index = 0;
    try {
      for (const [place, saved] of file.playthroughs.entries()) {
        if (place === file.current) index = all.length;
        const latest = this.latestOf(saved, file, id);
        const playthrough = yield* this.load(latest);
        this.origins.set(playthrough, [file, latest]);
        all.push(playthrough);
      }
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.index.setAside(id);
      return undefined;
    }
    return new BoardTrail(all, index);
  }

  private find(id: string): Save | undefined {
    const file = this.index.read(id);
    const saved = file?.playthroughs[file.current];
    return saved && { ...saved, id, savedAt: file.savedAt, challenge: file.challenge ?? {} };
  }

  /** Another board of the trail may have been played on since, in its own save. */
  private latestOf(
    saved: SavedPlaythrough,
    { playthroughs }: SaveFile,
    id: string,
  ): SavedPlaythrough {
    const isLastTry = playthroughs.findLast((other) => other.id === saved.id) === saved;
    const own = isLastTry && saved.id !== id ? this.index.read(saved.id) : undefined;
    return own?.playthroughs[own.current] ?? saved;
  }

  private *load(saved: SavedPlaythrough): Job<Playthrough> {
    const playthrough = this.recordings.open(saved, {
      midTurn: saved.joins,
      memo: new Map(Object.entries(saved.memo)),
    });
    yield* playthrough.load();
    playthrough.seek(saved.position);
    if (saved.assisted) playthrough.markAssisted();
    if (/^\w{1,40}$/.test(saved.id)) this.ids.set(playthrough, saved.id);
    return playthrough;
  }

  /** A board's save has the board's id. One against another opponent or in another mode has the second. */
  private idsFor(game: string, setup: Partial<PuzzleSetup>): string[] {
    const id = RecordingFormat.boardId(game, setup);
    return id ? [id, shortHash([id, setup.deal, setup.difficulty])] : [];
  }

  private idOf(playthrough: Playthrough): string {
    const id =
      this.ids.get(playthrough) ??
      this.idsFor(playthrough.rules.name, playthrough.setup).find((one) => !this.index.has(one)) ??
      uniqueName();
    this.ids.set(playthrough, id);
    return id;
  }
}
