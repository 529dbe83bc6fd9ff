import type { Job } from '../../model/Job.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import type { Sketch } from '../../model/puzzle/editor/Sketch.ts';
import type { Advice } from '../../model/puzzle/solve/Solver.ts';
import type { Findings } from '../../view/editor/EditorView.ts';

/** Works out a sketch's par and grade. */
export class BoardStudy {
  /** A game at the start of the sketch, which may be incomplete. */
  readonly game: PuzzleGame;
  #findings: Findings & { readonly par?: Advice<unknown> } = {};

  constructor(
    private readonly rules: PuzzleRules,
    private readonly sketch: Sketch,
  ) {
    this.game = rules.start(rules.ownSetup(sketch.rows, 'trial'));
  }

  get findings(): Findings & { readonly par?: Advice<unknown> } {
    return this.#findings;
  }

  /** `onFinding` is called whenever there is something new. */
  *run(onFinding: () => void): Job<void> {
    const { rules, game } = this;
    if (this.sketch.flaw) return;
    const par = rules.solver ? yield* rules.solver.advise(game) : ({ verdict: 'unknown' } as const);
    const isGraded =
      rules.grades &&
      rules.grades.covers?.(game) !== false &&
      (par.verdict === 'win' || par.verdict === 'too-large');
    this.#findings = { par };
    onFinding();
    const grade = par.verdict === 'win' && rules.grades ? yield* rules.grades.of(game) : undefined;
    this.#findings = { par, grade: grade ?? (isGraded ? 'too-large' : 'none') };
    onFinding();
  }
}
