import type { Game } from '../model/Game.ts';
import type { Job } from '../model/Job.ts';
import type { Mode, Progress, Result } from '../model/Mode.ts';
import type { Playthrough } from '../model/Playthrough.ts';
import type { Level } from '../model/puzzle/campaign/Level.ts';
import type { PuzzleSetup } from '../model/puzzle/PuzzleGame.ts';
import { PuzzleRules } from '../model/puzzle/PuzzleRules.ts';
import { RecordBook } from '../model/records/RecordBook.ts';
import type { Rules } from '../model/Rules.ts';
import { Backup, type Everything } from './Backup.ts';
import { LevelFiles } from './boards/LevelFiles.ts';
import { MyBoards } from './boards/MyBoards.ts';
import { MyPacks } from './boards/MyPacks.ts';
import { DataFolder } from './files/DataFolder.ts';
import type { Disk } from './files/Disk.ts';
import { FileWriter } from './files/FileWriter.ts';
import { uniqueName } from './files/names.ts';
import { PastGames } from './records/PastGames.ts';
import { Ratings } from './records/Ratings.ts';
import { RecordFiles } from './records/RecordFiles.ts';
import { Records } from './records/Records.ts';
import { RecordingFormat } from './replays/RecordingFormat.ts';
import { ReplayFormat } from './replays/ReplayFormat.ts';
import { ReplayRecorder } from './replays/ReplayRecorder.ts';
import type { Save } from './saves/SaveFormat.ts';
import { Saves } from './saves/Saves.ts';
import { type Preferences, Settings } from './settings/Settings.ts';
import { WindowPlace } from './settings/WindowPlace.ts';

/** The files that a game in play keeps in step. */
export interface GameFiles {
  readonly saves: Saves;
  readonly records: Records;
  readonly past: PastGames;
  readonly recorder: ReplayRecorder | undefined;
}

export interface StorageOptions {
  readonly disk: Disk;
  readonly now: () => Date;
  /** Told about trouble with files. */
  readonly notify: (message: string) => void;
  /** The remembered settings that flags override for this run. */
  readonly overrides?: Partial<Preferences>;
  readonly recordTo?: string | undefined;
}

/** Everything the arcade remembers. Scenes read from it, and change a game's files only through a `GameInPlay`. */
export class Storage {
  readonly disk: Disk;
  readonly settings: Settings;
  readonly windowPlace: WindowPlace;
  readonly replays: ReplayFormat;
  readonly boards: MyBoards;
  readonly packs: MyPacks;
  /** For `session`, which alone changes them. */
  readonly files: GameFiles;
  private readonly ratings: Ratings;
  private readonly backup: Backup;
  private readonly levels = new LevelFiles();
  private readonly now: () => Date;
  private readonly writer: FileWriter;

  constructor(games: readonly Rules[], { disk, now, notify, overrides, recordTo }: StorageOptions) {
    this.disk = disk;
    this.writer = new FileWriter(disk);
    const folder = new DataFolder(this.writer, notify);
    const records = new Records(new RecordFiles(folder, games), now);
    this.now = now;
    this.settings = new Settings(folder, games, overrides);
    this.backup = new Backup(folder);
    this.windowPlace = new WindowPlace(folder);
    this.replays = new ReplayFormat(games);
    this.boards = new MyBoards(folder, PuzzleRules.among(games), now);
    this.packs = new MyPacks(folder, PuzzleRules.among(games), now);
    this.ratings = new Ratings(
      folder,
      records,
      PuzzleRules.among(games).map(({ name }) => name),
    );
    this.files = {
      records,
      saves: new Saves(folder, new RecordingFormat(games), now),
      past: new PastGames(folder, this.replays, (game) => records.historyOf(game)),
      recorder: recordTo
        ? new ReplayRecorder(recordTo, this.replays, this.writer, notify)
        : undefined,
    };
  }

  get unfinishedCount(): number {
    return this.files.saves.count;
  }

  /** Every result in the order of play. It reads the archive. */
  get results(): readonly Result[] {
    return this.files.records.all;
  }

  book(game: string): RecordBook {
    return new RecordBook(this.files.records.historyOf(game));
  }

  /** The latest first, but for those whose ids are in `except`. */
  unfinished(game?: string, skip = 0, except?: ReadonlySet<string>): Generator<Save, void> {
    return this.files.saves.list(game, skip, except);
  }

  /** The saves of a game's levels, the latest first. They are found by their boards, so no others are read. */
  begunLevels(rules: PuzzleRules, levels = this.levels.of(rules)): Map<Level, Save> {
    const begun = levels.flatMap((level) => {
      const setup = rules.levelSetup(level);
      return this.files.saves
        .onBoard(rules.name, setup)
        .filter((save) => rules.isSameGame(save.setup as PuzzleSetup, setup))
        .map((save) => [level, save] as const);
    });
    return new Map(begun.sort(([, a], [, b]) => b.savedAt - a.savedAt));
  }

  /** The latest unfinished game of a mode, however many others have been begun since. */
  *latestIn(rules: Rules, mode: Mode): Job<Save | undefined> {
    for (const save of this.unfinished(rules.name)) {
      if (rules.modeOf(save.setup) === mode) return save;
      yield;
    }
    return undefined;
  }

  progress<G extends Game>(rules: Rules<G>, takeSeed: () => number): Progress<G['setup']> {
    return {
      results: this.files.records.milestonesOf(rules.name),
      history: () => this.files.records.historyOf(rules.name),
      rating: () => this.ratings.of(rules.name),
      levels: this.levels.of(rules),
      pack: (name) => this.packs.of(rules).find(({ region }) => region === name)?.levels ?? [],
      now: this.now(),
      takeSeed,
      unfinished: (mode) => this.setupLeftIn(rules, mode),
    };
  }

  hasReplayOf(result: Result): boolean {
    return this.files.past.has(result);
  }

  /** Writes a replay that is never dropped, and gives its path. */
  export(
    playthrough: Playthrough,
    { id, at }: Pick<Result, 'id' | 'at'> = { id: uniqueName(), at: this.now().getTime() },
  ): string {
    return this.files.past.export(playthrough, { id, at });
  }

  exportEverything(): ReturnType<Backup['write']> {
    return this.backup.write(this.settings.remembered, this.now());
  }

  /** Gives how many results were new. */
  importEverything(everything: Everything): number {
    const { records, saves } = this.files;
    const before = records.all.length;
    this.backup.merge(everything);
    this.settings.adopt(everything.settings);
    records.forget();
    saves.forget();
    this.packs.refresh();
    return records.all.length - before;
  }

  /** Finishes every write, and tries once more any that failed. */
  flush(): Promise<void> {
    this.ratings.note();
    return this.writer.flush();
  }

  private *setupLeftIn<G extends Game>(rules: Rules<G>, mode: Mode): Job<G['setup'] | undefined> {
    return (yield* this.latestIn(rules, mode))?.setup;
  }
}
