import type { Job } from '../Job.ts';
import { range } from '../numbers.ts';
import { Options } from '../Options.ts';
import {
  PuzzleRules,
  type Advice,
  type Deal,
  type Par,
  type SolverReport,
} from '../puzzle/PuzzleRules.ts';
import type { Grade } from '../puzzle/Grade.ts';
import type { Blueprint } from '../puzzle/Sketch.ts';
import { Random } from '../Random.ts';
import { counted } from '../text.ts';
import { GradedMazeDealer } from './GradedMazeDealer.ts';
import { Maze, type MazeSetup } from './Maze.ts';
import { COINS, DIRECTIONS, MazeMap, type Direction } from './MazeMap.ts';
import { MazeGrader } from './MazeGrader.ts';
import { MazeSolver } from './MazeSolver.ts';

type MazeChoices = Readonly<{ difficulty: number; deal: Deal; grade: Grade }>;

/** MazeRunner as the rest of the arcade sees it. */
export class MazeRules extends PuzzleRules<Maze, MazeChoices> {
  readonly name = 'maze';
  readonly title = 'MazeRunner';
  readonly pieces = 'SEGATW';
  readonly version = 1;
  readonly options = new Options<MazeChoices>({
    difficulty: {
      values: range(MazeMap.MAX_DIFFICULTY + 1),
      default: 5,
      help: '0 to 10 (default 5): the number of traps',
    },
    ...PuzzleRules.GRADED,
  });
  override readonly blueprint: Blueprint = {
    sizes: [MazeMap.SIZE],
    blank: MazeMap.of(['.'.repeat(MazeMap.CELLS.length)])
      .with(MazeMap.ENTRANCE, 'entrance')
      .rows(),
    brushes: [
      { letter: 'W', name: 'wall' },
      { letter: 'G', name: 'coin', most: COINS },
      { letter: 'A', name: 'apple', most: MazeMap.MAX_DIFFICULTY },
      { letter: 'T', name: 'trap' },
      { letter: 'E', name: 'exit', most: 1, isNeeded: true },
    ],
  };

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
  *deal({ difficulty, deal }: MazeChoices, seed: number): Job<MazeSetup> {
    const random = new Random(seed, 'maze deal');
    for (;;) {
      const setup = { difficulty, deal, seed, board: MazeMap.deal(difficulty, random).rows() };
      if (deal === 'plain') return setup;
      const solution = yield* new MazeSolver(new Maze(setup)).solve();
      if (solution && solution.gold > 0) return setup;
    }
  }

  override gradedBoard(grade: Grade, seed: number): Job<string[]> {
    return new GradedMazeDealer().deal(grade, seed);
  }

  override grade({ map }: Maze): Job<Grade | undefined> {
    return new MazeGrader().grade(map);
  }

  /** The next coin or apple on the best route, or else the exit. */
  override *nudge(maze: Maze): Job<number | undefined> {
    const advice = yield* this.advise(maze);
    const line = (advice.verdict === 'win' && advice.line) || [];
    const prize = maze
      .forecast(line)
      .find(({ cell }) => ['gold', 'apple', 'exit'].includes(maze.map.at(cell)));
    return prize && MazeMap.indexOf(prize.cell);
  }

  *advise(maze: Maze): Job<Advice<Direction>> {
    const solution = yield* new MazeSolver(maze).solve();
    if (!solution) return { verdict: 'loss' };
    const { route, gold } = solution;
    const line = Array.from(route) as Direction[];
    return { verdict: 'win', move: line[0] as Direction, line, moves: line.length, prize: gold };
  }

  *assess(maze: Maze, move: Direction): Job<Advice<Direction>> {
    const next = maze.copy();
    next.apply(move);
    if (next.outcome === 'lost') return { verdict: 'loss' };
    if (next.outcome === 'won') return { verdict: 'win', move, moves: 1, prize: next.gold };
    const rest = yield* this.advise(next);
    return rest.verdict === 'win' ? { ...rest, move, moves: rest.moves + 1 } : rest;
  }

  *report(maze: Maze): Job<SolverReport> {
    const best = yield* new MazeSolver(maze).solve();
    if (!best)
      return { json: { winnable: false }, words: 'Not winnable: no route reaches the exit.' };
    const { gold, route } = best;
    return {
      json: { winnable: true, gold, moves: route.length, route },
      words: `Winnable: ${gold} gold in ${counted(route.length, 'move')}.\nRoute (up, down, left, right): ${route}`,
    };
  }

  override prizeOf({ gold }: Maze): number {
    return gold;
  }

  stars({ gold, moves }: Maze, par: Par): number {
    if (par.verdict !== 'win' || gold < par.prize) return 1;
    return moves > par.moves ? 2 : 3;
  }
}
