import { type Job, ready } from '../../model/Job.ts';
import type { Analysis } from '../../model/puzzle/solve/Analysis.ts';
import type { Idea } from '../../model/puzzle/modes/PuzzleMode.ts';
import type { PuzzleGame } from '../../model/puzzle/PuzzleGame.ts';
import type { PuzzleRules } from '../../model/puzzle/PuzzleRules.ts';
import { Review } from '../../model/puzzle/solve/Review.ts';
import type { GameInPlay } from '../../session/GameInPlay.ts';
import type { Hint } from '../../view/puzzle/PuzzlePanel.ts';

/** Gives the hints on one board, a step at a time: a level's idea, a reason, another, and last the move. */
export class Hinter<G extends PuzzleGame> {
  private static readonly MOST_REASONS = 2;

  private hasToldIdea = false;
  /** The steps that are yet to be given in this position. */
  private coming: Hint<G>[] | undefined;

  constructor(
    private readonly rules: PuzzleRules<G>,
    readonly analysis: Analysis<G>,
    private readonly inPlay: GameInPlay<G>,
  ) {}

  /** A hint that tells nothing new costs nothing. */
  *next(idea: Idea | undefined): Job<Hint<G> | undefined> {
    if (this.inPlay.playthrough.isOver) return undefined;
    if (idea && !this.hasToldIdea) {
      this.hasToldIdea = true;
      if (!idea.isFree) this.inPlay.takeHint();
      return { kind: 'idea', text: idea.text };
    }
    const steps = (this.coming ??= yield* this.steps());
    const hint = steps.length > 1 ? steps.shift() : steps[0];
    if (hint?.kind !== 'no-win' || typeof hint.lastWinnable === 'number') this.inPlay.takeHint();
    return hint;
  }

  /** The game has changed, so the next hint starts from its reasons again. */
  forget(): void {
    this.coming = undefined;
  }

  private *steps(): Job<Hint<G>[]> {
    const { analysis, inPlay } = this;
    const { playthrough } = inPlay;
    const goal = this.rules.prizeNeeded(playthrough.setup, playthrough.memo);
    const state = playthrough.game.save();
    const win = Review.toward(goal, yield* analysis.advise(state));
    if (win.verdict !== 'win') {
      const { verdict } = win;
      const lastWinnable =
        verdict === 'too-large'
          ? 'unknown'
          : yield* new Review(analysis, playthrough, goal).lastWinnable();
      return [{ kind: 'no-win', verdict, lastWinnable }];
    }
    const found = yield* (
      analysis.solver.reasons?.(analysis.gameAt(state), inPlay.lastTry) ?? ready([])
    );
    const reasons = (found ?? []).slice(0, Hinter.MOST_REASONS);
    return [
      ...reasons.map((reason): Hint<G> => ({
        kind: 'reason',
        reason,
        isLast: reason === reasons.at(-1),
      })),
      { kind: 'move', win },
    ];
  }
}
