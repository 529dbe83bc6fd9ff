import { DIFFICULTIES, type Difficulty, type Memo } from '../Game.ts';
import type { Job } from '../Job.ts';
import { range } from '../numbers.ts';
import { Options } from '../Options.ts';
import { Point } from '../Point.ts';
import {
  PuzzleRules,
  type Advice,
  type Deal,
  type Par,
  type SolverReport,
} from '../puzzle/PuzzleRules.ts';
import type { Grade } from '../puzzle/Grade.ts';
import type { Lesson } from '../puzzle/Lesson.ts';
import type { Blueprint } from '../puzzle/Sketch.ts';
import { Random } from '../Random.ts';
import type { Category } from '../Rules.ts';
import { counted } from '../text.ts';
import { Board } from './Board.ts';
import { GradedMouseDealer } from './GradedMouseDealer.ts';
import { HexGrid } from './HexGrid.ts';
import { MouseDealer } from './MouseDealer.ts';
import { MouseGame, type MouseSetup } from './MouseGame.ts';
import { MouseGrader } from './MouseGrader.ts';
import { MouseSolver } from './MouseSolver.ts';
import { MouseTeacher } from './MouseTeacher.ts';

type MouseChoices = Readonly<{ size: number; difficulty: Difficulty; deal: Deal; grade: Grade }>;

/** Catch the Mouse as the rest of the arcade sees it. */
export class MouseRules extends PuzzleRules<MouseGame, MouseChoices> {
  readonly name = 'mouse';
  readonly title = 'Catch the Mouse';
  readonly pieces = 'MS';
  override readonly hasOpponent = true;
  readonly version = 1;
  readonly options = new Options<MouseChoices>({
    size: {
      values: range(HexGrid.MAX_SIZE + 1, HexGrid.MIN_SIZE),
      default: 9,
      help: 'Cubes along each side, 4 to 20',
      argument: 'the board size',
    },
    difficulty: { values: DIFFICULTIES, default: 'normal', help: 'easy, normal (default) or hard' },
    ...PuzzleRules.GRADED,
  });
  override readonly blueprint: Blueprint = {
    sizes: range(HexGrid.MAX_SIZE + 1, HexGrid.MIN_SIZE),
    blank: range(9).map(() => '.'.repeat(9)),
    brushes: [
      { letter: 'S', name: 'snake', isNeeded: true },
      { letter: 'M', name: 'mouse', most: 1, isNeeded: true, isOffEdge: true },
    ],
  };
  protected override readonly puzzleDifficulty = 'hard';

  /** A daily board too small to be fair is a plain deal. */
  override category(setup: MouseSetup): Category | undefined {
    const isPlain = setup.deal === 'daily' && !MouseDealer.canBeFair(setup.board.length);
    return super.category(isPlain ? { ...setup, deal: 'plain' } : setup);
  }

  start(setup: MouseSetup, memo?: Memo): MouseGame {
    return new MouseGame(setup, memo);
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
    return Board.parse(text).rows();
  }

  *deal({ size, difficulty, deal }: MouseChoices, seed: number): Job<MouseSetup> {
    const dealer = new MouseDealer(HexGrid.ofSize(size), new Random(seed, 'mouse deal'));
    const isPlain = deal === 'plain' || !MouseDealer.canBeFair(size);
    const board = isPlain ? dealer.plain() : yield* dealer.fair(difficulty);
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

  override gradedBoard(grade: Grade, seed: number): Job<string[]> {
    return new GradedMouseDealer().deal(grade, seed);
  }

  override grade({ board }: MouseGame): Job<Grade | undefined> {
    return new MouseGrader().grade(board);
  }

  override nudge(game: MouseGame): Job<number> {
    return new MouseTeacher(game).exit();
  }

  override lessons(game: MouseGame, move: Point): Job<Lesson<MouseGame>[]> {
    return new MouseTeacher(game).lessons(move);
  }

  *advise({ board }: MouseGame): Job<Advice<Point>> {
    const result = yield* new MouseSolver(board).solve();
    if (result.verdict !== 'win') return { verdict: result.verdict };
    return {
      verdict: 'win',
      move: board.grid.placeOf(result.first),
      moves: result.clicks,
      prize: 0,
    };
  }

  *assess({ board }: MouseGame, move: Point): Job<Advice<Point>> {
    const cube = board.grid.cubeAt(move);
    if (cube === board.mouse) return { verdict: 'win', move, moves: 1, prize: 0 };
    const grown = board.withSnake(cube);
    // A mouse with no step is walled in, and the next click catches it.
    let clicks = 1;
    for (const step of grown.mouseSteps()) {
      if (board.grid.isEdge(step)) return { verdict: 'loss' };
      const result = yield* new MouseSolver(grown.withMouse(step)).solve();
      if (result.verdict === 'loss') return { verdict: 'loss' };
      clicks = Math.max(clicks, result.verdict === 'win' ? result.clicks : Infinity);
    }
    return clicks === Infinity
      ? { verdict: 'unknown' }
      : { verdict: 'win', move, moves: clicks + 1, prize: 0 };
  }

  *report(game: MouseGame): Job<SolverReport> {
    const advice = yield* this.advise(game);
    const { verdict } = advice;
    if (verdict === 'win') {
      const { x, y } = advice.move.shifted(1, 1);
      return {
        json: { verdict, clicks: advice.moves, first: { row: y, column: x } },
        words: `Win in ${counted(advice.moves, 'click')}, against any mouse.\nFirst click: row ${y}, column ${x} (from the top left).`,
      };
    }
    const words = {
      loss: 'Loss: a perfect mouse escapes, whatever you click.',
      unknown: 'Unknown: no forced win within six clicks, and no proof of a loss.',
    };
    return { json: { verdict }, words: words[verdict] };
  }

  stars({ score }: MouseGame, par: Par): number {
    if (par.verdict !== 'win' || score <= par.moves) return 3;
    return score <= par.moves + 2 ? 2 : 1;
  }
}
