import * as v from 'valibot';
import { Day } from '../Day.ts';
import { Failure } from '../Failure.ts';
import { seedSchema, type CommandOf, type Memo, wholeNumberSchema } from '../Game.ts';
import type { Job } from '../Job.ts';
import type { Option, Options } from '../Options.ts';
import type { Category, Rules } from '../Rules.ts';
import type { Level } from './Campaign.ts';
import { GRADES, type Grade } from './Grade.ts';
import type { Deal, DealChoices, PuzzleGame, PuzzleSetup } from './PuzzleGame.ts';
import type { Blueprint } from './Sketch.ts';
import { TextGrid } from './reader/TextGrid.ts';
import { Solver, type Par } from './Solver.ts';

/** How a finished game counts. Only a win has stars, from 1 to 3. */
export interface Verdict {
  readonly won: boolean;
  readonly stars: number;
}

/** With these, a game has graded puzzles, Endless and a puzzle a day. */
export interface Grades<G> {
  deal(grade: Grade, seed: number): Job<string[]>;
  of(game: G): Job<Grade | undefined>;
}

/** The rules of a board game. What the menus and the command line offer follows from the optional parts that it has. */
export abstract class PuzzleRules<
  G extends PuzzleGame = PuzzleGame,
  Chosen extends DealChoices = DealChoices,
> implements Rules<G, Chosen> {
  protected static readonly DEAL: Option<Deal> = {
    values: ['fair', 'plain', 'daily'],
    default: 'fair',
  };

  /** In place of `DEAL`, for a game that has `grades`. */
  protected static readonly GRADED: { deal: Option<Deal>; grade: Option<Grade> } = {
    deal: { values: [...PuzzleRules.DEAL.values, 'graded'], default: 'fair' },
    grade: { values: GRADES, default: 2, help: 'A graded puzzle, from 1 to 5' },
  };

  abstract readonly name: string;
  abstract readonly title: string;
  abstract readonly version: number;
  abstract readonly options: Options<Chosen>;
  /** The letters of a board file, but for the dot of a free cell. Codes depend on their order. */
  abstract readonly pieces: string;
  /** Whether the difficulty and the seed change how a board plays. */
  readonly hasOpponent: boolean = false;
  readonly solver?: Solver<G>;
  readonly grades?: Grades<G>;
  /** For a game that has an editor. */
  readonly blueprint?: Blueprint;
  /** Whether it has levels in `assets/levels`. */
  readonly hasCampaign: boolean = false;
  /** The difficulty of graded puzzles and levels, where it is not the default. */
  protected readonly puzzleDifficulty?: string | number;

  /** The seed of `--daily` is the UTC date written as a number: 20270131. */
  static dailySeed(date: Date): number {
    return Day.at(date, 0).number;
  }

  /** The grade of a day's puzzle: easy on Monday, and hard on Sunday. */
  static gradeOn({ weekday }: Day): Grade {
    return ([1, 2, 2, 3, 4, 4, 5] as const)[weekday] as Grade;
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
      deal: v.picklist([
        ...PuzzleRules.GRADED.deal.values,
        'file',
        'endless',
        'level',
        'day',
        'trial',
      ]),
      grade: v.optional(v.picklist(GRADES)),
      level: v.optional(wholeNumberSchema(1, 999)),
      seed: seedSchema,
      board: v.pipe(
        v.array(v.string()),
        v.check((rows) => this.isBoard(rows), 'not a valid board'),
      ),
    });
  }

  category({ deal, difficulty, grade = 1, level = 0 }: G['setup']): Category | undefined {
    if (deal === 'trial') return undefined;
    if (deal === 'file') return { deal, difficulty: '' };
    if (deal === 'level') return { deal, difficulty: level };
    if (deal === 'graded' || deal === 'endless' || deal === 'day')
      return { deal, difficulty: grade };
    return { deal: deal === 'plain' ? deal : 'fair', difficulty };
  }

  /** The least prize that counts: all of par's in a graded puzzle or a level, and otherwise none. */
  prizeNeeded({ grade, level }: G['setup'], memo: Memo): number {
    const par = Solver.parIn(memo);
    return (grade ?? level) !== undefined && par.verdict === 'win' ? par.prize : 0;
  }

  judge(game: G, memo: Memo): Verdict {
    const won = game.outcome === 'won' && (game.prize ?? 0) >= this.prizeNeeded(game.setup, memo);
    return { won, stars: won ? this.stars(game, Solver.parIn(memo)) : 0 };
  }

  /** The choices that deal another board of the same kind. */
  choicesLike({ difficulty, deal, grade }: G['setup']): Chosen {
    if (grade) return { ...this.options.defaults, deal: 'graded', grade };
    return { ...this.options.defaults, difficulty, deal: deal === 'plain' ? deal : 'fair' };
  }

  dealAny(choices: Chosen, seed: number): Job<G['setup']> {
    const { deal, grade = 1 } = choices;
    return deal === 'graded' ? this.dealGraded(grade, seed, deal) : this.deal(choices, seed);
  }

  *dealGraded(grade: Grade, seed: number, deal: PuzzleSetup['deal']): Job<G['setup']> {
    if (!this.grades) throw Failure.badInput(`${this.name} has no graded puzzles`);
    return { ...this.puzzleSetup(yield* this.grades.deal(grade, seed), seed, deal), grade };
  }

  /** The same for everyone. Its seed is its date. */
  dealDay(day: Day): Job<G['setup']> {
    return this.dealGraded(PuzzleRules.gradeOn(day), day.number, 'day');
  }

  levelSetup({ number, board }: Level): G['setup'] {
    return { ...this.puzzleSetup(board, 0, 'level'), level: number };
  }

  /** A board that is played as graded puzzles are. */
  puzzleSetup(board: readonly string[], seed: number, deal: PuzzleSetup['deal']): G['setup'] {
    return {
      difficulty: this.puzzleDifficulty ?? this.options.defaults.difficulty,
      deal,
      seed,
      board,
    };
  }

  fileSetup(
    { board, difficulty }: Pick<PuzzleSetup, 'board'> & Partial<PuzzleSetup>,
    seed: number,
  ): G['setup'] {
    return {
      difficulty: difficulty ?? this.options.defaults.difficulty,
      deal: 'file',
      seed,
      board,
    };
  }

  /** A stored board must be one that `read` gives back unchanged. */
  isBoard(rows: readonly string[]): boolean {
    if (rows.reduce((bytes, row) => bytes + row.length + 1, 0) > TextGrid.MAX_BYTES) return false;
    try {
      return this.read(rows.join('\n')).join() === rows.join();
    } catch (error) {
      if (error instanceof Failure) return false;
      throw error;
    }
  }

  *prepare(setup: G['setup'], memo: Memo): Job<void> {
    if (this.solver && !memo.has('par')) yield* this.solver.findPar(this.start(setup), memo);
  }

  /** How a won game compares with par, from 1 to 3. */
  stars({ score }: G, par: Par): number {
    if (par.verdict !== 'win' || Number(score) <= par.moves) return 3;
    return Number(score) <= par.moves + 2 ? 2 : 1;
  }

  abstract start(setup: G['setup'], memo?: Memo, version?: number): G;
  abstract encode(command: CommandOf<G>): string;
  abstract decode(text: string): CommandOf<G> | undefined;
  /** Deals a fair, plain or daily board. */
  abstract deal(choices: Chosen, seed: number): Job<G['setup']>;
  /** The rows of the board in a board file's text. */
  abstract read(text: string): readonly string[];
}
