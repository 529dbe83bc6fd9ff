import type { CommandOf, Memo } from '../../Game.ts';
import type { Job } from '../../Job.ts';
import type { PuzzleGame } from '../PuzzleGame.ts';
import type { Lesson } from './Lesson.ts';
import type { Reason, Try } from './Reason.ts';

/**
 * How long the best play is, and what it wins beyond the game itself, such as gold. `unknown` is a search that found
 * no win as far as it looks, and `too-large` one that gave up. Neither says that there is no win.
 */
export type Par =
  | { readonly verdict: 'win'; readonly moves: number; readonly prize: number }
  | { readonly verdict: 'loss' | 'unknown' | 'too-large' };

/** A proved win, and its first move. */
export type Win<Move> = Extract<Par, { verdict: 'win' }> & {
  readonly move: Move;
  /** All of that play, in a game with no opponent. */
  readonly line?: readonly Move[];
};

/** What a solver has proved about a position. */
export type Advice<Move> = Win<Move> | Exclude<Par, { verdict: 'win' }>;

/** Finds the best play in a board game. With one, a game has par, hints, a judged review and `arcade solve`. */
export abstract class Solver<G extends PuzzleGame = PuzzleGame> {
  /** The memo holds numbers, so these stand for a par that has no moves. */
  private static readonly STORED = { loss: 0, unknown: -1, 'too-large': -2 } as const;

  /** The par that `notePar` has noted, if it has yet. */
  static parIn(memo: Memo): Par | undefined {
    const moves = memo.get('par');
    if (moves === undefined) return undefined;
    if (moves > 0) return { verdict: 'win', moves, prize: memo.get('prize') ?? 0 };
    const { loss, unknown } = Solver.STORED;
    return { verdict: moves === loss ? 'loss' : moves === unknown ? 'unknown' : 'too-large' };
  }

  static notePar(memo: Memo, par: Par): void {
    if (par.verdict === 'win') memo.set('par', par.moves).set('prize', par.prize);
    else memo.set('par', Solver.STORED[par.verdict]);
  }

  /** The states that a legal move may lead to. A game with an opponent gives one for each reply that it could make. */
  statesAfter(game: G, move: CommandOf<G>): unknown[] {
    game.apply(move);
    return [game.save()];
  }

  /** The facts that `arcade solve --json` prints. */
  *report(game: G): Job<object> {
    const advice = yield* this.advise(game);
    return advice.verdict === 'win' ? { verdict: advice.verdict, moves: advice.moves } : advice;
  }

  /**
   * What can be proved of an unfinished game, the most useful first. What `tried` went against is the most useful.
   * Undefined if the search gave up.
   */
  reasons?(game: G, tried?: Try<CommandOf<G>>): Job<Reason[] | undefined>;

  /** For a game with an opponent, whose best play is no one line. It is empty if there is no sure win. */
  lesson?(game: G): Job<Lesson<G>>;

  /** Solves an unfinished game from where it stands. */
  abstract advise(game: G): Job<Advice<CommandOf<G>>>;
}
