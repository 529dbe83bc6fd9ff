import * as v from 'valibot';
import { LEVELS, type Level, type Memo } from '../Game.ts';
import type { Job } from '../Job.ts';
import { Point } from '../Point.ts';
import {
  puzzleCategory,
  puzzleSetupSchema,
  type Advice,
  type DealOptions,
  type Puzzle,
} from '../puzzle/Puzzle.ts';
import { Random } from '../Random.ts';
import { Board } from './Board.ts';
import { HexGrid } from './HexGrid.ts';
import { MouseDealer } from './MouseDealer.ts';
import { MouseGame, type MouseSetup } from './MouseGame.ts';
import { MouseSolver } from './MouseSolver.ts';

export interface MouseOptions extends DealOptions {
  readonly difficulty: Level;
  readonly size: number;
}

/** Catch the Mouse as the rest of the arcade sees it. */
export class MouseRules implements Puzzle<MouseGame, MouseOptions> {
  static readonly DEFAULTS = { size: 9, difficulty: 'normal', deal: 'fair' } as const;

  readonly name = 'mouse';
  readonly version = 1;
  readonly setupSchema = puzzleSetupSchema<Level>(v.picklist(LEVELS), (text) => this.read(text));

  /** A daily board too small to be fair is a plain deal. */
  category(setup: MouseSetup): string {
    const isPlain = setup.deal === 'daily' && !MouseDealer.canBeFair(setup.board.length);
    return puzzleCategory(isPlain ? { ...setup, deal: 'plain' } : setup);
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

  *deal({ size, difficulty, deal, seed }: MouseOptions): Job<MouseSetup> {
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

  optionsLike({ board, difficulty, deal, seed }: MouseSetup): MouseOptions {
    return { size: board.length, difficulty, seed, deal: deal === 'plain' ? 'plain' : 'fair' };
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
}
