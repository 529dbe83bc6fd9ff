import type { Outcome } from '../../Game.ts';
import { ready, type Job } from '../../Job.ts';
import type { Category, Offer, Progress, Result } from '../../Mode.ts';
import { clamp } from '../../numbers.ts';
import { counted } from '../../text.ts';
import { GRADES, type Grade } from '../Grade.ts';
import type { PuzzleSetup } from '../PuzzleGame.ts';
import { PuzzleMode } from './PuzzleMode.ts';

/** Puzzles that follow the player: a grade up after two clean solves in a row, and down after a miss. */
export class Endless extends PuzzleMode {
  private static readonly SOLVES_TO_RISE = 2;

  override readonly filedBy = 'grade';
  override readonly needsPar = true;
  override readonly countsGivingUp = true;
  override readonly rule =
    'A hint or Undo counts as help. Giving up after a move counts as a loss.';

  title({ grade = 1 }: Category): string {
    return `Endless, grade ${grade}`;
  }

  /** Only a board's first ending counts. A solve with help is neither clean nor a miss. */
  standing(results: readonly Result[]): { grade: Grade; solves: number } {
    const seen = new Set<string | undefined>();
    let [grade, solves] = [1, 0];
    for (const { mode, board, won, assisted } of results) {
      if (mode !== this || seen.has(board)) continue;
      seen.add(board);
      solves = won && !assisted ? solves + 1 : 0;
      if (!won || solves === Endless.SOLVES_TO_RISE)
        [grade, solves] = [clamp(grade + (won ? 1 : -1), 1, GRADES.length), 0];
    }
    return { grade: grade as Grade, solves };
  }

  override milestoneKey({ id }: Result): string {
    return id;
  }

  /** It goes on where it was left. */
  override offers(progress: Progress<PuzzleSetup>): Offer<PuzzleSetup>[] {
    const { grade } = this.standing(progress.results);
    const deal = (): Job<PuzzleSetup> => {
      const left = progress
        .unfinished()
        .find((one) => one.deal === this.name && one.grade === grade);
      return left ? ready(left) : this.newBoard(undefined, progress);
    };
    const detail = `Puzzles at your grade: ${grade} of ${GRADES.length}`;
    return this.dealer.grades ? [{ icon: 'endless', label: 'Endless', detail, deal }] : [];
  }

  override newBoard(_setup: unknown, progress: Progress<PuzzleSetup>): Job<PuzzleSetup> {
    return this.dealer.dealGraded(
      this.standing(progress.results).grade,
      progress.takeSeed(),
      'endless',
    );
  }

  override status(
    setup: PuzzleSetup,
    outcome: Outcome,
    { results }: Progress<PuzzleSetup>,
  ): string | undefined {
    const { grade, solves } = this.standing(results);
    const { grade: before = grade } = setup;
    if (outcome === 'unfinished') return undefined;
    if (grade !== before) return `${grade > before ? 'Up' : 'Down'} to grade ${grade}.`;
    if (grade === GRADES.length) return 'You are at the top grade.';
    return `Solve ${counted(Endless.SOLVES_TO_RISE - solves, 'more puzzle')} without help to reach grade ${grade + 1}.`;
  }
}
