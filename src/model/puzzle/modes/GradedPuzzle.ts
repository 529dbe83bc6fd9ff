import { type Job, ready } from '../../Job.ts';
import type { Progress } from '../../Mode.ts';
import { worldOf } from '../campaign/World.ts';
import type { PuzzleSetup } from '../PuzzleGame.ts';
import type { Challenge } from '../sharing/Challenge.ts';
import { PuzzleMode } from './PuzzleMode.ts';

/** `--grade`: one puzzle after another of a chosen grade, and with `--world`, of that world. */
export class GradedPuzzle extends PuzzleMode {
  override readonly filedBy = 'grade';
  override readonly needsPar = true;

  override newBoard(
    { grade = 1, board }: PuzzleSetup,
    progress: Progress<PuzzleSetup>,
  ): Job<PuzzleSetup> {
    return this.dealer.dealGraded(
      grade,
      progress.takeSeed(),
      'graded',
      worldOf(this.dealer.worlds, board),
    );
  }

  override recognise(
    { board, difficulty, seed }: PuzzleSetup,
    { grade }: Challenge,
  ): Job<PuzzleSetup | undefined> {
    return ready(this.dealer.grades && grade && { deal: 'graded', grade, board, difficulty, seed });
  }
}
