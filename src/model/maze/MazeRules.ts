import type { Job } from '../Job.ts';
import { range } from '../numbers.ts';
import { Options } from '../Options.ts';
import { lettersOf } from '../puzzle/campaign/World.ts';
import type { Blueprint } from '../puzzle/editor/Sketch.ts';
import type { Grade } from '../puzzle/Grade.ts';
import type { Grades } from '../puzzle/modes/PuzzleMode.ts';
import type { Deal } from '../puzzle/PuzzleGame.ts';
import { PuzzleRules } from '../puzzle/PuzzleRules.ts';
import type { Par } from '../puzzle/solve/Solver.ts';
import { type Direction, DIRECTIONS } from './cells.ts';
import { CLASSIC } from './classic.ts';
import { MazeDealer } from './generate/MazeDealer.ts';
import { MazePitfalls } from './hints/MazePitfalls.ts';
import { Maze, type MazeSetup } from './Maze.ts';
import { MazeMap } from './MazeMap.ts';
import { PIECES, WORLDS } from './pieces/pieces.ts';
import type { PieceSet } from './PieceSet.ts';
import { MazeAdviser } from './solve/MazeAdviser.ts';
import { MazeWayFinder } from './ways/MazeWayFinder.ts';

type MazeChoices = Readonly<{ difficulty: number; deal: Deal | 'graded'; grade: Grade }>;

/** MazeRunner as the rest of the arcade sees it: the plain game, joined here to its pieces, solvers and generators. */
export class MazeRules extends PuzzleRules<Maze, MazeChoices> {
  private readonly dealer = new MazeDealer();

  readonly name = 'maze';
  readonly pieces = lettersOf(CLASSIC);
  override readonly worldPieces: string;
  override readonly worlds = WORLDS;
  override readonly lastWorld = 'tower';
  readonly version = 2;
  readonly options = new Options<MazeChoices>({
    difficulty: { values: range(MazeMap.MAX_DIFFICULTY + 1), default: 5 },
    ...PuzzleRules.GRADED,
  });
  override readonly solver = new MazeAdviser();
  override readonly wayFinder = new MazeWayFinder();
  override readonly grades: Grades<Maze> = {
    deal: (grade, seed, world) => this.dealer.graded(grade, seed, world),
    covers: ({ setup }) => this.dealer.canGrade(setup.board),
    of: ({ setup }) => this.dealer.gradeOf(setup.board),
    pitfalls: ({ position }, gold) => new MazePitfalls(position, gold).find(),
  };
  override readonly hasCampaign = true;
  override readonly blueprint: Blueprint;

  constructor(readonly pieceSet: PieceSet = PIECES) {
    super();
    this.worldPieces = pieceSet.editionLetters.join('');
    this.blueprint = {
      sizes: [MazeMap.SIZE],
      filler: CLASSIC.wall.letter,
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

  override get editions(): readonly string[] {
    return this.pieceSet.editionLetters;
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

  deal({ difficulty, deal }: MazeChoices & { deal: Deal }, seed: number): Job<MazeSetup> {
    return this.dealer.free(difficulty, deal, seed);
  }

  override stars({ gold, moves }: Maze, par: Extract<Par, { verdict: 'win' }>): number {
    if (gold < par.prize) return 1;
    return moves > par.moves ? 2 : 3;
  }

  override starsWithout(): number {
    return 1;
  }
}
