import type { KeyBindings } from '../input/KeyBindings.ts';
import type { Game } from '../model/Game.ts';
import type { Choices, OptionValue } from '../model/Options.ts';
import type { RecordBook } from '../model/RecordBook.ts';
import type { Result } from '../model/Result.ts';
import type { Category } from '../model/Rules.ts';
import type { Figure } from './Figure.ts';
import type { KeyHint } from './widgets/KeyCaps.ts';

/** A piece of a game, and what it means. */
export type LegendEntry = readonly [figure: Figure, name: string, meaning: string, tint?: string];

/** The name, colour and help of a game, or of the arcade itself. */
export interface GameInfo {
  readonly title: string;
  readonly accent: string;
  /** How to play, in one line. */
  readonly blurb: string;
  readonly rules: readonly (readonly [heading: string, text: string])[];
  readonly keys: readonly KeyHint[];
  readonly legend: readonly LegendEntry[];
}

/** How an option is put to the player. */
export interface FieldText {
  readonly caption: string;
  readonly tip: string | ((choices: Choices, keys: KeyBindings) => string);
  /** Only these of the option's values are offered. */
  readonly values?: readonly OptionValue[];
  readonly isShown?: (choices: Choices) => boolean;
  readonly name?: (value: OptionValue) => string;
}

/** What the records screen shows of a game. */
export interface RecordsSummary {
  readonly figures: readonly (readonly [label: string, figure: number | string, note: string])[];
  readonly shares: {
    readonly title: string;
    readonly rows: readonly (readonly [name: string, count: number, total: number])[];
  };
  /** A bar a game: up to 1 for a win, and down to -1 for a loss. */
  readonly chart: { readonly title: string; readonly heights: readonly number[] };
  /** The first row is the headings. */
  readonly table: readonly (readonly (string | number)[])[];
}

/** All that the shared screens say about a game. */
export interface GameText<G extends Game = Game> extends GameInfo {
  /** By option, in the order of the screen. */
  readonly fields: Readonly<Record<string, FieldText>>;
  /** What free play offers, in a few words. */
  readonly freePlay: string;
  readonly startLabel: string;
  /** A game's options and how far it has got, in a few words. */
  describe(setup: G['setup'], position: number): string;
  merit(merit: number): string;
  category(category: Category): string;
  /** How a game ended, for the history. */
  outcome(result: Result): string;
  records(book: RecordBook, now: Date): RecordsSummary;
  /** For a game that leaves room beside it: the facts to list there. */
  facts?(setup: G['setup']): (readonly [name: string, value: string])[];
}
