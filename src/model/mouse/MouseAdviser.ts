import type { Job } from '../Job.ts';
import type { Point } from '../Point.ts';
import type { Lesson } from '../puzzle/Lesson.ts';
import type { Reason, Try } from '../puzzle/Reason.ts';
import { type Advice, Solver, type SolverReport } from '../puzzle/Solver.ts';
import { counted } from '../text.ts';
import type { MouseGame } from './MouseGame.ts';
import { MouseReasoner } from './MouseReasoner.ts';
import { MouseSolver } from './MouseSolver.ts';
import { MouseTeacher } from './MouseTeacher.ts';

/** Puts what can be proved against a perfect mouse as hints, lessons and reports. */
export class MouseAdviser extends Solver<MouseGame> {
  override *reasons({ board }: MouseGame, tried?: Try<Point>): Job<Reason[]> {
    const par = yield* new MouseSolver(board).par();
    const clicks = tried?.moves.slice(tried.played).map((place) => board.grid.cubeAt(place));
    return par
      ? yield* new MouseReasoner(board, par).reasons(clicks, tried?.played !== undefined)
      : [];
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

  override *assess({ board }: MouseGame, move: Point): Job<Advice<Point>> {
    const cube = board.grid.cubeAt(move);
    if (cube === board.mouse) return { verdict: 'win', move, moves: 1, prize: 0 };
    const grown = board.withSnake(cube);
    const steps = grown.mouseSteps();
    let clicks = 1;
    // Walled in, the mouse stays.
    for (const step of steps.length > 0 ? steps : [board.mouse]) {
      if (board.grid.isEdge(step)) return { verdict: 'loss' };
      const result = yield* new MouseSolver(grown.withMouse(step)).solve();
      if (result.verdict === 'loss') return { verdict: 'loss' };
      clicks = Math.max(clicks, result.verdict === 'win' ? result.clicks : Infinity);
    }
    return clicks === Infinity
      ? { verdict: 'unknown' }
      : { verdict: 'win', move, moves: clicks + 1, prize: 0 };
  }

  override *report(game: MouseGame): Job<SolverReport> {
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
}
