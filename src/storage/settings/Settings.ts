import * as v from 'valibot';
import { wholeNumberSchema } from '../../model/Game.ts';
import type { Choices } from '../../model/Options.ts';
import type { Rules } from '../../model/Rules.ts';
import type { DataFolder } from '../files/DataFolder.ts';
import { JsonFormat } from '../files/JsonFormat.ts';
import { withChanges } from '../files/withChanges.ts';

export type Preferences = Readonly<v.InferOutput<typeof Settings.PREFERENCES>>;

/** The remembered preferences and options. Flags lie over them for one run and are never stored. */
export class Settings {
  static readonly PREFERENCES = v.object({
    volume: wholeNumberSchema(0, 10),
    sound: v.boolean(),
    reducedMotion: v.boolean(),
    fullscreen: v.optional(v.boolean(), false),
    resizable: v.optional(v.boolean(), false),
    rumble: v.optional(v.boolean(), true),
    musicVolume: v.optional(wholeNumberSchema(0, 10), 5),
    /** The sliders' steps. Until one is moved, `volume` or `musicVolume` gives its gain in tenths. */
    effectsStep: v.optional(wholeNumberSchema(0, 10)),
    musicStep: v.optional(wholeNumberSchema(0, 10)),
    largeText: v.optional(v.boolean(), false),
    /** The assists, for a game that is played in real time. */
    speed: v.optional(wholeNumberSchema(50, 100), 100),
    largePaddle: v.optional(v.boolean(), false),
    hasMetDrill: v.optional(v.boolean(), false),
    /** The keys that the player has chosen, by the name of their binding. */
    controls: v.optional(v.record(v.string(), v.pipe(v.string(), v.maxLength(60))), {}),
  });
  private static readonly FILE = 'settings.json';

  private readonly format: JsonFormat<Preferences & Record<string, unknown>>;
  private readonly schema: v.GenericSchema<unknown, Preferences>;
  private readonly defaults: Preferences;
  /** Each game's options are under its name, those of a game that is unknown here included. */
  private stored: Preferences & Record<string, unknown>;
  /** What `stored` was at the last write that succeeded. */
  private written: object;
  #current: Preferences;

  constructor(
    private readonly folder: DataFolder,
    games: readonly Rules[],
    overrides: Partial<Preferences> = {},
  ) {
    const options = games.map(
      ({ name, options }) => [name, v.optional(options.lenientSchema)] as const,
    );
    const schema = v.looseObject({
      ...Object.fromEntries(options),
      ...Settings.PREFERENCES.entries,
    });
    // Version 2 has the same fields. It keeps the first release, which drops the player's keys, from rewriting it.
    this.format = new JsonFormat('settings', [schema, schema]);
    this.defaults = {
      ...Object.fromEntries(games.map(({ name, options }) => [name, options.defaults])),
      ...v.parse(Settings.PREFERENCES, { volume: 7, sound: true, reducedMotion: false }),
    };
    this.schema = schema;
    this.stored = { ...this.defaults, ...folder.read(Settings.FILE, this.format) };
    this.written = this.stored;
    this.#current = { ...this.stored, ...overrides };
  }

  get current(): Preferences {
    return this.#current;
  }

  /** Without the flags of this run. */
  get remembered(): object {
    return this.stored;
  }

  /** Takes another copy's, but for those that have been changed here, and those that are about its window. */
  adopt(theirs: object): void {
    const { success, output } = v.safeParse(this.schema, theirs);
    if (!success) return;
    const { fullscreen, resizable } = this.defaults;
    const merged = withChanges({ ...output, fullscreen, resizable }, this.defaults, this.stored);
    this.#current = withChanges(merged, this.stored, this.#current) as Preferences;
    this.store(merged as object);
  }

  /** A game's options as they were last used. */
  choicesOf({ name, options }: Rules): Choices {
    return v.parse(options.schema, this.stored[name]);
  }

  remember({ name }: Rules, choices: Choices): void {
    this.store({ [name]: { ...(this.stored[name] as Choices), ...choices } });
  }

  change(changes: Partial<Preferences>): void {
    this.#current = { ...this.#current, ...changes };
    this.store(changes);
  }

  /** Only what has changed here is written, so the changes of another running copy stay. */
  private store(changes: object): void {
    const stored = (this.stored = { ...this.stored, ...changes });
    this.folder.writeShared(Settings.FILE, this.format, stored, {
      merge: (there) => withChanges(there, this.written, stored) as typeof stored,
      onDone: () => (this.written = stored),
    });
  }
}
