import * as v from 'valibot';
import type { Run } from '../../model/CommandLog.ts';
import { type Game, wholeNumberSchema } from '../../model/Game.ts';
import { type Past, Playthrough } from '../../model/Playthrough.ts';
import type { Rules } from '../../model/Rules.ts';
import { ticksIn } from '../../model/time.ts';
import { JsonFormat } from '../files/JsonFormat.ts';
import { JsonList } from '../files/JsonList.ts';
import { shortHash } from '../files/names.ts';

/** A playthrough as saves and replays store it. */
export interface Recording {
  readonly game: string;
  readonly rules: number;
  readonly setup: Game['setup'];
  readonly commands: Iterable<Run>;
}

/** Turns playthroughs into recordings and back, for the games that it is given. */
export class RecordingFormat {
  private static readonly MAX_COMMANDS = ticksIn(24 * 60 * 60);
  /** Only a game with a command a tick has runs by the million, and its shortest takes ten bytes. */
  private static readonly MAX_RUNS = JsonFormat.MAX_BYTES / 10;
  private static readonly STAMP = v.object({
    game: v.pipe(v.string(), v.regex(/^[a-z]{1,20}$/)),
    rules: v.number(),
  });

  /** It takes every version of a game's rules up to the present one. */
  readonly schema: v.GenericSchema<unknown, Recording>;

  constructor(private readonly games: readonly Rules[]) {
    this.schema = v.variant(
      'game',
      games.map((rules) =>
        v.object({
          game: v.literal(rules.name),
          rules: wholeNumberSchema(1, rules.version),
          setup: rules.setupSchema,
          commands: this.commandsSchema(rules),
        }),
      ),
    );
  }

  static of(playthrough: Playthrough): Recording {
    const { rules, version, setup } = playthrough;
    return { game: rules.name, rules: version, setup, commands: playthrough.runs() };
  }

  /** The same for every game on one board, however it was dealt or opened. */
  static boardId(game: string, setup: object): string | undefined {
    return 'board' in setup ? shortHash([game, setup.board]) : undefined;
  }

  /** Whether it is of a game, or a version of its rules, that is yet to come. */
  isNewer(recording: unknown): boolean {
    return (
      v.is(RecordingFormat.STAMP, recording) &&
      recording.rules > (this.rulesOf(recording)?.version ?? 0)
    );
  }

  /** The playthrough of a recording that the schema has accepted, placed at its start. */
  open(recording: Recording, past: Past = {}): Playthrough {
    const { rules: version, setup, commands } = recording;
    return new Playthrough(this.rulesOf(recording) as Rules, setup, { ...past, commands, version });
  }

  private rulesOf({ game }: Pick<Recording, 'game'>): Rules | undefined {
    return this.games.find(({ name }) => name === game);
  }

  /** Checks the runs where they lie: `v.array` would copy each, and there may be over a million. */
  private commandsSchema(rules: Rules): v.GenericSchema<unknown, Iterable<Run>> {
    return v.pipe(
      v.unknown(),
      v.rawTransform(({ dataset: { value }, addIssue }) => {
        const message = this.faultIn(value, rules);
        if (message) addIssue({ message });
        return value as Iterable<Run>;
      }),
    );
  }

  /** Why these are not the commands of a game, if they are not. */
  private faultIn(runs: unknown, rules: Rules): string | undefined {
    if (!Array.isArray(runs) && !(runs instanceof JsonList)) return 'it is not a list';
    // The scan of a file has measured the list, so one that is too long need not be read.
    const { commas = 0, sum = 0 } = runs instanceof JsonList ? runs.survey : {};
    const excess = RecordingFormat.excessOf(commas + 1, sum);
    if (excess) return excess;
    const known = new Set<unknown>();
    let entry = 0;
    let total = 0;
    for (const run of runs as Iterable<unknown>) {
      entry++;
      const pair: unknown[] = Array.isArray(run) && run.length === 2 ? run : [];
      const [command, count] = [pair[0], pair[1]];
      if (typeof command !== 'string' || !Number.isInteger(count) || Number(count) < 1)
        return `entry ${entry} is not a command and a count`;
      total += Number(count);
      if (known.has(command)) continue;
      if (rules.decode(command) === undefined)
        return `entry ${entry} is not a command of this game`;
      // Decoding is the slow part, and a real game repeats a few thousand commands.
      if (known.size < 10_000) known.add(command);
    }
    return RecordingFormat.excessOf(entry, total);
  }

  private static excessOf(runs: number, commands: number): string | undefined {
    if (runs > RecordingFormat.MAX_RUNS) return 'it has more entries than any game can have';
    return commands > RecordingFormat.MAX_COMMANDS
      ? 'it claims more than 24 hours of play'
      : undefined;
  }
}
