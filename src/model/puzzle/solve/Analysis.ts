import type { CommandOf } from '../../Game.ts';
import type { Job } from '../../Job.ts';
import type { Playthrough } from '../../Playthrough.ts';
import type { PuzzleGame } from '../PuzzleGame.ts';
import { type Advice, type Par, Solver, type Win } from './Solver.ts';

/**
 * What a solver has found out about one board. The par, the hints and the review of a game share one, so that no
 * position is searched twice. It works on games of its own, so its jobs can be dropped at any pause.
 */
export class Analysis<G extends PuzzleGame> {
  /** By the fingerprint of a position. */
  private readonly known = new Map<string, Advice<CommandOf<G>>>();
  private readonly start: unknown;

  constructor(
    readonly solver: Solver<G>,
    private readonly playthrough: Pick<Playthrough<G>, 'rules' | 'setup' | 'memo' | 'version'>,
  ) {
    const game = this.newGame();
    const par = Solver.parIn(playthrough.memo);
    this.start = game.save();
    if (par && par.verdict !== 'win') this.known.set(game.fingerprint(), par);
  }

  /** A game of its own in this state. */
  gameAt(state: unknown): G {
    const game = this.newGame();
    game.restore(state);
    return game;
  }

  /** Notes it in the game's memo. */
  *par(): Job<Par> {
    const { memo } = this.playthrough;
    const par = Solver.parIn(memo) ?? (yield* this.advise(this.start));
    Solver.notePar(memo, par);
    return par;
  }

  /** For an unfinished game in this state. */
  *advise(state: unknown): Job<Advice<CommandOf<G>>> {
    const game = this.gameAt(state);
    const known = this.known.get(game.fingerprint());
    if (known) return known;
    const advice = yield* this.solver.advise(game);
    this.known.set(game.fingerprint(), advice);
    if (advice.verdict === 'win') this.noteAlong(advice, game);
    return advice;
  }

  /** Like `advise`, but for play that starts with this legal move and meets the best reply. */
  *assess(state: unknown, move: CommandOf<G>): Job<Advice<CommandOf<G>>> {
    let worst: Par | undefined;
    for (const after of this.solver.statesAfter(this.gameAt(state), move)) {
      const { outcome, prize = 0 } = this.gameAt(after);
      if (outcome === 'won') return { verdict: 'win', move, moves: 1, prize };
      const rest = outcome === 'lost' ? undefined : yield* this.advise(after);
      if (!rest || rest.verdict === 'loss') return { verdict: 'loss' };
      if (!worst || Analysis.delayOf(rest) > Analysis.delayOf(worst)) worst = rest;
    }
    if (worst?.verdict !== 'win') return worst ?? { verdict: 'loss' };
    return { verdict: 'win', move, moves: worst.moves + 1, prize: worst.prize };
  }

  /** One reply that is proved to leave no win in sight settles the matter, whatever the others leave. */
  private static delayOf(par: Par): number {
    return par.verdict === 'win' ? par.moves : par.verdict === 'unknown' ? 2000 : 1000;
  }

  /** The rest of a best line is the best from each position on it. */
  private noteAlong({ line = [], prize }: Win<CommandOf<G>>, game: G): void {
    for (let played = 1; played < line.length; played++) {
      const rest = line.slice(played);
      game.apply(line[played - 1]);
      const advice = { move: rest[0], line: rest, moves: rest.length, prize };
      this.known.set(game.fingerprint(), { verdict: 'win', ...advice });
    }
  }

  private newGame(): G {
    const { rules, setup, memo, version } = this.playthrough;
    return rules.start(setup, memo, version);
  }
}
