import { Failure } from '../model/Failure.ts';
import type { GameName } from '../model/Game.ts';
import type { Job } from '../model/Job.ts';
import type { Playthrough } from '../model/Playthrough.ts';
import { DataFolder } from './DataFolder.ts';
import { FileWriter } from './FileWriter.ts';
import { Records } from './Records.ts';
import { ReplayRecorder } from './ReplayRecorder.ts';
import { Replay } from './Replay.ts';
import { Saves } from './Saves.ts';
import { Settings, type Preferences } from './Settings.ts';

export interface StorageOptions {
  readonly root: string;
  readonly now: () => Date;
  /** Told about trouble with files. */
  readonly notify: (message: string) => void;
  readonly flags?: Partial<Preferences>;
  readonly recordTo?: string | undefined;
}

/** Everything the arcade remembers. */
export class Storage {
  readonly settings: Settings;
  readonly saves: Saves;
  readonly records: Records;
  private readonly writer = new FileWriter();
  private readonly folder: DataFolder;
  private readonly target: ReplayRecorder | undefined;
  private readonly latest = new Map<GameName, Replay | undefined>();

  constructor({ root, now, notify, flags, recordTo }: StorageOptions) {
    this.folder = new DataFolder(root, this.writer, notify);
    this.settings = new Settings(this.folder, flags);
    this.saves = new Saves(this.folder, now);
    this.records = new Records(this.folder, now);
    this.target =
      recordTo === undefined ? undefined : new ReplayRecorder(recordTo, this.writer, notify);
  }

  /** Takes note of a game that has just ended: its result and its replay. */
  gameEnded(playthrough: Playthrough): void {
    const replay = Replay.of(playthrough);
    this.records.add(playthrough);
    this.latest.set(playthrough.rules.name, replay);
    this.folder.writeShared(this.replayFile(playthrough.rules.name), Replay.FORMAT, replay.content);
    this.target?.record(playthrough);
  }

  /** Takes note of a game that the player is leaving. */
  gameLeft(playthrough: Playthrough): void {
    this.target?.record(playthrough);
  }

  hasReplay(game: GameName): boolean {
    if (!this.latest.has(game)) {
      const content = this.folder.read(this.replayFile(game), Replay.FORMAT);
      this.latest.set(game, content?.game === game ? new Replay(content) : undefined);
    }
    return this.latest.get(game) !== undefined;
  }

  /** The latest finished game of a kind. One that no longer verifies is set aside. */
  *latestReplay(game: GameName): Job<Playthrough | undefined> {
    try {
      return this.hasReplay(game) ? yield* (this.latest.get(game) as Replay).verify() : undefined;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.latest.set(game, undefined);
      this.folder.setAside(this.replayFile(game));
      return undefined;
    }
  }

  /** Finishes every write, and tries once more any that failed. */
  flush(): Promise<void> {
    return this.writer.flush();
  }

  private replayFile(game: GameName): string {
    return `replays/${game}.json`;
  }
}
