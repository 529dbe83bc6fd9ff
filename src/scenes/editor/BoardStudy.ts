import type { Clock } from '../../loop/Clock.ts';
import type { Job } from '../../model/Job.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import type { Sketch } from '../../model/puzzle/Sketch.ts';
import type { Advice } from '../../model/puzzle/Solver.ts';
import type { Findings } from '../../view/editor/EditorView.ts';
import { JobRunner } from '../JobRunner.ts';

/** Works out a sketch's par and grade a slice at a time. No input waits for it: a change starts another. */
export class BoardStudy {
  /** A game at the start of the sketch, which may be incomplete. */
  readonly game: PuzzleGame;
  private readonly jobs: JobRunner;
  #findings: Findings & { readonly par?: Advice<unknown> } = {};

  constructor(
    private readonly rules: PuzzleRules,
    sketch: Sketch,
    clock: Pick<Clock, 'now'>,
  ) {
    this.game = rules.start(rules.ownSetup(sketch.rows, 'trial'));
    this.jobs = new JobRunner(clock, 3);
    if (!sketch.flaw) this.jobs.add(this.study());
  }

  get findings(): Findings & { readonly par?: Advice<unknown> } {
    return this.#findings;
  }

  get isBusy(): boolean {
    return this.jobs.isBusy;
  }

  /** True if something new has been found. */
  tick(): boolean {
    const before = this.#findings;
    this.jobs.runSlice();
    return this.#findings !== before;
  }

  private *study(): Job<void> {
    const { rules, game } = this;
    const par = rules.solver ? yield* rules.solver.advise(game) : ({ verdict: 'unknown' } as const);
    this.#findings = { par };
    const grade = par.verdict === 'win' && rules.grades ? yield* rules.grades.of(game) : undefined;
    this.#findings = { par, grade: grade ?? 'none' };
  }
}
