import { PuzzleMode } from './PuzzleMode.ts';

/** A board from a file, a code or My boards. */
export class CustomBoard extends PuzzleMode {
  override readonly filedBy = undefined;
  override readonly isFreePlay = true;
  override readonly canBeKept = true;
}
