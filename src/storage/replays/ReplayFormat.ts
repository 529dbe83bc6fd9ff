import * as v from 'valibot';
import { Failure } from '../../model/Failure.ts';
import { type Game, OUTCOMES } from '../../model/Game.ts';
import type { Job } from '../../model/Job.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { Rules } from '../../model/Rules.ts';
import { digestOf } from '../files/names.ts';
import { RecordingFileFormat } from './RecordingFileFormat.ts';
import { type Recording, RecordingFormat } from './RecordingFormat.ts';

/** A recording with a check of how it ends. */
export interface Replay extends Recording {
  readonly check: Pick<Game, 'outcome' | 'score'> & { readonly digest: string };
}

/** Makes, reads and verifies replay files. */
export class ReplayFormat extends RecordingFileFormat<Replay> {
  private static readonly CHECK = v.object({
    outcome: v.picklist(OUTCOMES),
    score: v.union([v.number(), v.pipe(v.array(v.number()), v.maxLength(2))]),
    digest: v.string(),
  });

  private readonly recordings: RecordingFormat;

  constructor(games: readonly Rules[]) {
    const recordings = new RecordingFormat(games);
    const schema = v.intersect([recordings.schema, v.object({ check: ReplayFormat.CHECK })]);
    super('replay', [schema], (file) => recordings.isNewer(file));
    this.recordings = recordings;
  }

  /** The game as it stands, without any undone commands. */
  of(playthrough: Playthrough): Replay {
    const recording = RecordingFormat.of(playthrough.copy());
    return { ...recording, check: this.checkOf(recording, playthrough.game) };
  }

  read(bytes: Uint8Array): Job<Playthrough> {
    const replay = this.parse(bytes);
    if (replay !== 'newer') return this.verify(replay);
    throw Failure.badInput('this replay is from a newer version; update Arcade to play it');
  }

  /** Plays the commands again, and fails unless they end as recorded. */
  *verify(replay: Replay): Job<Playthrough> {
    const mismatch = 'the replay does not match';
    const playthrough = this.recordings.open(replay);
    try {
      yield* playthrough.load();
    } catch (error) {
      throw error instanceof Failure ? error.within(mismatch) : error;
    }
    const actual = this.checkOf(replay, playthrough.game);
    const [claimed = '', found = ''] = [replay.check, actual].map(
      ({ outcome, score }) => `${outcome} with score ${JSON.stringify(score).slice(0, 20)}`,
    );
    if (claimed !== found)
      throw Failure.because(`${mismatch}: it claims ${claimed}, but ends ${found}`);
    if (actual.digest === replay.check.digest) return playthrough;
    throw Failure.because(`${mismatch} its check: it was changed after it was recorded`);
  }

  /** The digest covers the start and the commands too, so that no edit goes unnoticed. */
  private checkOf({ setup, commands }: Recording, game: Game): Replay['check'] {
    const sorted = Object.entries(setup).sort(([a], [b]) => (a < b ? -1 : 1));
    const digest = digestOf([sorted, [...commands], game.fingerprint()]);
    return { outcome: game.outcome, score: game.score, digest };
  }
}
