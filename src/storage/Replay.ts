import { createHash } from 'node:crypto';
import * as v from 'valibot';
import { Failure } from '../model/Failure.ts';
import { OUTCOMES, type Game, type Outcome } from '../model/Game.ts';
import { finish, type Job } from '../model/Job.ts';
import type { Playthrough } from '../model/Playthrough.ts';
import { withUserFile } from './files.ts';
import { JsonFormat } from './JsonFormat.ts';
import {
  fromRecording,
  hasNewerRules,
  recordingSchema,
  toRecording,
  type Recording,
} from './recording.ts';

interface Check {
  readonly outcome: Outcome;
  readonly score: Game['score'];
  readonly digest: string;
}

export type ReplayContent = Recording & { readonly check: Check };

/** A recording with a check of how it ends. */
export class Replay {
  static readonly FORMAT = new JsonFormat<ReplayContent>(
    'replay',
    1,
    recordingSchema({
      check: v.object({
        outcome: v.picklist(OUTCOMES),
        score: v.union([v.number(), v.pipe(v.array(v.number()), v.maxLength(2))]),
        digest: v.string(),
      }),
    }),
    hasNewerRules,
  );

  constructor(readonly content: ReplayContent) {}

  /** The game as it stands, without any undone commands. */
  static of(playthrough: Playthrough): Replay {
    const recording = toRecording(playthrough.copy());
    return new Replay({ ...recording, check: Replay.checkOf(recording, playthrough.game) });
  }

  /** Reads and verifies a file that the user named. The playthrough is at its end. */
  static open(path: string): Playthrough {
    return withUserFile(path, JsonFormat.MAX_BYTES, (bytes) => {
      const content = Replay.FORMAT.parse(bytes);
      if (content === 'newer')
        throw Failure.badInput('this replay is from a newer version; update Arcade to play it');
      return finish(new Replay(content).verify());
    });
  }

  /** Plays the commands again, and fails unless they end as recorded. */
  *verify(): Job<Playthrough> {
    const playthrough = fromRecording(this.content);
    try {
      yield* playthrough.load();
    } catch (error) {
      throw error instanceof Failure ? error.within('the replay does not match') : error;
    }
    const actual = Replay.checkOf(this.content, playthrough.game);
    const [claimed, found] = [this.content.check, actual].map(
      ({ outcome, score }) => `${outcome} with score ${JSON.stringify(score).slice(0, 20)}`,
    );
    if (claimed !== found)
      throw Failure.because(
        `the replay does not match: it claims ${String(claimed)}, but ends ${String(found)}`,
      );
    if (actual.digest !== this.content.check.digest) {
      throw Failure.because(
        'the replay does not match its check: it was changed after it was recorded',
      );
    }
    return playthrough;
  }

  /** The digest covers the start and the commands too, so that no edit goes unnoticed. */
  private static checkOf({ setup, commands }: Recording, game: Game): Check {
    const sorted = Object.entries(setup).sort(([a], [b]) => (a < b ? -1 : 1));
    const digest = createHash('sha256')
      .update(JSON.stringify([sorted, [...commands], game.fingerprint()]))
      .digest('hex');
    return { outcome: game.outcome, score: game.score, digest };
  }
}
