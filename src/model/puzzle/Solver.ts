import type { CommandOf, Memo } from '../Game.ts';
import type { Job } from '../Job.ts';
import { counted } from '../text.ts';
import type { Lesson } from './Lesson.ts';
import type { PuzzleGame } from './PuzzleGame.ts';
import type { Reason, Try } from './Reason.ts';

/** How long the best play is, and what it wins beyond the game itself, such as gold. */
export type Par =
  | { readonly verdict: 'win'; readonly moves: number; readonly prize: number }
  | { readonly verdict: 'loss' | 'unknown' };

/** A proved win, and its first move. */
export type Win<Move> = Extract<Par, { verdict: 'win' }> & {
  readonly move: Move;
  /** All of that play, in a game with no opponent. */
  readonly line?: readonly Move[];
};

/** What a solver has proved about a position. */
export type Advice<Move> = Win<Move> | Exclude<Par, { verdict: 'win' }>;

/** What `arcade solve` prints. */
export interface SolverReport {
  readonly json: object;
  readonly words: string;
}

/** Finds the best play in a board game. With one, a game has par, hints, a judged review and `arcade solve`. */
export abstract class Solver<G extends PuzzleGame = PuzzleGame> {
  /** The par that `findPar` has noted. */
  static parIn(memo: Memo): Par {
    const moves = memo.get('par') ?? -1;
    if (moves > 0) return { verdict: 'win', moves, prize: memo.get('prize') ?? 0 };
    return { verdict: moves === 0 ? 'loss' : 'unknown' };
  }

  /** `game` is at its start. The memo holds numbers, so a loss is 0 moves and an unknown is -1. */
  *findPar(game: G, memo: Memo): Job<void> {
    const par = yield* this.advise(game);
    if (par.verdict === 'win') memo.set('par', par.moves).set('prize', par.prize);
    else memo.set('par', par.verdict === 'loss' ? 0 : -1);
  }

  /** Like `advise`, but for play that starts with this legal move. A game with an opponent must allow for its best reply. */
  *assess(game: G, move: CommandOf<G>): Job<Advice<CommandOf<G>>> {
    const before = game.save();
    game.apply(move);
    const { outcome, prize = 0 } = game;
    const rest = outcome === 'unfinished' ? yield* this.advise(game) : undefined;
    game.restore(before);
    if (!rest)
      return outcome === 'won' ? { verdict: 'win', move, moves: 1, prize } : { verdict: 'loss' };
    return rest.verdict === 'win' ? { ...rest, move, moves: rest.moves + 1 } : rest;
  }

  *report(game: G): Job<SolverReport> {
    const advice = yield* this.advise(game);
    if (advice.verdict !== 'win') return { json: advice, words: 'No sure win was found.' };
    const { verdict, moves } = advice;
    return { json: { verdict, moves }, words: `Win in ${counted(moves, 'move')}.` };
  }

  /** What can be proved of an unfinished game, the most useful first. What `tried` went against is the most useful. */
  reasons?(game: G, tried?: Try<CommandOf<G>>): Job<Reason[]>;

  /** Shows why a move was a mistake. */
  lessons?(game: G, move: CommandOf<G>): Job<Lesson<G>[]>;
  /** Solves an unfinished game from where it stands. */
  abstract advise(game: G): Job<Advice<CommandOf<G>>>;
}
