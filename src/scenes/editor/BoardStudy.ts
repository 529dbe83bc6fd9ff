import { type Job, ready } from '../../model/Job.ts';
import type { Sketch } from '../../model/puzzle/editor/Sketch.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import { Appraiser } from '../../model/puzzle/solve/Appraiser.ts';
import type { Way } from '../../model/puzzle/solve/WayFinder.ts';
import type { Findings } from '../../view/editor/FindingsCard.ts';

/** Has a sketch appraised, and keeps what is known of it so far. */
export class BoardStudy {
  /** A game at the start of the sketch, which may be incomplete. */
  readonly game: PuzzleGame;
  #findings: Findings = {};

  constructor(
    private readonly rules: PuzzleRules,
    private readonly sketch: Sketch,
  ) {
    this.game = rules.start(rules.ownSetup(sketch.rows, 'trial'));
  }

  get findings(): Findings {
    return this.#findings;
  }

  /** How many ways there are to show. */
  get wayCount(): number {
    const { par, ways } = this.#findings;
    return typeof ways === 'object' ? ways.length : Number(par?.verdict === 'win');
  }

  /** `onFinding` is called whenever there is something new. */
  *run(onFinding: () => void): Job<void> {
    if (this.sketch.flaw) return;
    yield* new Appraiser(this.rules, this.sketch.rows).run((found) => {
      this.#findings = found;
      onFinding();
    });
  }

  /** Until the ways are known, the solver's own play is the only one. */
  *way(index: number): Job<Way> {
    const { par, ways } = this.#findings;
    const way = typeof ways === 'object' && ways[index];
    if (way) return way;
    if (par?.verdict === 'win' && par.line) return { moves: par.line };
    const lesson = yield* this.rules.solver?.lesson?.(this.game) ?? ready([]);
    return { moves: lesson.map(({ move }) => move), lesson };
  }
}
