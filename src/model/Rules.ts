import type { GenericSchema } from 'valibot';
import type { CommandOf, Game, Memo } from './Game.ts';
import type { Job } from './Job.ts';
import type { Choices, Options } from './Options.ts';

export const CATEGORY_DEALS = [
  'fair',
  'plain',
  'file',
  'graded',
  'endless',
  'day',
  'level',
  'versus',
  'tour',
  'online',
] as const;

/** The row of the records that a game counts in. */
export interface Category {
  /** For a graded puzzle its grade, and for a level or a rival its number. */
  readonly difficulty: string | number;
  readonly deal: (typeof CATEGORY_DEALS)[number];
}

/** Ready-made choices, of which a flag picks one by its number. */
export interface Presets {
  readonly flag: string;
  readonly help: string;
  readonly all: readonly Choices[];
}

/** A kind of game, declared once for all that needs no window: commands, files, undo and records. */
export interface Rules<G extends Game = Game, Chosen extends Choices = Choices> {
  /** What commands and files call it, in small letters. */
  readonly name: string;
  readonly title: string;
  /** Goes up whenever old commands would give a different game. */
  readonly version: number;
  readonly options: Options<Chosen>;
  readonly presets?: Presets;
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
  /** Undefined for a game that is neither saved nor counted. */
  category(setup: G['setup']): Category | undefined;
}
