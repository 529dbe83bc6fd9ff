import { bounded, type Job } from '../../Job.ts';
import type { Point } from '../../Point.ts';
import type { Lesson } from '../../puzzle/solve/Lesson.ts';
import type { Reason, Try } from '../../puzzle/solve/Reason.ts';
import { type Advice, Solver } from '../../puzzle/solve/Solver.ts';
import { MouseReasoner } from '../hints/MouseReasoner.ts';
import { type MouseEvent, MouseGame } from '../MouseGame.ts';
import { MouseSolver } from './MouseSolver.ts';

/** The rows and columns count from 1. */
export type MouseReport =
  | {
      readonly verdict: 'win';
      readonly clicks: number;
      readonly first: { readonly row: number; readonly column: number };
    }
  | { readonly verdict: 'loss' | 'unknown'; readonly gaveUp?: true };

/** Puts what can be proved against a perfect mouse as hints, lessons and reports. */
export class MouseAdviser extends Solver<MouseGame> {
  /** About a million positions. No dealt board comes near it. */
  private static readonly PAUSES = 10_000;

  override *reasons(game: MouseGame, tried?: Try<Point>): Job<Reason[] | undefined> {
    const { board } = game;
    const best = yield* this.advise(game);
    if (best.verdict !== 'win') return best.verdict === 'too-large' ? undefined : [];
    const clicks = tried?.moves.slice(tried.played).map((place) => board.grid.cubeAt(place));
    return yield* new MouseReasoner(board, best.moves).reasons(clicks, tried?.played !== undefined);
  }

  /** Against the hard mouse, which holds out longest. So it takes just as many clicks as `advise` says. */
  override *lesson(from: MouseGame): Job<Lesson<MouseGame>> {
    const game = new MouseGame({ ...from.setup, difficulty: 'hard' }, from.parts);
    const turns: Lesson<MouseGame>[number][] = [];
    game.restore(from.save());
    while (game.outcome === 'unfinished') {
      const best = yield* this.advise(game);
      if (best.verdict !== 'win') return [];
      const before = game.save();
      yield* game.prepare(best.move);
      const events = game.apply(best.move) as readonly MouseEvent[];
      turns.push({ before, move: best.move, events, after: game.save() });
    }
    return turns;
  }

  *advise({ board }: MouseGame): Job<Advice<Point>> {
    const result = yield* bounded(new MouseSolver(board).solve(), MouseAdviser.PAUSES);
    if (result?.verdict !== 'win') return { verdict: result?.verdict ?? 'too-large' };
    return {
      verdict: 'win',
      move: board.grid.placeOf(result.first),
      moves: result.clicks,
      prize: 0,
    };
  }

  /** The steps to the edge come first, since they need no search. Walled in, the mouse stays. */
  override statesAfter(game: MouseGame, move: Point): unknown[] {
    const { grid, mouse } = game.board;
    if (grid.cubeAt(move) === mouse) return super.statesAfter(game, move);
    const grown = game.board.withSnake(grid.cubeAt(move));
    const steps = grown.mouseSteps().sort((a, b) => grid.stepsToEdge(a) - grid.stepsToEdge(b));
    return (steps.length > 0 ? steps : [mouse]).map((step) => ({
      ...game.save(),
      board: grown.withMouse(step),
    }));
  }

  override *report(game: MouseGame): Job<MouseReport> {
    const advice = yield* this.advise(game);
    const { verdict } = advice;
    if (verdict === 'win') {
      const { x, y } = advice.move.shifted(1, 1);
      return { verdict, clicks: advice.moves, first: { row: y, column: x } };
    }
    return verdict === 'too-large' ? { verdict: 'unknown', gaveUp: true } : { verdict };
  }
}
