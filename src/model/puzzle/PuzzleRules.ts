import * as v from 'valibot';
import { Failure } from '../Failure.ts';
import { seedSchema, type CommandOf, type Game, type Memo } from '../Game.ts';
import type { Job } from '../Job.ts';
import type { Option, Options } from '../Options.ts';
import type { Category, Rules } from '../Rules.ts';
import { TextGrid } from './TextGrid.ts';

export type Deal = 'fair' | 'plain' | 'daily';

/** The options that every board game has. */
export type DealChoices = Readonly<{ difficulty: string | number; deal: Deal }>;

/** The start of a board game. It holds the literal board, so it never depends on the dealer. */
export interface PuzzleSetup<Difficulty = string | number> {
  readonly difficulty: Difficulty;
  readonly deal: Deal | 'file';
  readonly seed: number;
  readonly board: readonly string[];
}

export type PuzzleGame = Game<PuzzleSetup>;

/** How long the best play is, and what it wins beyond the game itself, such as gold. */
export type Par =
  | { readonly verdict: 'win'; readonly moves: number; readonly prize: number }
  | { readonly verdict: 'loss' | 'unknown' };

/** A proved win, and its first move. */
export type Win<Move> = Extract<Par, { verdict: 'win' }> & { readonly move: Move };

/** What a solver has proved about a position. */
export type Advice<Move> = Win<Move> | Exclude<Par, { verdict: 'win' }>;

/** What `arcade solve` prints. */
export interface SolverReport {
  readonly json: object;
  readonly words: string;
}

/** The rules of a board game, which also has a dealer and a solver. */
export abstract class PuzzleRules<
  G extends PuzzleGame = PuzzleGame,
  Chosen extends DealChoices = DealChoices,
> implements Rules<G, Chosen> {
  protected static readonly DEAL: Option<Deal> = {
    values: ['fair', 'plain', 'daily'],
    default: 'fair',
  };

  abstract readonly name: string;
  abstract readonly title: string;
  abstract readonly version: number;
  abstract readonly options: Options<Chosen>;

  /** The daily seed is the UTC date written as a number: 20270131. */
  static dailySeed(date: Date): number {
    return date.getUTCFullYear() * 10000 + (date.getUTCMonth() + 1) * 100 + date.getUTCDate();
  }

  /** The board games among these, by name. */
  static among(games: readonly Rules[]): PuzzleRules[] {
    return games
      .filter((rules): rules is PuzzleRules => rules instanceof PuzzleRules)
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  get setupSchema(): v.GenericSchema<unknown, G['setup']> {
    const difficulties = this.options.byName.get('difficulty')?.values ?? [];
    return v.object({
      difficulty: v.picklist(difficulties.filter((value) => typeof value !== 'boolean')),
      deal: v.picklist([...PuzzleRules.DEAL.values, 'file']),
      seed: seedSchema,
      board: v.pipe(
        v.array(v.string()),
        v.check((rows) => this.isBoard(rows), 'not a valid board'),
      ),
    });
  }

  category({ deal, difficulty }: G['setup']): Category {
    if (deal === 'file') return { deal, difficulty: '' };
    return { deal: deal === 'plain' ? deal : 'fair', difficulty };
  }

  /** The choices that deal another board of the same kind. */
  choicesLike({ difficulty, deal }: G['setup']): Chosen {
    return { ...this.options.defaults, difficulty, deal: deal === 'plain' ? deal : 'fair' };
  }

  /** Finds the board's par. The memo holds numbers, so a loss is 0 moves and an unknown is -1. */
  *prepare(setup: G['setup'], memo: Memo): Job<void> {
    if (memo.has('par')) return;
    const par = yield* this.advise(this.start(setup));
    if (par.verdict === 'win') memo.set('par', par.moves).set('prize', par.prize);
    else memo.set('par', par.verdict === 'loss' ? 0 : -1);
  }

  /** The par that `prepare` found. */
  par(memo: Memo): Par {
    const moves = memo.get('par') ?? -1;
    if (moves > 0) return { verdict: 'win', moves, prize: memo.get('prize') ?? 0 };
    return { verdict: moves === 0 ? 'loss' : 'unknown' };
  }

  abstract start(setup: G['setup'], memo?: Memo, version?: number): G;
  abstract encode(command: CommandOf<G>): string;
  abstract decode(text: string): CommandOf<G> | undefined;
  abstract deal(choices: Chosen, seed: number): Job<G['setup']>;
  /** The rows of the board in a board file's text. */
  abstract read(text: string): readonly string[];
  /** Solves an unfinished game from where it stands. */
  abstract advise(game: G): Job<Advice<CommandOf<G>>>;
  /** Like `advise`, but for play that starts with this legal move and meets the best reply. */
  abstract assess(game: G, move: CommandOf<G>): Job<Advice<CommandOf<G>>>;
  abstract report(game: G): Job<SolverReport>;
  /** How a won game compares with par, from 1 to 3. */
  abstract stars(game: G, par: Par): number;

  /** A stored board must be one that `read` gives back unchanged. */
  private isBoard(rows: readonly string[]): boolean {
    if (rows.reduce((bytes, row) => bytes + row.length + 1, 0) > TextGrid.MAX_BYTES) return false;
    try {
      return this.read(rows.join('\n')).join() === rows.join();
    } catch (error) {
      if (error instanceof Failure) return false;
      throw error;
    }
  }
}
