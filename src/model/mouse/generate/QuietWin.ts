import type { Job } from '../../Job.ts';
import { range } from '../../numbers.ts';
import type { Random } from '../../Random.ts';
import { Board } from '../Board.ts';
import type { Cube } from '../HexGrid.ts';
import { LadderPlayer } from './LadderPlayer.ts';
import { MouseSolver } from '../solve/MouseSolver.ts';

/**
 * A board that is won by a quiet first click: one that is not next to the mouse, and that the rule
 * of thumb passes over. The hardest puzzles are built around one.
 */
export class QuietWin {
  /** How many quiet clicks are tried on a board. */
  private static readonly TRIES = 6;
  /** A click that wins with more ways left open than this is strong enough to catch the eye. */
  private static readonly MAX_WAYS_LEFT = 4;
  /** Wins of six clicks take far longer to find than those of five, so few searches aim for one. */
  private static readonly LONG_WIN_CHANCE = 0.02;

  private constructor(
    readonly board: Board,
    private readonly click: Cube,
    private readonly clicks: number,
  ) {}

  /** Looks for such a click, and then takes away each snake that the win can do without. */
  static *find(board: Board, random: Random): Job<QuietWin | undefined> {
    if ((yield* new MouseSolver(board).par(3)) !== undefined) return undefined;
    const clicks = random.chance(QuietWin.LONG_WIN_CHANCE) ? 6 : 5;
    const obvious = LadderPlayer.tightestClicks(board);
    const quiet = board
      .legalClicks()
      .filter((cube) => [2, 3].includes(board.grid.distance(board.mouse, cube)))
      .filter((cube) => !obvious.includes(cube))
      .filter((cube) => board.withSnake(cube).safeSteps().length <= QuietWin.MAX_WAYS_LEFT);
    for (const click of random.sample(quiet, QuietWin.TRIES)) {
      const win = new QuietWin(board, click, clicks);
      if (yield* win.holds()) return yield* win.thinned(random);
    }
    return undefined;
  }

  /** Whether the click does win. */
  *holds(): Job<boolean> {
    yield;
    return yield* new MouseSolver(this.board).clickWins(this.click, this.clicks);
  }

  /**
   * Each way to turn and slide the pieces so that the click is a step further from the edge than
   * the mouse, in random order. The edge may spoil the win in any of them.
   */
  turnedInward(random: Random): QuietWin[] {
    const { grid, mouse, snakes } = this.board;
    const wins: QuietWin[] = [];
    for (const to of grid.cubes.filter((cube) => grid.stepsToEdge(cube) >= 2)) {
      for (const sixths of range(6)) {
        const click = grid.carried(this.click, mouse, to, sixths);
        if (click === undefined || grid.stepsToEdge(click) !== grid.stepsToEdge(to) + 1) continue;
        const carried = snakes.map((snake) => grid.carried(snake, mouse, to, sixths));
        if (!carried.every((snake) => snake !== undefined)) continue;
        wins.push(new QuietWin(new Board(grid, to, carried), click, MouseSolver.MAX_CLICKS));
      }
    }
    return random.sample(wins, wins.length);
  }

  private *thinned(random: Random): Job<QuietWin> {
    let { board } = this;
    for (const snake of random.sample(board.snakes, board.snakes.length)) {
      const without = board.withoutSnake(snake);
      if (yield* new QuietWin(without, this.click, this.clicks).holds()) board = without;
    }
    return new QuietWin(board, this.click, this.clicks);
  }
}
