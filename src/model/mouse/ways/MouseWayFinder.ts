import type { Job } from '../../Job.ts';
import type { Point } from '../../Point.ts';
import type { Win } from '../../puzzle/solve/Solver.ts';
import type { Piece, Way, WayFinder, Ways } from '../../puzzle/solve/WayFinder.ts';
import type { Board } from '../Board.ts';
import type { Cube } from '../HexGrid.ts';
import type { MouseEvent, MouseGame } from '../MouseGame.ts';
import { BestPlays, type Play } from './BestPlays.ts';

/** The ways against the mouse are the choices that `BestPlays` leaves to the player. */
export class MouseWayFinder implements WayFinder<MouseGame> {
  /** The two ends of a burrow are one piece. A rock with only rocks around it is none. */
  piecesOf({ board: { grid, snakes, pieces } }: MouseGame): Piece[] {
    const isRock = (cube: Cube): boolean =>
      pieces.get(cube)?.isSolid === true && !pieces.get(cube)?.hatches;
    const linked = [...pieces.keys()].filter((cube) => pieces.get(cube)?.isLinked);
    const single = [...snakes, ...pieces.keys()].filter(
      (cube) => !linked.includes(cube) && ![cube, ...grid.neighbours(cube)].every(isRock),
    );
    return [
      ...single.map((cube) => ({ cells: [cube] })),
      ...(linked.length > 0 ? [{ cells: linked }] : []),
    ];
  }

  *find(game: MouseGame, par: Win<Point>): Job<Ways<MouseGame>> {
    const { board } = game;
    const best = new BestPlays(board, par.moves, board.grid.cubeAt(par.move));
    const plays = yield* best.all();
    const distinct = yield* best.distinct();
    return {
      plays: plays.map((play) => this.clicksOf(board, play)),
      distinct: distinct.map((play) => this.wayOf(game, play)),
    };
  }

  /** The snakes that are grown before the finish, in any order. */
  nameOf({ board: { grid } }: MouseGame, clicks: readonly Point[]): string {
    return BestPlays.nameOf(
      clicks
        .slice(0, Math.max(1, clicks.length - BestPlays.FINISH))
        .map((click) => grid.cubeAt(click)),
    );
  }

  private clicksOf(start: Board, play: Play): Point[] {
    const { mouse } = play.at(-1)?.after ?? start;
    return [...play.map(({ click }) => click), mouse].map((cube) => start.grid.placeOf(cube));
  }

  private wayOf(game: MouseGame, play: Play): Way<MouseGame> {
    const moves = this.clicksOf(game.board, play);
    let after = game.save();
    const lesson = moves.map((move, index) => {
      const [before, turn] = [after, play[index]];
      const { board } = before;
      after = { ...before, board: turn?.after ?? board, clicks: index + 1, isCaught: !turn };
      const born = after.board.snakes.slice(board.snakes.length);
      const event: MouseEvent = turn
        ? { type: 'turn', born, from: board.mouse, to: turn.after.mouse, before: board }
        : { type: 'won' };
      return { before, move, events: [event], after };
    });
    return { moves, lesson, cells: moves.map((move) => game.board.grid.cubeAt(move)) };
  }
}
