import type { KeyBindings } from '../../input/KeyBindings.ts';
import type { Game } from '../../model/Game.ts';
import type { Progress, Result } from '../../model/Mode.ts';
import type { Choices, OptionValue } from '../../model/Options.ts';
import type { RecordBook } from '../../model/records/RecordBook.ts';
import type { Figure } from '../Figure.ts';
import type { RecordsSummary } from '../menus/charts.ts';
import type { Theme } from '../sound/themes.ts';
import type { KeyHint } from '../widgets/KeyCaps.ts';
import type { GameWords } from './GameWords.ts';

/** A piece of a game, and what it means. */
export type LegendEntry = readonly [figure: Figure, name: string, meaning: string, tint?: string];

/** The name, colour and help of a game, or of the arcade itself. */
export interface GameInfo {
  readonly title: string;
  readonly accent: string;
  /** With none, the home screen's plays. */
  readonly theme?: Theme | undefined;
  /** How to play, in one line. */
  readonly blurb: string;
  readonly rules: readonly (readonly [heading: string, text: string])[];
  readonly keys: readonly KeyHint[];
  readonly legend: readonly LegendEntry[];
  /** The new pieces on the board in play, each with its whole rule. */
  readonly pieceRules?: readonly LegendEntry[];
}

/** How an option is put to the player. */
export interface FieldText {
  readonly caption: string;
  readonly tip: string | ((choices: Choices, keys: KeyBindings) => string);
  /** Only these of the option's values are offered. */
  readonly values?: readonly OptionValue[];
  readonly name?: (value: OptionValue) => string;
}

/** All that the shared screens say about a game. */
export interface GameText<G extends Game = Game> extends GameInfo {
  readonly words: GameWords;
  /** By option, in the order of the screen. */
  readonly fields: Readonly<Record<string, FieldText>>;
  readonly startLabel: string;
  /** The help for one game, where that depends on its version of the rules. */
  helpIn?(game: G): GameInfo;
  /** How long a game of so many commands is. */
  length(commands: number): string;
  /** How a game ended, for the list of games. */
  outcome(result: Result): string;
  records(book: RecordBook, progress: Progress<G['setup']>): RecordsSummary;
}
