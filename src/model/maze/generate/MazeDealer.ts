import { bounded, type Job } from '../../Job.ts';
import type { World } from '../../puzzle/campaign/World.ts';
import type { Grade } from '../../puzzle/Grade.ts';
import type { Deal } from '../../puzzle/PuzzleGame.ts';
import { Random } from '../../Random.ts';
import { Maze, type MazeSetup } from '../Maze.ts';
import { MazeMap } from '../MazeMap.ts';
import { GradedMazeDealer } from './graded/GradedMazeDealer.ts';
import { MazeGrader } from './MazeGrader.ts';
import { MazeSolver } from './prizes/MazeSolver.ts';
import { DEALT_PIECES } from './worlds/dealtPieces.ts';
import { WorldMazeDealer } from './worlds/WorldMazeDealer.ts';

/**
 * The way in to the released generators. A seed keeps its board for ever, so nothing in this folder may change what
 * it gives. It imports only the plain game and the pieces that it deals, and so no other work can.
 */
export class MazeDealer {
  private static readonly GRADING_PAUSES = 50_000;

  /** A fair map is the first plain one from which a coin can be carried out. */
  *free(difficulty: number, deal: Deal, seed: number): Job<MazeSetup> {
    const random = new Random(seed, 'maze deal');
    for (;;) {
      const setup = { difficulty, deal, seed, board: MazeMap.deal(difficulty, random).rows() };
      if (deal === 'plain') return setup;
      const solution = yield* new MazeSolver(new Maze(setup)).solve();
      if (solution && solution.gold > 0) return setup;
    }
  }

  graded(grade: Grade, seed: number, world?: World): Job<string[]> {
    return world
      ? new WorldMazeDealer().deal(world, grade, seed)
      : new GradedMazeDealer().deal(grade, seed);
  }

  /** The grades say nothing of a piece that came after them. */
  canGrade(board: readonly string[]): boolean {
    return MazeMap.of(board).isMadeOf(DEALT_PIECES);
  }

  /** Undefined if it cannot be graded, has no way out, or is too large. */
  *gradeOf(board: readonly string[]): Job<Grade | undefined> {
    if (!this.canGrade(board)) return undefined;
    return yield* bounded(
      new MazeGrader().grade(MazeMap.of(board, DEALT_PIECES)),
      MazeDealer.GRADING_PAUSES,
    );
  }
}
