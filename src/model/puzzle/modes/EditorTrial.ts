import type { Sequel } from '../../Mode.ts';
import type { PuzzleSetup } from '../PuzzleGame.ts';
import { PuzzleMode } from './PuzzleMode.ts';

/** The editor's Try it, which leaves no save and no result. A hint still counts for the board. */
export class EditorTrial extends PuzzleMode {
  override readonly isCounted = false;

  override next(): Sequel<PuzzleSetup> {
    return { kind: 'editor', page: 'editor' };
  }
}
