import type { CommandOf } from '../Game.ts';
import type { Job } from '../Job.ts';
import type { Playthrough } from '../Playthrough.ts';
import type { Advice, PuzzleRules, PuzzleGame, Win } from './PuzzleRules.ts';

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
}

/** The solver's opinion of each move of a game. A bad move is bad even if it went unpunished. */
export class Review<Move> {
  private constructor(readonly moves: readonly ReviewedMove<Move>[]) {}

  static *of<G extends PuzzleGame>(
    puzzle: PuzzleRules<G>,
    playthrough: Playthrough<G>,
  ): Job<Review<CommandOf<G>>> {
    const copy = playthrough.copy();
    const moves: ReviewedMove<CommandOf<G>>[] = [];
    for (; copy.position < copy.length; copy.advance()) {
      const move = copy.commandAt(copy.position);
      const advice = yield* puzzle.advise(copy.game);
      let judgement: Judgement = advice.verdict === 'loss' ? 'lost' : 'unknown';
      if (advice.verdict === 'win')
        judgement = Review.judge(advice, yield* puzzle.assess(copy.game, move));
      moves.push({ played: move, advice, judgement });
    }
    return new Review(moves);
  }

  /** The latest earlier position from which a win is proved. */
  static *lastWinnable<G extends PuzzleGame>(
    puzzle: PuzzleRules<G>,
    playthrough: Playthrough<G>,
  ): Job<number | undefined> {
    let found: number | undefined;
    for (const copy = playthrough.copy(); copy.position < copy.length; copy.advance()) {
      if ((yield* puzzle.advise(copy.game)).verdict === 'win') found = copy.position;
    }
    return found;
  }

  /** The positions in which a move is proved to have thrown away the win or part of the prize. */
  get mistakes(): number[] {
    return this.moves.flatMap(({ judgement }, position) =>
      judgement === 'lost-win' || judgement === 'lost-prize' ? [position] : [],
    );
  }

  private static judge(best: Win<unknown>, played: Advice<unknown>): Judgement {
    if (played.verdict !== 'win') return played.verdict === 'loss' ? 'lost-win' : 'unclear';
    if (played.prize < best.prize) return 'lost-prize';
    return played.moves > best.moves ? 'slower' : 'best';
  }
}
