import { wholeNumberSchema } from '../Game.ts';
import type { Job } from '../Job.ts';
import {
  puzzleCategory,
  puzzleSetupSchema,
  type Advice,
  type DealOptions,
  type Puzzle,
} from '../puzzle/Puzzle.ts';
import { Random } from '../Random.ts';
import { Maze, type MazeSetup } from './Maze.ts';
import { DIRECTIONS, MazeMap, type Direction } from './MazeMap.ts';
import { MazeSolver } from './MazeSolver.ts';

export interface MazeOptions extends DealOptions {
  readonly difficulty: number;
}

/** MazeRunner as the rest of the arcade sees it. */
export class MazeRules implements Puzzle<Maze, MazeOptions> {
  static readonly DEFAULTS = { difficulty: 5, deal: 'fair' } as const;
  static readonly difficultySchema = wholeNumberSchema(0, MazeMap.MAX_DIFFICULTY);

  readonly name = 'maze';
  readonly version = 1;
  readonly setupSchema = puzzleSetupSchema(MazeRules.difficultySchema, (text) => this.read(text));
  readonly category = puzzleCategory;

  start(setup: MazeSetup): Maze {
    return new Maze(setup);
  }

  encode(direction: Direction): string {
    return direction;
  }

  decode(text: string): Direction | undefined {
    return Object.hasOwn(DIRECTIONS, text) ? (text as Direction) : undefined;
  }

  read(text: string): string[] {
    return MazeMap.parse(text).rows();
  }

  /** A fair map is the first plain one from which a coin can be carried out. */
  *deal({ difficulty, deal, seed }: MazeOptions): Job<MazeSetup> {
    const random = new Random(seed, 'maze deal');
    for (;;) {
      const setup = { difficulty, deal, seed, board: MazeMap.deal(difficulty, random).rows() };
      if (deal === 'plain') return setup;
      const solution = yield* new MazeSolver(new Maze(setup)).solve();
      if (solution && solution.gold > 0) return setup;
    }
  }

  optionsLike({ difficulty, deal, seed }: MazeSetup): MazeOptions {
    return { difficulty, seed, deal: deal === 'plain' ? 'plain' : 'fair' };
  }

  *advise(maze: Maze): Job<Advice<Direction>> {
    const solution = yield* new MazeSolver(maze).solve();
    if (!solution) return { verdict: 'loss' };
    const { route, gold } = solution;
    return { verdict: 'win', move: route[0] as Direction, moves: route.length, prize: gold };
  }

  *assess(maze: Maze, move: Direction): Job<Advice<Direction>> {
    const next = maze.after(move);
    if (next.outcome === 'lost') return { verdict: 'loss' };
    if (next.outcome === 'won') return { verdict: 'win', move, moves: 1, prize: next.gold };
    const rest = yield* this.advise(next);
    return rest.verdict === 'win' ? { ...rest, move, moves: rest.moves + 1 } : rest;
  }
}
