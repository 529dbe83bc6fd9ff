import type { NewPiece } from '../../model/puzzle/World.ts';
import type { Figure } from '../Figure.ts';
import type { Note } from '../sound/sounds.ts';

/** How a new piece looks and sounds, and what is said of it. */
export interface PieceLook {
  readonly piece: NewPiece;
  readonly figure: Figure;
  /** For the legend, in a few words. */
  readonly meaning: string;
  /** For the help. */
  readonly rule: string;
  /** Of whatever it does. */
  readonly sound?: readonly Note[];
}
