import { DIFFICULTIES, type Difficulty, type Memo } from '../Game.ts';
import { bounded, type Job } from '../Job.ts';
import { range } from '../numbers.ts';
import { Options } from '../Options.ts';
import { Point } from '../Point.ts';
import { lettersOf } from '../puzzle/campaign/World.ts';
import type { Blueprint } from '../puzzle/editor/Sketch.ts';
import type { Grade } from '../puzzle/Grade.ts';
import type { Grades } from '../puzzle/modes/PuzzleMode.ts';
import type { Deal } from '../puzzle/PuzzleGame.ts';
import { PuzzleRules } from '../puzzle/PuzzleRules.ts';
import { Random } from '../Random.ts';
import { Board } from './Board.ts';
import { GradedMouseDealer } from './generate/GradedMouseDealer.ts';
import { MouseGrader } from './generate/MouseGrader.ts';
import { WorldMouseDealer } from './generate/WorldMouseDealer.ts';
import { HexGrid } from './HexGrid.ts';
import { MousePitfalls } from './hints/MousePitfalls.ts';
import { MouseDealer } from './MouseDealer.ts';
import { MouseGame, type MouseSetup } from './MouseGame.ts';
import { WORLD_PIECES, WORLDS } from './pieces/pieces.ts';
import { MouseAdviser } from './solve/MouseAdviser.ts';
import { MouseSolver } from './solve/MouseSolver.ts';
import { MouseWayFinder } from './ways/MouseWayFinder.ts';

type MouseChoices = Readonly<{
  size: number;
  difficulty: Difficulty;
  deal: Deal | 'graded';
  grade: Grade;
}>;

/** Catch the Mouse as the rest of the arcade sees it. It alone joins the plain game to what the subfolders add. */
export class MouseRules extends PuzzleRules<MouseGame, MouseChoices> {
  private static readonly GRADING_PAUSES = 20_000;

  readonly name = 'mouse';
  readonly pieces = 'MS';
  override readonly hasOpponent = true;
  override readonly worldPieces = lettersOf(WORLD_PIECES);
  override readonly worlds = WORLDS;
  override readonly lastWorld = 'temple';
  readonly version = 2;
  readonly options = new Options<MouseChoices>({
    size: { values: range(HexGrid.MAX_SIZE + 1, HexGrid.MIN_SIZE), default: 9, isArgument: true },
    difficulty: { values: DIFFICULTIES, default: 'normal' },
    ...PuzzleRules.GRADED,
  });
  override readonly solver = new MouseAdviser();
  override readonly wayFinder = new MouseWayFinder();
  override readonly grades: Grades<MouseGame> = {
    deal: (grade, seed, world) =>
      world
        ? new WorldMouseDealer().deal(world, grade, seed)
        : new GradedMouseDealer().deal(grade, seed),
    of: ({ board }) => bounded(new MouseGrader().grade(board), MouseRules.GRADING_PAUSES),
    pitfalls: ({ board }) => bounded(new MousePitfalls(board).find(), MouseRules.GRADING_PAUSES),
  };
  override readonly hasCampaign = true;
  override readonly blueprint: Blueprint = {
    sizes: range(HexGrid.MAX_SIZE + 1, HexGrid.MIN_SIZE),
    blank: range(9).map(() => '.'.repeat(9)),
    brushes: [
      { letter: 'S', isNeeded: true },
      { letter: 'M', most: 1, isNeeded: true, isOffEdge: true },
      ...Object.values(WORLD_PIECES),
    ],
    flawIn: (rows) => Board.of(rows, WORLD_PIECES).flaw?.cause,
  };

  start(setup: MouseSetup, memo?: Memo): MouseGame {
    return new MouseGame(setup, { pieces: WORLD_PIECES, search: MouseSolver.SEARCH }, memo);
  }

  /** "row,column", counted from 1. */
  encode({ x, y }: Point): string {
    return `${y + 1},${x + 1}`;
  }

  decode(text: string): Point | undefined {
    const match = /^(\d\d?),(\d\d?)$/.exec(text);
    return match ? new Point(Number(match[2]) - 1, Number(match[1]) - 1) : undefined;
  }

  read(text: string): string[] {
    return Board.parse(text, WORLD_PIECES).rows();
  }

  *deal({ size, difficulty, deal }: MouseChoices & { deal: Deal }, seed: number): Job<MouseSetup> {
    const dealer = new MouseDealer(HexGrid.ofSize(size), new Random(seed, 'mouse deal'));
    const isPlain = deal === 'plain' || !MouseDealer.canBeFair(size);
    const board = isPlain ? dealer.plain() : yield* dealer.fair(difficulty, MouseSolver.SEARCH);
    return {
      difficulty,
      deal: isPlain && deal === 'fair' ? 'plain' : deal,
      seed,
      board: board.rows(),
    };
  }

  override choicesLike(setup: MouseSetup): MouseChoices {
    return { ...super.choicesLike(setup), size: setup.board.length };
  }

  protected override get puzzleDifficulty(): Difficulty {
    return 'hard';
  }

  protected override canBeFair({ board }: MouseSetup): boolean {
    return MouseDealer.canBeFair(board.length);
  }
}
