import type { GenericSchema } from 'valibot';
import type { CommandOf, Game, Memo } from './Game.ts';
import type { Job } from './Job.ts';
import type { Mode } from './Mode.ts';
import type { Choices, Options } from './Options.ts';

/** Ready-made choices, of which a flag picks one by its number. */
export interface Presets {
  readonly flag: string;
  readonly all: readonly Choices[];
}

/** A kind of game, declared once for all that needs no window: commands, files, undo and records. */
export interface Rules<G extends Game = Game, Chosen extends Choices = Choices> {
  /** What commands and files call it, in small letters. */
  readonly name: string;
  /** Goes up whenever old commands would give a different game. */
  readonly version: number;
  readonly options: Options<Chosen>;
  /** The ways to play it, in the order of the menus. */
  readonly modes: readonly Mode<G['setup']>[];
  readonly presets?: Presets;
  /** Whether it runs by the clock, and so can be slowed. */
  readonly hasSpeed?: boolean;
  /** Whether it can be hosted and joined. */
  readonly isNetworked?: boolean;
  readonly setupSchema: GenericSchema<unknown, G['setup']>;
  /** How many commands pass before there is anything to play, such as a first countdown. */
  readonly leadIn?: number;
  /** A game that was begun under an earlier `version` must go on under those rules. */
  start(setup: G['setup'], memo: Memo, version: number): G;
  /** Does any slow work that the screen needs before play, and keeps the answers in `memo`. */
  prepare?(setup: G['setup'], memo: Memo): Job<void>;
  encode(command: CommandOf<G>): string;
  decode(text: string): CommandOf<G> | undefined;
  /** For a game that has stars. */
  judge?(game: G, memo: Memo): { readonly won: boolean; readonly stars: number };
  /** False while a result has to wait for a search. */
  canJudge?(game: G, memo: Memo): boolean;
  modeOf(setup: G['setup']): Mode<G['setup']>;
  /** Whether a saved game on the same board is the one that is asked for. */
  isSameGame?(saved: G['setup'], wanted: G['setup']): boolean;
}
