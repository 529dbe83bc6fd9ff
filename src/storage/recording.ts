import * as v from 'valibot';
import { RULES } from '../model/catalogue.ts';
import type { Run } from '../model/CommandLog.ts';
import { GAME_NAMES, wholeNumberSchema, type Game, type GameName } from '../model/Game.ts';
import { Playthrough } from '../model/Playthrough.ts';
import { ticksIn } from '../model/time.ts';

/** A playthrough as saves and replays store it. */
export interface Recording {
  readonly game: GameName;
  readonly rules: number;
  readonly setup: Game['setup'];
  readonly commands: readonly Run[];
}

const MAX_COMMANDS = ticksIn(24 * 60 * 60);

const commandsSchema = v.pipe(
  v.array(v.strictTuple([v.string(), wholeNumberSchema(1, Infinity)])),
  v.check(
    (runs) => runs.reduce((sum, [, count]) => sum + count, 0) <= MAX_COMMANDS,
    'it claims more than 24 hours of play',
  ),
);

/** The schema of a recording with some more fields. */
export function recordingSchema<Entries extends v.ObjectEntries>(
  more: Entries,
): v.GenericSchema<unknown, Recording & v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const variants = GAME_NAMES.map((name) =>
    v.object({
      game: v.literal(name),
      rules: v.literal(RULES[name].version),
      setup: RULES[name].setupSchema,
      commands: commandsSchema,
      ...more,
    }),
  );
  return v.variant('game', variants as v.VariantOptions<'game'>) as never;
}

export function hasNewerRules(recording: unknown): boolean {
  const stamp = v.safeParse(
    v.object({ game: v.picklist(GAME_NAMES), rules: v.number() }),
    recording,
  );
  return stamp.success && stamp.output.rules > RULES[stamp.output.game].version;
}

export function toRecording(played: Playthrough): Recording {
  return {
    game: played.rules.name,
    rules: played.rules.version,
    setup: played.setup,
    commands: played.runs(),
  };
}

/** The playthrough of a recording, placed at its start. */
export function fromRecording({ game, setup, commands }: Recording): Playthrough {
  return new Playthrough<Game>(RULES[game], setup, commands);
}
