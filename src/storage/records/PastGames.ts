import { Failure } from '../../model/Failure.ts';
import type { Job } from '../../model/Job.ts';
import type { Result } from '../../model/Mode.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import { Day } from '../../model/records/Day.ts';
import type { DataFolder } from '../files/DataFolder.ts';
import { shortHash } from '../files/names.ts';
import type { ReplayFormat } from '../replays/ReplayFormat.ts';

/** The replays of each game's latest results. */
export class PastGames {
  static readonly KEPT = 100;

  constructor(
    private readonly folder: DataFolder,
    private readonly format: ReplayFormat,
    private readonly resultsOf: (game: string) => readonly Result[],
  ) {}

  /** Keeps the replay of the game's latest result, and drops the one that falls off the end of the list. */
  add(playthrough: Playthrough, latest: Result): void {
    const { name } = playthrough.rules;
    const replay = this.format.of(playthrough);
    this.folder.write(this.nameOf(latest), this.format, replay);
    this.folder.writeShared(`replays/${name}.json`, this.format, replay);
    // Finding the oldest means reading the archive, which can wait until a list may be full.
    if (this.folder.list('history').length <= PastGames.KEPT) return;
    const oldest = this.resultsOf(name).at(-1 - PastGames.KEPT);
    if (oldest) this.folder.remove(this.nameOf(oldest), this.format);
  }

  has(result: Result): boolean {
    return this.fileOf(result) !== undefined;
  }

  /** The playthrough is at its end. A replay that no longer verifies is set aside. */
  *open(result: Result): Job<Playthrough | undefined> {
    const name = this.fileOf(result) ?? '';
    const replay = this.folder.read(name, this.format);
    try {
      return replay?.game === result.game ? yield* this.format.verify(replay) : undefined;
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.folder.setAside(name);
      return undefined;
    }
  }

  /** Writes a copy that is never dropped, and gives its path. */
  export(playthrough: Playthrough, { id, at }: Pick<Result, 'id' | 'at'>): string {
    const day = Day.at(new Date(at)).number;
    const name = `exports/${playthrough.rules.name}-${day}-${shortHash(id).slice(0, 6)}.json`;
    this.folder.write(name, this.format, this.format.of(playthrough));
    return this.folder.pathOf(name);
  }

  /** Version 1 kept a replay of the latest result alone. */
  private fileOf(result: Result): string | undefined {
    const isLatest = this.resultsOf(result.game).at(-1) === result;
    return [this.nameOf(result), ...(isLatest ? [`replays/${result.game}.json`] : [])].find(
      (name) => this.folder.has(name),
    );
  }

  /** An id comes from a file, so it is hashed before it becomes part of a path. */
  private nameOf({ id }: Result): string {
    return `history/${shortHash(id)}.json`;
  }
}
