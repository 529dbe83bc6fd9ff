import { Failure } from '../model/Failure.ts';
import { History } from '../model/History.ts';
import { shortHash } from './files.ts';
import { RecordingFormat } from './RecordingFormat.ts';
import type { SavedPlaythrough, SaveFile } from './SaveFormat.ts';

/** Splits a version 1 save, which held every unfinished board of a screen, into a save for each. */
export class SaveMigration {
  constructor(private readonly recordings: RecordingFormat) {}

  /**
   * By id, with the board that was in play last. The ids follow from the old file alone, so a migration
   * that was cut short can tell which saves it has made. Undefined if the rules refuse a command.
   */
  split(
    name: string,
    { savedAt, current, playthroughs }: SaveFile,
  ): Map<string, SaveFile> | undefined {
    const all = playthroughs.map((saved) => ({
      ...saved,
      id: shortHash([name, savedAt, RecordingFormat.boardId(saved.game, saved.setup)]),
    }));
    const begun = [...all.entries()].filter(
      ([
        ,
        {
          commands: [first],
        },
      ]) => first !== undefined,
    );
    const lastTries = new Map(begun.map(([index, { id }]) => [id, index]));
    const saves = new Map<string, SaveFile>();
    try {
      for (const index of [...lastTries.values(), current]) {
        const saved = all[index] as SavedPlaythrough;
        if (index !== current && this.isOver(saved)) continue;
        const first = Math.max(0, index - History.MAX_LENGTH);
        saves.delete(saved.id);
        saves.set(saved.id, {
          savedAt,
          current: index - first,
          playthroughs: all.slice(first, index + History.MAX_LENGTH),
        });
      }
    } catch (error) {
      if (error instanceof Failure) return undefined;
      throw error;
    }
    return saves;
  }

  private isOver(saved: SavedPlaythrough): boolean {
    const playthrough = this.recordings.open(saved);
    playthrough.seek(saved.position);
    return playthrough.isOver;
  }
}
