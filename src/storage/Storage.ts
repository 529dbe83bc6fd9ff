import type { BoardTrail } from '../model/BoardTrail.ts';
import type { Playthrough } from '../model/Playthrough.ts';
import { Campaign } from '../model/puzzle/Campaign.ts';
import { PuzzleRules } from '../model/puzzle/PuzzleRules.ts';
import type { Rules } from '../model/Rules.ts';
import { DataFolder } from './DataFolder.ts';
import { uniqueName } from './files.ts';
import { FileWriter } from './FileWriter.ts';
import { LevelFiles } from './LevelFiles.ts';
import { MyBoards } from './MyBoards.ts';
import { PastGames } from './PastGames.ts';
import { RecordFiles } from './RecordFiles.ts';
import { RecordingFormat } from './RecordingFormat.ts';
import { Records } from './Records.ts';
import { ReplayFormat } from './ReplayFormat.ts';
import { ReplayRecorder } from './ReplayRecorder.ts';
import { Saves } from './Saves.ts';
import { Settings, type Preferences } from './Settings.ts';
import { WindowPlace } from './WindowPlace.ts';

export interface StorageOptions {
  readonly root: string;
  readonly now: () => Date;
  /** Told about trouble with files. */
  readonly notify: (message: string) => void;
  /** The remembered settings that flags override for this run. */
  readonly overrides?: Partial<Preferences>;
  readonly recordTo?: string | undefined;
}

/** Everything the arcade remembers. A scene tells it when a game changes, ends or is left. */
export class Storage {
  readonly settings: Settings;
  readonly windowPlace: WindowPlace;
  readonly saves: Saves;
  readonly records: Records;
  readonly replays: ReplayFormat;
  readonly boards: MyBoards;
  readonly past: PastGames;
  readonly levels = new LevelFiles();
  private readonly now: () => Date;
  private readonly writer = new FileWriter();
  private readonly recorder: ReplayRecorder | undefined;

  constructor(games: readonly Rules[], { root, now, notify, overrides, recordTo }: StorageOptions) {
    const folder = new DataFolder(root, this.writer, notify);
    this.now = now;
    this.settings = new Settings(folder, games, overrides);
    this.windowPlace = new WindowPlace(folder);
    this.saves = new Saves(folder, new RecordingFormat(games), now, (playthrough) =>
      this.records.noteHelp(playthrough),
    );
    this.records = new Records(new RecordFiles(folder, games), now);
    this.replays = new ReplayFormat(games);
    this.past = new PastGames(folder, this.replays, (game) => this.records.book(game).results);
    this.boards = new MyBoards(folder, PuzzleRules.among(games), now);
    if (recordTo) this.recorder = new ReplayRecorder(recordTo, this.replays, this.writer, notify);
  }

  campaign(rules: PuzzleRules): Campaign {
    return new Campaign(this.levels.of(rules), this.records.progress(rules.name).results);
  }

  /** Saves the current game, if it is begun and unfinished. */
  keep(trail: BoardTrail): void {
    const { current } = trail;
    if (!current.rules.category(current.setup)) return;
    this.records.follow(current);
    if (!current.isOver && current.length > 0) this.saves.put(trail);
  }

  /** Stores the result and the replay of a game that has just ended, in place of its save. */
  finish(playthrough: Playthrough): void {
    this.leave(playthrough);
    const result = this.records.add(playthrough);
    if (!result) return;
    this.past.add(playthrough, result);
    this.saves.retire(playthrough);
  }

  /** Keeps the replay of a game that can be neither finished nor saved, and gives its path. */
  abandon(playthrough: Playthrough): string {
    this.leave(playthrough);
    return this.past.export(playthrough, { id: uniqueName(), at: this.now().getTime() });
  }

  leave(playthrough: Playthrough): void {
    this.recorder?.record(playthrough);
  }

  /** Finishes every write, and tries once more any that failed. */
  flush(): Promise<void> {
    return this.writer.flush();
  }
}
