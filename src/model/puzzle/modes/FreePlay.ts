import type { Job } from '../../Job.ts';
import type { Category, Progress } from '../../Mode.ts';
import { capitalised } from '../../text.ts';
import type { PuzzleSetup } from '../PuzzleGame.ts';
import { PuzzleMode } from './PuzzleMode.ts';

/** The owner's game: one board after another, fair or plain. */
export class FreePlay extends PuzzleMode {
  override readonly isFreePlay = true;
  override readonly isByChance = true;

  title({ difficulty = '' }: Category): string {
    const name =
      typeof difficulty === 'number' ? `Difficulty ${difficulty}` : capitalised(difficulty);
    return this.name === 'plain' ? `${name}, pot luck` : name;
  }

  override heading(setup: PuzzleSetup): [string, string] {
    return [this.title(this.categoryOf(setup)), `Seed ${setup.seed}`];
  }

  override newBoard(setup: PuzzleSetup, progress: Progress<PuzzleSetup>): Job<PuzzleSetup> {
    return this.dealer.dealLike(setup, progress.takeSeed());
  }
}
