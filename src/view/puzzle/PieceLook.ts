import type { WorldPiece } from '../../model/puzzle/campaign/World.ts';
import type { SharedBoard } from '../../model/puzzle/PuzzleGame.ts';
import type { Figure } from '../Figure.ts';
import type { Note } from '../sound/sounds.ts';

/** A few moves on a tiny board that show a piece's rule. */
export interface Demo extends SharedBoard {
  /** As a replay writes them, with spaces between. */
  readonly moves: string;
  readonly caption: string;
}

/** How a new piece looks and sounds, and what is said of it. */
export interface PieceLook {
  readonly piece: WorldPiece;
  /** A noun in lower case. */
  readonly name: string;
  readonly figure: Figure;
  /** For the legend, in a few words. */
  readonly meaning: string;
  /** For the help. */
  readonly rule: string;
  readonly demo: Demo;
  /** Of whatever it does. */
  readonly sound?: readonly Note[];
}
