import { Failure } from '../../model/Failure.ts';
import { BoardTrail } from '../../model/records/BoardTrail.ts';
import { shortHash } from '../files/names.ts';
import { RecordingFormat } from '../replays/RecordingFormat.ts';
import type { SavedPlaythrough, SaveFile } from './SaveFormat.ts';

/**
 * Makes proper saves of a file with any other name: a sync tool's copy of a save, or a version 1 save,
 * which held every unfinished board of a screen.
 */
export class SaveMigration {
  constructor(private readonly recordings: RecordingFormat) {}

  /**
   * By id, with the board that was in play last. The ids follow from the games alone, so a copy, or a
   * migration that was cut short, gives the same ones. Undefined if the rules refuse a command.
   */
  split(file: SaveFile): Map<string, SaveFile> | undefined {
    const { savedAt, current, playthroughs } = file;
    const ownId = playthroughs[current]?.id ?? '';
    if (/^\w{1,40}$/.test(ownId)) return new Map([[ownId, file]]);
    const idOf = ({ game, setup }: SavedPlaythrough): string =>
      RecordingFormat.boardId(game, setup) ?? shortHash([game, setup]);
    // Help belongs to a board, so it outlives the try in which it was had.
    const helped = playthroughs.filter(({ assisted }) => assisted);
    const all = playthroughs.map((saved) => ({
      ...saved,
      id: idOf(saved),
      assisted: helped.some((one) => idOf(one) === idOf(saved)),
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
        const first = Math.max(0, index - BoardTrail.MAX_LENGTH);
        saves.delete(saved.id);
        saves.set(saved.id, {
          savedAt,
          current: index - first,
          playthroughs: all.slice(first, index + BoardTrail.MAX_LENGTH),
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
