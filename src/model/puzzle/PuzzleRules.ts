import * as v from 'valibot';
import { Failure } from '../Failure.ts';
import { BAD_BOARD } from '../Fault.ts';
import { type CommandOf, type Memo, seedSchema, wholeNumberSchema } from '../Game.ts';
import { finish, type Job } from '../Job.ts';
import type { Choices, Option, Options } from '../Options.ts';
import type { Rules } from '../Rules.ts';
import type { Level } from './campaign/Level.ts';
import type { World } from './campaign/World.ts';
import type { Blueprint } from './editor/Sketch.ts';
import { type Grade, GRADES } from './Grade.ts';
import type { Dealer, Grades, PuzzleMode } from './modes/PuzzleMode.ts';
import { puzzleModes } from './modes/puzzleModes.ts';
import { UtcBoard } from './modes/UtcBoard.ts';
import type { Deal, DealChoices, PuzzleGame, PuzzleSetup, SharedBoard } from './PuzzleGame.ts';
import { PlayerRating } from './rating/PlayerRating.ts';
import { ratingOf } from './rating/rating.ts';
import { TextGrid } from './reader/TextGrid.ts';
import { type Par, Solver } from './solve/Solver.ts';
import type { WayFinder } from './solve/WayFinder.ts';

/** How a finished game counts. Only a win has stars, from 1 to 3. */
export interface Verdict {
  readonly won: boolean;
  readonly stars: number;
}

/** The rules of a board game. What the menus and the command line offer follows from the optional parts that it has. */
export abstract class PuzzleRules<
  G extends PuzzleGame = PuzzleGame,
  Chosen extends DealChoices = DealChoices,
>
  implements Rules<G, Chosen>, Dealer
{
  protected static readonly DEAL: Option<Deal> = {
    values: ['fair', 'plain', 'daily'],
    default: 'fair',
  };

  /** In place of `DEAL`, for a game that has `grades`. */
  protected static readonly GRADED: { deal: Option<Deal | 'graded'>; grade: Option<Grade> } = {
    deal: { values: [...PuzzleRules.DEAL.values, 'graded'], default: 'fair' },
    grade: { values: GRADES, default: 2 },
  };

  abstract readonly name: string;
  abstract readonly version: number;
  abstract readonly options: Options<Chosen>;
  /** The letters of a board file, but for the dot of a free cell. Codes depend on their order. */
  abstract readonly pieces: string;
  /** The letters that came later, with the `worlds`. */
  readonly worldPieces: string = '';
  readonly worlds: readonly World[] = [];
  /** The name of a world that follows all the others. It has no piece of its own, and no graded puzzles. */
  readonly lastWorld?: string;
  /** Whether the difficulty and the seed change how a board plays. */
  readonly hasOpponent: boolean = false;
  readonly solver?: Solver<G>;
  /** With it, an author is told of a second way to par, and of pieces that do not matter. */
  readonly wayFinder?: WayFinder<G>;
  readonly grades?: Grades<G>;
  /** For a game that has an editor. */
  readonly blueprint?: Blueprint;
  /** Whether it has levels in `assets/levels`. */
  readonly hasCampaign: boolean = false;
  private readonly byName = puzzleModes(this, (setup) => this.canBeFair(setup));

  /** The board games among these, by name. */
  static among(games: readonly Rules[]): PuzzleRules[] {
    return games
      .filter((rules): rules is PuzzleRules => rules instanceof PuzzleRules)
      .sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  /** The `worldPieces`, in the groups in which they were released. Each group has its own form of code. */
  get editions(): readonly string[] {
    return [this.worldPieces];
  }

  /** Of every world on its map. The numbers of their levels depend on their order. */
  get worldNames(): string[] {
    return [...this.worlds.map(({ name }) => name), ...(this.lastWorld ? [this.lastWorld] : [])];
  }

  get modes(): PuzzleMode[] {
    return Object.values(this.byName);
  }

  get setupSchema(): v.GenericSchema<unknown, G['setup']> {
    const difficulties = this.options.byName.get('difficulty')?.values ?? [];
    return v.pipe(
      v.object({
        difficulty: v.picklist(difficulties.filter((value) => typeof value !== 'boolean')),
        deal: v.picklist(Object.keys(this.byName)),
        grade: v.optional(v.picklist(GRADES)),
        level: v.optional(wholeNumberSchema(1, 999)),
        pack: v.optional(v.string()),
        seed: seedSchema,
        board: v.pipe(
          v.array(v.string()),
          v.check((rows) => this.isBoard(rows), BAD_BOARD.reason),
        ),
      }),
      v.transform((setup) => setup as PuzzleSetup),
    );
  }

  modeOf({ deal }: G['setup']): PuzzleMode {
    return this.byName[deal];
  }

  /** A bare board stands for whatever game is begun on it against the same opponent. Every way to a rated puzzle leads to its game. */
  isSameGame(saved: G['setup'], wanted: G['setup']): boolean {
    const isAlike = !this.hasOpponent || saved.difficulty === wanted.difficulty;
    const isBare = wanted.deal === 'file' || this.modeOf(saved).isRated;
    const packOf = (setup: PuzzleSetup): unknown => 'pack' in setup && setup.pack;
    return isAlike && (isBare || (wanted.deal === saved.deal && packOf(wanted) === packOf(saved)));
  }

  /** The least prize that counts as a win. */
  prizeNeeded(setup: G['setup'], memo: Memo): number {
    const par = Solver.parIn(memo);
    return this.modeOf(setup).needsPar && par?.verdict === 'win' ? par.prize : 0;
  }

  judge(game: G, memo: Memo): Verdict {
    const won = game.outcome === 'won' && (game.prize ?? 0) >= this.prizeNeeded(game.setup, memo);
    const par = Solver.parIn(memo) ?? { verdict: this.solver ? 'too-large' : 'unknown' };
    if (!won) return { won, stars: 0 };
    return { won, stars: par.verdict === 'win' ? this.stars(game, par) : this.starsWithout(par) };
  }

  /** A win cannot be judged until its board has been searched. */
  canJudge(game: G, memo: Memo): boolean {
    return game.outcome !== 'won' || !this.solver || memo.has('par');
  }

  /** The choices that deal another board of the same kind. */
  choicesLike({ difficulty, deal }: G['setup']): Chosen {
    return { ...this.options.defaults, difficulty, deal: deal === 'plain' ? deal : 'fair' };
  }

  /** The seed of a deal that is the same for everyone. */
  fixedSeed({ deal }: Choices, now: Date): number | undefined {
    return deal === 'daily' ? UtcBoard.seedAt(now) : undefined;
  }

  /** A board like those that the choices deal, for a picture. It is a plain deal, and so is ready at once. */
  sample(choices: Choices): G['setup'] {
    const plain = { ...this.options.defaults, ...choices, deal: 'plain' } as const;
    return finish(this.deal(plain, choices.deal === 'plain' ? 2 : 1));
  }

  dealLike(setup: G['setup'], seed: number): Job<G['setup']> {
    return this.dealAny(this.choicesLike(setup), seed);
  }

  dealAny(choices: Chosen, seed: number): Job<G['setup']> {
    const { deal, grade = 1, world } = choices;
    return deal === 'graded'
      ? this.dealGraded(
          grade,
          seed,
          deal,
          this.worlds.find(({ name }) => name === world),
        )
      : this.deal({ ...choices, deal }, seed);
  }

  *dealGraded(
    grade: Grade,
    seed: number,
    deal: 'graded' | 'endless' | 'day',
    world?: World,
  ): Job<G['setup']> {
    if (!this.grades) throw Failure.badInput({ reason: 'no-grades', name: this.name });
    const board = yield* this.grades.deal(grade, seed, world);
    return { difficulty: this.puzzleDifficulty, deal, seed, board, grade };
  }

  levelSetup({ number, region, board }: Level): G['setup'] {
    const { puzzleDifficulty: difficulty } = this;
    return number === undefined
      ? { difficulty, deal: 'pack', seed: 0, board, pack: String(region) }
      : { difficulty, deal: 'level', seed: 0, board, level: number };
  }

  /** A player's own board is played as graded puzzles are. */
  ownSetup(board: readonly string[], deal: 'file' | 'trial'): G['setup'] {
    return { difficulty: this.puzzleDifficulty, deal, seed: 0, board };
  }

  fileSetup(
    { board, difficulty = this.options.defaults.difficulty }: SharedBoard,
    seed: number,
  ): G['setup'] {
    return { difficulty, deal: 'file', seed, board };
  }

  hasWorldPieces(board: readonly string[]): boolean {
    return Array.from(this.worldPieces).some((letter) => board.some((row) => row.includes(letter)));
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

  /** Where par does not decide who wins, play need not wait for it. */
  *prepare(setup: G['setup'], memo: Memo): Job<void> {
    if (this.solver && this.modeOf(setup).needsPar && !memo.has('par'))
      Solver.notePar(memo, yield* this.solver.advise(this.start(setup)));
    if (this.modeOf(setup).isRated && !memo.has('rating'))
      memo.set('rating', (yield* this.rate(setup)) ?? PlayerRating.OF_GRADE[setup.grade ?? 1]);
  }

  /** Undefined for a board with no sure win, or one that is too large to search. */
  *rate(setup: G['setup']): Job<number | undefined> {
    const game = this.start(setup);
    const par = this.solver && (yield* this.solver.advise(game));
    const walks =
      par?.verdict === 'win' && this.grades && (yield* this.grades.pitfalls(game, par.prize));
    return walks ? ratingOf(walks) : undefined;
  }

  /** How a won game compares with par, from 1 to 3. */
  stars({ score }: G, par: Extract<Par, { verdict: 'win' }>): number {
    if (Number(score) <= par.moves) return 3;
    return Number(score) <= par.moves + 2 ? 2 : 1;
  }

  /** What any win earns on a board with no par. One that was not to be expected earns most. */
  starsWithout({ verdict }: Par): number {
    return verdict === 'too-large' ? 1 : 3;
  }

  /** The difficulty of graded puzzles and levels. */
  protected get puzzleDifficulty(): string | number {
    return this.options.defaults.difficulty;
  }

  protected canBeFair(_setup: G['setup']): boolean {
    return true;
  }

  abstract start(setup: G['setup'], memo?: Memo, version?: number): G;
  abstract encode(command: CommandOf<G>): string;
  abstract decode(text: string): CommandOf<G> | undefined;
  /** Deals a fair, plain or daily board. */
  abstract deal(choices: Chosen & { deal: Deal }, seed: number): Job<G['setup']>;
  /** The rows of the board in a board file's text. */
  abstract read(text: string): readonly string[];
}
