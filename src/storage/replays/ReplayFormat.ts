import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { Failure } from '../../model/Failure.ts';
import { OUTCOMES, type Game } from '../../model/Game.ts';
import { finish, type Job } from '../../model/Job.ts';
import type { Playthrough } from '../../model/Playthrough.ts';
import type { Rules } from '../../model/Rules.ts';
import { withUserFile } from '../files/files.ts';
import { JsonFormat } from '../files/JsonFormat.ts';
import { RecordingFileFormat } from './RecordingFileFormat.ts';
import { RecordingFormat, type Recording } from './RecordingFormat.ts';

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

  /** Reads and verifies a file that the user named. The playthrough is at its end. */
  open(path: string): Playthrough {
    return withUserFile(path, JsonFormat.MAX_BYTES, (bytes) => finish(this.read(bytes)));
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
    const text = JSON.stringify([sorted, [...commands], game.fingerprint()]);
    const digest = createHash('sha256').update(text).digest('hex');
    return { outcome: game.outcome, score: game.score, digest };
  }
}
