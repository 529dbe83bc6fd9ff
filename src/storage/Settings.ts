import * as v from 'valibot';
import { LEVELS, wholeNumberSchema, type GameName } from '../model/Game.ts';
import { MazeRules } from '../model/maze/MazeRules.ts';
import { HexGrid } from '../model/mouse/HexGrid.ts';
import { MouseRules } from '../model/mouse/MouseRules.ts';
import { PONG_DEFAULTS, pongOptionsSchema } from '../model/pong/PongSetup.ts';
import { DEALS } from '../model/puzzle/Puzzle.ts';
import type { DataFolder } from './DataFolder.ts';
import { JsonFormat } from './JsonFormat.ts';

const schema = v.object({
  volume: wholeNumberSchema(0, 10),
  sound: v.boolean(),
  reducedMotion: v.boolean(),
  fullscreen: v.optional(v.boolean(), false),
  resizable: v.optional(v.boolean(), false),
  pong: pongOptionsSchema,
  mouse: v.object({
    size: wholeNumberSchema(HexGrid.MIN_SIZE, HexGrid.MAX_SIZE),
    difficulty: v.picklist(LEVELS),
    deal: v.picklist(DEALS),
  }),
  maze: v.object({ difficulty: MazeRules.difficultySchema, deal: v.picklist(DEALS) }),
});

export type Preferences = Readonly<v.InferOutput<typeof schema>>;

const FILE = 'settings.json';
const FORMAT = new JsonFormat<Preferences>('settings', 1, schema);
const DEFAULTS: Preferences = {
  volume: 7,
  sound: true,
  reducedMotion: false,
  fullscreen: false,
  resizable: false,
  pong: PONG_DEFAULTS,
  mouse: MouseRules.DEFAULTS,
  maze: MazeRules.DEFAULTS,
};

/** The remembered preferences. Flags lie over them for one run and are never stored. */
export class Settings {
  private stored: Preferences;
  private inForce: Preferences;

  constructor(
    private readonly folder: DataFolder,
    flags: Partial<Preferences> = {},
  ) {
    this.stored = folder.read(FILE, FORMAT) ?? DEFAULTS;
    this.inForce = { ...this.stored, ...flags };
  }

  get current(): Preferences {
    return this.inForce;
  }

  /** A game's options as last used, and the way to remember the next. */
  optionsOf<Name extends GameName>(
    game: Name,
  ): { options: Preferences[Name]; remember: (options: Preferences[Name]) => void } {
    return { options: this.inForce[game], remember: (options) => this.change({ [game]: options }) };
  }

  change(changes: Partial<Preferences>): void {
    this.inForce = { ...this.inForce, ...changes };
    this.stored = { ...this.stored, ...changes };
    this.folder.writeShared(FILE, FORMAT, this.stored);
  }
}
