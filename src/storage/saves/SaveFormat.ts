import * as v from 'valibot';
import { wholeNumberSchema, type Game } from '../../model/Game.ts';
import type { Challenge } from '../../model/puzzle/sharing/Challenge.ts';
import { RecordingFileFormat } from '../replays/RecordingFileFormat.ts';
import type { Recording, RecordingFormat } from '../replays/RecordingFormat.ts';

export interface SavedPlaythrough extends Recording {
  /** The id of the save that stands for it. Version 1 has none. */
  readonly id: string;
  readonly position: number;
  readonly assisted: boolean;
  readonly joins: readonly number[];
  readonly memo: Readonly<Record<string, number>>;
}

/** The `current` game is what the file stands for. The others are for Undo and Redo to reach. */
export interface SaveFile {
  /** Milliseconds since 1970. */
  readonly savedAt: number;
  readonly current: number;
  readonly challenge?: Challenge | undefined;
  readonly playthroughs: readonly SavedPlaythrough[];
}

/** An unfinished game, as a list shows it. */
export interface Save extends Pick<SavedPlaythrough, 'id' | 'game' | 'position'> {
  readonly savedAt: number;
  readonly setup: Game['setup'];
  readonly challenge: Challenge;
}

/** The shape of a save file. */
export class SaveFormat extends RecordingFileFormat<SaveFile> {
  constructor(recordings: RecordingFormat) {
    const count = wholeNumberSchema(0, Infinity);
    const more = v.object({
      id: v.optional(v.string(), ''),
      position: count,
      assisted: v.boolean(),
      joins: v.optional(v.array(count), []),
      memo: v.optional(v.record(v.string(), v.number()), {}),
    });
    const known = ['game', 'rules', 'setup', 'commands', ...Object.keys(more.entries)];
    const unknown = v.pipe(
      v.looseObject({}),
      v.transform((all) =>
        Object.fromEntries(Object.entries(all).filter(([key]) => !known.includes(key))),
      ),
    );
    const list = v.array(v.intersect([recordings.schema, more, unknown]));
    const words = v.optional(v.pipe(v.string(), v.maxLength(200)));
    const head = { savedAt: wholeNumberSchema(-8e15, 8e15), current: count };
    const isWhole = v.check(
      ({ playthroughs: all, current }: SaveFile) =>
        current < all.length && all.every(({ game }) => game === all[0]?.game),
    );
    const version1 = v.pipe(
      v.object({ ...head, rounds: list }),
      v.transform(({ rounds, ...rest }): SaveFile => ({ ...rest, playthroughs: rounds })),
      isWhole,
    );
    const version2: v.GenericSchema<unknown, SaveFile> = v.looseObject({
      ...head,
      playthroughs: list,
      challenge: v.optional(v.object({ title: words, toBeat: words })),
    });
    super(
      'save',
      [version1, v.pipe(version2, isWhole)],
      ({ rounds, playthroughs = rounds }) =>
        Array.isArray(playthroughs) && playthroughs.some((one) => recordings.isNewer(one)),
    );
  }
}
