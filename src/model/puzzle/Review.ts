import type { CommandOf } from '../Game.ts';
import type { Job } from '../Job.ts';
import type { Playthrough } from '../Playthrough.ts';
import type { Advice, Puzzle, PuzzleGame } from './Puzzle.ts';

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

/** The solver's opinion of each move of a game. */
export class Review<Move> {
  private constructor(readonly moves: readonly ReviewedMove<Move>[]) {}

  static *of<G extends PuzzleGame>(
    puzzle: Puzzle<G>,
    played: Playthrough<G>,
  ): Job<Review<CommandOf<G>>> {
    const round = played.copy();
    const moves: ReviewedMove<CommandOf<G>>[] = [];
    let advice = yield* puzzle.advise(round.game);
    while (round.position < round.length) {
      const move = round.commandAt(round.position);
      round.advance();
      let after: Advice<CommandOf<G>>;
      if (!round.isOver) after = yield* puzzle.advise(round.game);
      else if (round.game.outcome === 'lost') after = { verdict: 'loss' };
      else after = { verdict: 'win', move, moves: 0, prize: Math.max(0, round.game.merit) };
      moves.push({ played: move, advice, judgement: Review.judge(advice, after) });
      advice = after;
    }
    return new Review(moves);
  }

  /** The positions in which a move is proved to have thrown away the win or part of the prize. */
  get mistakes(): number[] {
    return this.moves.flatMap(({ judgement }, position) =>
      judgement === 'lost-win' || judgement === 'lost-prize' ? [position] : [],
    );
  }

  /** The latest position before a move from which a win is proved. */
  get lastWinnable(): number | undefined {
    const position = this.moves.findLastIndex(({ advice }) => advice.verdict === 'win');
    return position < 0 ? undefined : position;
  }

  private static judge(before: Advice<unknown>, after: Advice<unknown>): Judgement {
    if (before.verdict !== 'win') return before.verdict === 'loss' ? 'lost' : 'unknown';
    if (after.verdict !== 'win') return after.verdict === 'loss' ? 'lost-win' : 'unclear';
    if (after.prize < before.prize) return 'lost-prize';
    return after.moves < before.moves ? 'best' : 'slower';
  }
}
