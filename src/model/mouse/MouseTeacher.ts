import type { Job } from '../Job.ts';
import type { Point } from '../Point.ts';
import type { Lesson } from '../puzzle/Lesson.ts';
import type { Board } from './Board.ts';
import type { Cube } from './HexGrid.ts';
import { MouseGame } from './MouseGame.ts';
import { MouseSolver } from './MouseSolver.ts';

/** Plays out how a game would go, for a review to show. */
export class MouseTeacher {
  private static readonly MAX_TURNS = 30;

  constructor(private readonly game: MouseGame) {}

  /** The mouse's shortest way to the edge that passes no snake, if it has one. */
  private static wayOut(board: Board): Cube[] | undefined {
    const ways = new Map<Cube, Cube[]>([[board.mouse, []]]);
    for (const [cube, way] of ways) {
      if (board.grid.isEdge(cube)) return way;
      if (way.length > 0 && board.isNextToSnake(cube)) continue;
      for (const next of board.grid.neighbours(cube))
        if (!ways.has(next) && !board.isSnake(next) && !board.pieces.get(next)?.isSolid)
          ways.set(next, [...way, next]);
    }
    return undefined;
  }

  /** How the mouse gets away after `click`, if it does, and then the play that would have caught it. */
  *lessons(click: Point): Job<Lesson<MouseGame>[]> {
    const chase = yield* this.playOut('loss', click);
    const win = yield* this.playOut('win');
    return [chase, win].flatMap((lesson) => lesson ?? []);
  }

  /** Plays against the hard mouse, and gives nothing if the game does not end as it was meant to show. */
  private *playOut(
    shows: Lesson<MouseGame>['shows'],
    first?: Point,
  ): Job<Lesson<MouseGame> | undefined> {
    const game = new MouseGame({ ...this.game.setup, difficulty: 'hard' });
    const turns: Lesson<MouseGame>['turns'][number][] = [];
    game.restore(this.game.save());
    while (game.outcome === 'unfinished' && turns.length < MouseTeacher.MAX_TURNS) {
      const move =
        (turns.length === 0 && first) || game.board.grid.placeOf(yield* this.bestClick(game.board));
      const before = game.save();
      yield* game.prepare(move);
      const events = game.apply(move);
      // Rocks can leave no cube to click.
      if (typeof events === 'string') break;
      turns.push({ before, move, events, after: game.save() });
    }
    return game.outcome === (shows === 'win' ? 'won' : 'lost') ? { shows, turns } : undefined;
  }

  /** With no sure win, the click that makes the way out longest, and then the nearest. */
  private *bestClick(board: Board): Job<Cube> {
    const result = yield* new MouseSolver(board).solve();
    if (result.verdict === 'win') return result.first;
    const worth = (cube: Cube): number =>
      100 * (MouseTeacher.wayOut(board.withSnake(cube))?.length ?? 99) -
      board.grid.distance(cube, board.mouse);
    let best = { cube: board.mouse, worth: -Infinity };
    for (const cube of board.legalClicks()) {
      const next = { cube, worth: worth(cube) };
      if (next.worth > best.worth) best = next;
      yield;
    }
    return best.cube;
  }
}
