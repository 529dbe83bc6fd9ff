import type { Job } from '../../Job.ts';
import type { Grade } from '../../puzzle/Grade.ts';
import { Random } from '../../Random.ts';
import type { Board } from '../Board.ts';
import type { Cube } from '../HexGrid.ts';
import { LadderPlayer } from './LadderPlayer.ts';
import { MouseGrader } from './MouseGrader.ts';
import { MouseSolver } from '../solve/MouseSolver.ts';
import { ParTable } from './ParTable.ts';
import { QuietWin } from './QuietWin.ts';
import { SnakeScatterer } from './SnakeScatterer.ts';

type Span = readonly [least: number, most: number];

/** What the boards of one grade are like. */
interface Recipe {
  readonly sizes: Span;
  /** How many snakes are scattered, before any thinning. */
  readonly snakes: Span;
  readonly par: Span;
  /** How many first clicks keep a win within six. */
  readonly openings: Span;
  /** Whether the board is built around a quiet click, one that the rule of thumb passes over. */
  readonly isQuiet: boolean;
}

/**
 * Deals a board of a given grade, by scattering snakes until a clear case of that grade turns up.
 * The recipes, and what it draws from its stream, fix what a seed gives.
 */
export class GradedMouseDealer {
  private static readonly RECIPES: Record<Grade, Recipe> = {
    1: { sizes: [7, 9], snakes: [4, 9], par: [3, 4], openings: [4, Infinity], isQuiet: false },
    2: { sizes: [7, 10], snakes: [5, 9], par: [3, 4], openings: [4, 9], isQuiet: false },
    3: { sizes: [7, 10], snakes: [4, 8], par: [4, 4], openings: [2, 4], isQuiet: false },
    4: { sizes: [7, 11], snakes: [6, 7], par: [5, 6], openings: [2, 3], isQuiet: true },
    5: { sizes: [10, 11], snakes: [6, 7], par: [5, 6], openings: [1, 1], isQuiet: true },
  };
  private static readonly LURE_TRIES = 10;
  private static readonly MAX_LURES = 2;
  /** The most that the rule of thumb may win at grade 5, once it is given the first click. */
  private static readonly MAX_LATE_CHANCE = 0.7;

  *deal(grade: Grade, seed: number): Job<string[]> {
    const { sizes, snakes, isQuiet } = GradedMouseDealer.RECIPES[grade];
    const random = new Random(seed, `graded mouse deal ${grade}`);
    const scatterer = new SnakeScatterer(random);
    // The size is drawn once, or the size that most often succeeds would crowd out the others.
    const size = random.whole(...sizes);
    for (;;) {
      yield;
      const scattered = scatterer.scatter(size, random.whole(...snakes), isQuiet);
      // A mouse with all six ways open is slow to solve, and seldom makes a puzzle.
      if (scattered.safeSteps().length === 6) continue;
      if (isQuiet) {
        const board = yield* this.quietBoard(scattered, grade, random);
        if (board) return (yield* this.withLures(board, grade, random)).rows();
      } else if (yield* this.suits(scattered, grade)) return scattered.rows();
    }
  }

  /** At grade 5 the one right click also lies inward of the mouse, away from its way out. */
  private *quietBoard(scattered: Board, grade: Grade, random: Random): Job<Board | undefined> {
    // A mouse that is already hemmed in falls to the obvious clicks as well.
    if (scattered.safeSteps().length < 4) return undefined;
    const win = yield* QuietWin.find(scattered, random);
    if (!win || !(yield* this.suits(win.board, grade))) return undefined;
    if (grade < 5) return win.board;
    for (const turned of win.turnedInward(random)) {
      if ((yield* turned.holds()) && (yield* this.suits(turned.board, grade))) return turned.board;
    }
    return undefined;
  }

  /** Adds snakes that offer more clicks near the mouse, without making the board any easier. */
  private *withLures(bare: Board, grade: Grade, random: Random): Job<Board> {
    const { grid, mouse } = bare;
    const places = grid.cubes.filter(
      (cube) => [3, 4].includes(grid.distance(mouse, cube)) && !bare.isSnake(cube),
    );
    let board = bare;
    for (const cube of random.sample(places, GradedMouseDealer.LURE_TRIES)) {
      if (board.snakes.length === bare.snakes.length + GradedMouseDealer.MAX_LURES) break;
      if (yield* this.suits(board.withSnake(cube), grade)) board = board.withSnake(cube);
    }
    return board;
  }

  /** The cheap tests come first. */
  private *suits(board: Board, grade: Grade): Job<boolean> {
    const { par, openings } = GradedMouseDealer.RECIPES[grade];
    const [least, most] = openings;
    const solver = new MouseSolver(board);
    yield;
    const clicks = (yield* solver.par(par[1])) ?? 0;
    if (clicks < par[0]) return false;

    // Short wins are quick to find, and often there are too many of those alone.
    let winners: Cube[] = [];
    for (let within = clicks; within <= MouseSolver.MAX_CLICKS; within++) {
      yield;
      winners = yield* solver.winningClicks(within, most === Infinity ? least : most + 1);
      if (winners.length > most) return false;
    }
    if (winners.length < least) return false;

    const table = new ParTable();
    // The grader overlooks a fluke win by the rule of thumb, but a dealt board allows none.
    if (grade >= 3 && (yield* this.ruleChance(board, table)) > 0) return false;
    if (grade === 5 && !(yield* this.staysHard(board.withSnake(winners[0] as Cube), table)))
      return false;
    return (yield* new MouseGrader().grade(board, table)) === grade;
  }

  /** Whether the rule of thumb is still no sure guide after the right first click. */
  private *staysHard(opened: Board, table: ParTable): Job<boolean> {
    for (const reply of (yield* table.bestReplies(opened)) ?? []) {
      if ((yield* this.ruleChance(reply, table)) > GradedMouseDealer.MAX_LATE_CHANCE) return false;
    }
    return true;
  }

  private *ruleChance(board: Board, table: ParTable): Job<number> {
    return (yield* new LadderPlayer(MouseGrader.RULE_SIGHT, table).odds(board)).best;
  }
}
