import type { KeyBindings } from '../input/KeyBindings.ts';
import type { Game } from '../model/Game.ts';
import type { Choices, OptionValue } from '../model/Options.ts';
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
  /** For a game that leaves room beside it: the facts to list there. */
  facts?(setup: G['setup']): (readonly [name: string, value: string])[];
}
