import { bounded, type Job } from '../Job.ts';
import { range } from '../numbers.ts';
import { Options } from '../Options.ts';
import { lettersOf } from '../puzzle/campaign/World.ts';
import type { Blueprint } from '../puzzle/editor/Sketch.ts';
import type { Grade } from '../puzzle/Grade.ts';
import type { Grades } from '../puzzle/modes/PuzzleMode.ts';
import type { Deal } from '../puzzle/PuzzleGame.ts';
import { PuzzleRules } from '../puzzle/PuzzleRules.ts';
import type { Par } from '../puzzle/solve/Solver.ts';
import { Random } from '../Random.ts';
import { type Direction, DIRECTIONS } from './cells.ts';
import { CLASSIC } from './classic.ts';
import { GradedMazeDealer } from './generate/graded/GradedMazeDealer.ts';
import { MazeGrader } from './generate/MazeGrader.ts';
import { MazeSolver } from './generate/prizes/MazeSolver.ts';
import { WorldMazeDealer } from './generate/worlds/WorldMazeDealer.ts';
import { MazePitfalls } from './hints/MazePitfalls.ts';
import { Maze, type MazeSetup } from './Maze.ts';
import { MazeMap } from './MazeMap.ts';
import { PIECES, WORLDS } from './pieces/pieces.ts';
import { MazeAdviser } from './solve/MazeAdviser.ts';
import type { PieceSet } from './PieceSet.ts';

type MazeChoices = Readonly<{ difficulty: number; deal: Deal | 'graded'; grade: Grade }>;

/** MazeRunner as the rest of the arcade sees it: the plain game, joined here to its pieces, solvers and generators. */
export class MazeRules extends PuzzleRules<Maze, MazeChoices> {
  private static readonly GRADING_PAUSES = 50_000;

  readonly name = 'maze';
  readonly title = 'MazeRunner';
  readonly pieces = lettersOf(CLASSIC);
  override readonly worldPieces: string;
  override readonly worlds = WORLDS;
  readonly version = 2;
  readonly options = new Options<MazeChoices>({
    difficulty: { values: range(MazeMap.MAX_DIFFICULTY + 1), default: 5 },
    ...PuzzleRules.GRADED,
  });
  override readonly solver = new MazeAdviser();
  override readonly grades: Grades<Maze> = {
    deal: (grade, seed, world) =>
      world
        ? new WorldMazeDealer().deal(world, grade, seed)
        : new GradedMazeDealer().deal(grade, seed),
    of: ({ setup }) =>
      bounded(
        new MazeGrader().grade(MazeMap.of(setup.board, this.pieceSet)),
        MazeRules.GRADING_PAUSES,
      ),
    pitfalls: ({ position }, gold) => new MazePitfalls(position, gold).find(),
  };
  override readonly hasCampaign = true;
  override readonly blueprint: Blueprint;

  constructor(readonly pieceSet: PieceSet = PIECES) {
    super();
    this.worldPieces = pieceSet.editionLetters.join('');
    this.blueprint = {
      sizes: [MazeMap.SIZE],
      blank: MazeMap.of(['.'.repeat(MazeMap.CELLS.length)])
        .with(MazeMap.ENTRANCE, 'entrance')
        .rows(),
      brushes: [
        CLASSIC.wall,
        CLASSIC.gold,
        CLASSIC.apple,
        CLASSIC.trap,
        { ...CLASSIC.exit, isNeeded: true },
        ...pieceSet.editions.flat(),
      ],
    };
  }

  start(setup: MazeSetup): Maze {
    return new Maze(setup, this.pieceSet);
  }

  encode(direction: Direction): string {
    return direction;
  }

  decode(text: string): Direction | undefined {
    return Object.hasOwn(DIRECTIONS, text) ? (text as Direction) : undefined;
  }

  read(text: string): string[] {
    return MazeMap.parse(text, this.pieceSet).rows();
  }

  /** A fair map is the first plain one from which a coin can be carried out. */
  *deal({ difficulty, deal }: MazeChoices & { deal: Deal }, seed: number): Job<MazeSetup> {
    const random = new Random(seed, 'maze deal');
    for (;;) {
      const setup = { difficulty, deal, seed, board: MazeMap.deal(difficulty, random).rows() };
      if (deal === 'plain') return setup;
      const solution = yield* new MazeSolver(new Maze(setup)).solve();
      if (solution && solution.gold > 0) return setup;
    }
  }

  override stars({ gold, moves }: Maze, par: Extract<Par, { verdict: 'win' }>): number {
    if (gold < par.prize) return 1;
    return moves > par.moves ? 2 : 3;
  }

  override starsWithout(): number {
    return 1;
  }
}
