import * as v from 'valibot';
import { Failure } from '../model/Failure.ts';
import { wholeNumberSchema, type GameName } from '../model/Game.ts';
import type { Job } from '../model/Job.ts';
import type { Playthrough } from '../model/Playthrough.ts';
import type { DataFolder } from './DataFolder.ts';
import { uniqueName } from './files.ts';
import { JsonFormat } from './JsonFormat.ts';
import {
  fromRecording,
  hasNewerRules,
  recordingSchema,
  toRecording,
  type Recording,
} from './recording.ts';

interface StoredRound extends Recording {
  readonly position: number;
  readonly assisted: boolean;
}

interface SaveContent {
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  /** Higher for a later save, whatever the clock said. */
  readonly order: number;
  readonly current: number;
  readonly rounds: readonly StoredRound[];
}

/** An unfinished game, as a list shows it. */
export interface Save {
  readonly slot: string;
  readonly savedAt: number;
  readonly playthrough: StoredRound;
}

/** A game ready to go on: the rounds that undo can reach, and which of them is being played. */
export interface Progress<Round = Playthrough> {
  readonly slot: string;
  readonly rounds: readonly Round[];
  readonly current: number;
}

const FORMAT = new JsonFormat<SaveContent>(
  'save',
  1,
  v.pipe(
    v.object({
      savedAt: wholeNumberSchema(-8e15, 8e15),
      order: v.optional(wholeNumberSchema(0, 8e15), 0),
      current: wholeNumberSchema(0, Infinity),
      rounds: v.array(
        recordingSchema({ position: wholeNumberSchema(0, Infinity), assisted: v.boolean() }),
      ),
    }),
    v.check(
      ({ rounds, current }) =>
        current < rounds.length && rounds.every(({ game }) => game === rounds[0]?.game),
    ),
  ),
  ({ rounds }) => Array.isArray(rounds) && rounds.some(hasNewerRules),
);

/** The unfinished games. Each has a file of its own, so starting one never displaces another. */
export class Saves {
  private readonly known = new Map<string, SaveContent>();
  private isFolderRead = false;

  constructor(
    private readonly folder: DataFolder,
    private readonly now: () => Date,
  ) {}

  newSlot(game: GameName): string {
    return `saves/${game}-${uniqueName()}.json`;
  }

  /** The latest first. */
  list(game?: GameName): Save[] {
    this.readFolder();
    return [...this.known]
      .sort(([, a], [, b]) => b.order - a.order || b.savedAt - a.savedAt)
      .map(([slot, { savedAt, rounds, current }]) => ({
        slot,
        savedAt,
        playthrough: rounds[current] as StoredRound,
      }))
      .filter(({ playthrough }) => !game || playthrough.game === game);
  }

  put({ slot, rounds, current }: Progress): void {
    const stored = rounds.map((playthrough) => ({
      ...toRecording(playthrough),
      position: playthrough.position,
      assisted: playthrough.isAssisted,
    }));
    this.readFolder();
    const order = Math.max(0, ...Array.from(this.known.values(), (save) => save.order)) + 1;
    const content = { savedAt: this.now().getTime(), order, current, rounds: stored };
    this.known.set(slot, content);
    this.folder.write(slot, FORMAT, content);
  }

  /** Removes the save of a finished game, once its result and its replay are stored. */
  retire(slot: string): void {
    if (this.known.delete(slot)) this.folder.remove(slot, { comesLast: true });
  }

  remove(slot: string): void {
    if (this.known.delete(slot)) this.folder.remove(slot);
  }

  /** Plays a save's commands again. One that the rules refuse is damaged, and is set aside. */
  *restore({ slot }: Save): Job<Progress | undefined> {
    const { rounds: stored, current } = this.known.get(slot) as SaveContent;
    const rounds: Playthrough[] = [];
    try {
      for (const recording of stored) {
        const playthrough = fromRecording(recording);
        yield* playthrough.load();
        playthrough.seek(recording.position);
        if (recording.assisted) playthrough.markAssisted();
        rounds.push(playthrough);
      }
      return { slot, rounds, current };
    } catch (error) {
      if (!(error instanceof Failure)) throw error;
      this.known.delete(slot);
      this.folder.setAside(slot);
      return undefined;
    }
  }

  private readFolder(): void {
    if (this.isFolderRead) return;
    this.isFolderRead = true;
    for (const slot of this.folder.list('saves').filter((name) => !this.folder.hasSeen(name))) {
      const content = this.folder.read(slot, FORMAT);
      if (content) this.known.set(slot, content);
    }
  }
}
