import type { CommandOf } from '../Game.ts';
import type { Job } from '../Job.ts';
import type { Playthrough } from '../Playthrough.ts';
import type { PuzzleGame } from './PuzzleGame.ts';
import type { Reason } from './Reason.ts';
import type { Advice, Solver, Win } from './Solver.ts';

/**
 * What a move is proved to have done. `unclear` left no win within the solver's horizon, which is
 * not proof of a loss. `lost` and `unknown` were played with no known win to throw away.
 */
export type Judgement =
  'best' | 'slower' | 'lost-prize' | 'lost-win' | 'unclear' | 'lost' | 'unknown';

export interface ReviewedMove<Move> {
  readonly played: Move;
  /** The solver's answer for the position in which the move was played. */
  readonly advice: Advice<Move>;
  readonly judgement: Judgement;
  /** For a mistake, what it went against. */
  readonly reason?: Reason | undefined;
}

/** The solver's opinion of each move of a game. A bad move is bad even if it went unpunished. */
export class Review<Move> {
  /** `goal` is the least prize that counts as a win. */
  private constructor(
    readonly moves: readonly ReviewedMove<Move>[],
    readonly goal: number,
  ) {}

  static *of<G extends PuzzleGame>(
    solver: Solver<G>,
    playthrough: Playthrough<G>,
    goal: number,
  ): Job<Review<CommandOf<G>>> {
    const copy = playthrough.copy();
    const moves: ReviewedMove<CommandOf<G>>[] = [];
    for (; copy.position < copy.length; copy.advance()) {
      const move = copy.commandAt(copy.position);
      const advice = Review.toward(goal, yield* solver.advise(copy.game));
      let judgement: Judgement = advice.verdict === 'loss' ? 'lost' : 'unknown';
      if (advice.verdict === 'win')
        judgement = Review.judge(
          advice,
          Review.toward(goal, yield* solver.assess(copy.game, move)),
        );
      const tried = { moves: copy.commands(), played: copy.position };
      const [reason] =
        (Review.isMistake(judgement) &&
          solver.reasons &&
          (yield* solver.reasons(copy.game, tried))) ||
        [];
      moves.push({ played: move, advice, judgement, reason });
    }
    return new Review(moves, goal);
  }

  /** The solver's advice, except that a win with too small a prize is a loss. */
  static toward<Move>(goal: number, advice: Advice<Move>): Advice<Move> {
    return advice.verdict === 'win' && advice.prize < goal ? { verdict: 'loss' } : advice;
  }

  /** The latest earlier position in which a hint would find a win. */
  static *lastWinnable<G extends PuzzleGame>(
    solver: Solver<G>,
    playthrough: Playthrough<G>,
    goal: number,
  ): Job<number | undefined> {
    let found: number | undefined;
    for (const copy = playthrough.copy(); copy.position < copy.length; copy.advance()) {
      if (Review.toward(goal, yield* solver.advise(copy.game)).verdict === 'win')
        found = copy.position;
    }
    return found;
  }

  static isMistake(judgement: Judgement): boolean {
    return ['lost-win', 'unclear', 'lost-prize'].includes(judgement);
  }

  /** The positions in which a move let go of a sure win, or of part of the prize. */
  get mistakes(): number[] {
    return this.moves.flatMap(({ judgement }, position) =>
      Review.isMistake(judgement) ? position : [],
    );
  }

  /** Where a sure win was last seen before it was thrown away for good, or else the first mistake. */
  get turningPoint(): number | undefined {
    const last = this.moves.findLastIndex(({ advice }) => advice.verdict === 'win');
    const { judgement } = this.moves[last] ?? {};
    return judgement === 'lost-win' || judgement === 'unclear' ? last : this.mistakes[0];
  }

  private static judge(best: Win<unknown>, played: Advice<unknown>): Judgement {
    if (played.verdict !== 'win') return played.verdict === 'loss' ? 'lost-win' : 'unclear';
    if (played.prize < best.prize) return 'lost-prize';
    return played.moves > best.moves ? 'slower' : 'best';
  }
}
