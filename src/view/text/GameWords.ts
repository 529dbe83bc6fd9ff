import type { PieceWords } from './puzzle/PieceWords.ts';

/** What a game says of the facts that its model gives. It loads no canvas, so the command line says the same. */
export interface GameWords {
  readonly title: string;
  /** The lines of `--help`, by option or by the presets' flag. An option with one has a flag: `--power-ups` for `powerUps`. */
  readonly help: Readonly<Record<string, string>>;
  /** What errors call the option that is the command's argument. */
  readonly argument?: string;
  readonly pieces?: PieceWords;
}

/** By the names of the games' rules. */
export type WordsByGame = Readonly<Record<string, GameWords>>;
