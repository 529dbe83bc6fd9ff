import type { Category, Offer, Sequel } from '../../model/Mode.ts';
import type { MenuRow } from '../menus/menuButton.ts';
import type { PieceWords } from './puzzle/PieceWords.ts';

/** What a game says of the facts that its model gives. It loads no canvas, so the command line says the same. */
export interface GameWords {
  readonly title: string;
  /** The lines of `--help`, by option or by the presets' flag. An option with one has a flag: `--power-ups` for `powerUps`. */
  readonly help: Readonly<Record<string, string>>;
  /** What errors call the option that is the command's argument. */
  readonly argument?: string;
  /** What a game of this category is called. */
  titleOf(category: Category): string;
  /** For the button that leads there. */
  label(sequel: Sequel): string;
  offer(offer: Offer): MenuRow;
  readonly pieces?: PieceWords;
}

/** By the names of the games' rules. */
export type WordsByGame = Readonly<Record<string, GameWords>>;
