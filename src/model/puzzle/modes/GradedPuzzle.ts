import { ready, type Job } from '../../Job.ts';
import type { Category, Progress } from '../../Mode.ts';
import type { Challenge } from '../sharing/Challenge.ts';
import type { PuzzleSetup } from '../PuzzleGame.ts';
import { worldOf } from '../campaign/World.ts';
import { PuzzleMode } from './PuzzleMode.ts';

/** `--grade`: one puzzle after another of a chosen grade, and with `--world`, of that world. */
export class GradedPuzzle extends PuzzleMode {
  override readonly filedBy = 'grade';
  override readonly needsPar = true;

  title({ grade = 1 }: Category): string {
    return `Puzzle, grade ${grade}`;
  }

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
