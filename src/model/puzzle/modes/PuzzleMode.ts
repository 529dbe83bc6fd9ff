import type { Job } from '../../Job.ts';
import { type Category, Mode, type Progress, type Sequel } from '../../Mode.ts';
import type { Level } from '../campaign/Level.ts';
import type { World } from '../campaign/World.ts';
import type { Grade } from '../Grade.ts';
import type { PuzzleGame, PuzzleSetup } from '../PuzzleGame.ts';
import type { Pitfalls } from '../rating/rating.ts';
import type { Challenge } from '../sharing/Challenge.ts';

/** With these, a game has graded puzzles, Endless and a puzzle a day. */
export interface Grades<G> {
  deal(grade: Grade, seed: number, world?: World): Job<string[]>;
  /** False for a board with a piece that the grades do not know. */
  covers?(game: G): boolean;
  of(game: G): Job<Grade | undefined>;
  /** For a finer rating. `prize` is what a win needs. Undefined if the board is beyond the search. */
  pitfalls(game: G, prize: number): Job<Pitfalls | undefined>;
}

/** What a board is about, in a sentence. One that `isFree` is told unasked, and so is no help. */
export interface Idea {
  readonly text: string;
  readonly isFree: boolean;
}

/** What a result has changed. A rating has no `change` if its puzzle had counted already. */
export type Aftermath =
  | { readonly kind: 'rating'; readonly value: number; readonly change?: number }
  | { readonly kind: 'streak'; readonly days: number; readonly isKept: boolean };

/** What the modes need of a game's rules. */
export interface Dealer {
  readonly grades?: Grades<PuzzleGame>;
  readonly hasCampaign: boolean;
  readonly worlds: readonly World[];
  readonly worldNames: readonly string[];
  /** A board by chance, of the same kind as this one. */
  dealLike(setup: PuzzleSetup, seed: number): Job<PuzzleSetup>;
  dealGraded(
    grade: Grade,
    seed: number,
    deal: 'graded' | 'endless' | 'day',
    world?: World,
  ): Job<PuzzleSetup>;
  levelSetup(level: Level): PuzzleSetup;
  ownSetup(board: readonly string[], deal: 'file'): PuzzleSetup;
  isBoard(rows: readonly string[]): boolean;
  rate(setup: PuzzleSetup): Job<number | undefined>;
}

/** A way to play a board game. */
export abstract class PuzzleMode extends Mode<PuzzleSetup> {
  /** Whether a win must have all of par's prize. */
  readonly needsPar: boolean = false;
  /** Whether its boards are dealt by chance, and so known by their seeds. */
  readonly isByChance: boolean = false;
  /** Whether its boards can be kept in My boards as they are. */
  readonly canBeKept: boolean = false;

  constructor(
    name: PuzzleSetup['deal'],
    protected readonly dealer: Dealer,
  ) {
    super(name);
  }

  categoryOf({ difficulty, grade, level }: PuzzleSetup): Category {
    const { filedBy } = this;
    return { mode: this, ...(filedBy && { [filedBy]: { difficulty, grade, level }[filedBy] }) };
  }

  /** After a win comes a new board. So it does after a loss, unless this one was asked for by name. */
  override next(
    setup: PuzzleSetup,
    isWon: boolean,
    progress: Progress<PuzzleSetup>,
  ): Sequel<PuzzleSetup> | undefined {
    const deal = (): Job<PuzzleSetup> =>
      this.newBoard?.(setup, progress) ?? this.dealer.dealLike(setup, progress.takeSeed());
    return isWon || this.newBoard ? { kind: 'new-board', deal } : undefined;
  }

  /** What Reset deals. A board that was asked for by name has none. */
  newBoard?(setup: PuzzleSetup, progress: Progress<PuzzleSetup>): Job<PuzzleSetup>;
  /** It is the first hint. */
  idea?(setup: PuzzleSetup, progress: Progress<PuzzleSetup>): Idea | undefined;

  /** What the result that has just been stored has changed for the player. */
  aftermath?(setup: PuzzleSetup, progress: Progress<PuzzleSetup>): Aftermath | undefined;

  /** Its own setup for a board that has come from elsewhere, if that is one of its boards. */
  recognise?(
    shared: PuzzleSetup,
    challenge: Challenge,
    progress: Progress<PuzzleSetup>,
  ): Job<PuzzleSetup | undefined>;
}
