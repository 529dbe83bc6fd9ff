import * as v from 'valibot';
import { RULES } from '../model/catalogue.ts';
import type { Run } from '../model/CommandLog.ts';
import {
  GAME_NAMES,
  wholeNumberSchema,
  type Game,
  type GameName,
  type Rules,
} from '../model/Game.ts';
import { Playthrough } from '../model/Playthrough.ts';
import { ticksIn } from '../model/time.ts';
import { JsonFormat } from './JsonFormat.ts';
import { LongList } from './LongList.ts';

/** A playthrough as saves and replays store it. */
export interface Recording {
  readonly game: GameName;
  readonly rules: number;
  readonly setup: Game['setup'];
  readonly commands: Iterable<Run>;
}

const MAX_COMMANDS = ticksIn(24 * 60 * 60);
/** Only Pong has runs by the million, and its shortest takes ten bytes. */
const MAX_RUNS = JsonFormat.MAX_BYTES / 10;

const stampSchema = v.object({ game: v.picklist(GAME_NAMES), rules: v.number() });

/** Why these are not the commands of a game, if they are not. */
function faultIn(runs: unknown, rules: Rules): string | undefined {
  if (!(runs instanceof LongList || Array.isArray(runs))) return 'it is not a list';
  const known = new Set<unknown>();
  let entry = 0;
  let total = 0;
  for (const run of runs as Iterable<unknown>) {
    if (++entry > MAX_RUNS) return 'it has more entries than any game can have';
    const [command, count] = Array.isArray(run) && run.length === 2 ? (run as unknown[]) : [];
    if (typeof command !== 'string' || !Number.isInteger(count) || Number(count) < 1)
      return `entry ${entry} is not a command and a count`;
    total += Number(count);
    if (total > MAX_COMMANDS) return 'it claims more than 24 hours of play';
    if (known.has(command)) continue;
    if (rules.decode(command) === undefined) return `entry ${entry} is not a command of this game`;
    // Decoding is the slow part, and a real game repeats a few thousand commands.
    if (known.size < 10_000) known.add(command);
  }
  return undefined;
}

/** Checks the runs where they lie: `v.array` would copy each, and there may be over a million. */
function commandsSchema(rules: Rules): v.GenericSchema<unknown, Iterable<Run>> {
  return v.pipe(
    v.unknown(),
    v.rawTransform(({ dataset: { value }, addIssue }) => {
      const message = faultIn(value, rules);
      if (message) addIssue({ message });
      return value as Iterable<Run>;
    }),
  );
}

/** The schema of a recording with some more fields. */
export function recordingSchema<Entries extends v.ObjectEntries>(
  more: Entries,
): v.GenericSchema<unknown, Recording & v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const variants = GAME_NAMES.map((name) =>
    v.object({
      game: v.literal(name),
      rules: wholeNumberSchema(1, RULES[name].version),
      setup: RULES[name].setupSchema,
      commands: commandsSchema(RULES[name]),
      ...more,
    }),
  );
  return v.variant('game', variants as v.VariantOptions<'game'>) as never;
}

export function hasNewerRules(recording: unknown): boolean {
  return v.is(stampSchema, recording) && recording.rules > RULES[recording.game].version;
}

export function toRecording(playthrough: Playthrough): Recording {
  return {
    game: playthrough.rules.name,
    rules: playthrough.version,
    setup: playthrough.setup,
    commands: playthrough.runs(),
  };
}

/** The playthrough of a recording, placed at its start. */
export function fromRecording({ game, rules, setup, commands }: Recording): Playthrough {
  return new Playthrough<Game>(RULES[game], setup, { commands, version: rules });
}
