import type { Job } from '../../Job.ts';
import type { Progress } from '../../Mode.ts';
import type { PuzzleSetup } from '../PuzzleGame.ts';
import { PuzzleMode } from './PuzzleMode.ts';

/** The owner's game: one board after another, fair or plain. */
export class FreePlay extends PuzzleMode {
  override readonly isFreePlay = true;
  override readonly isByChance = true;

  override newBoard(setup: PuzzleSetup, progress: Progress<PuzzleSetup>): Job<PuzzleSetup> {
    return this.dealer.dealLike(setup, progress.takeSeed());
  }
}
